//! When a request to Discord is tried again, and how fast the bot's own requests may go.

use std::error::Error;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::StatusCode;
use tokio::time::{Instant, sleep, sleep_until};

use crate::flow::Obstacle;
use crate::sync::locked;

const MOST_ATTEMPTS: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// 15 a second. Even if all were refused, that stays under the 10,000 in ten minutes that get an address banned.
const SPACING: Duration = Duration::from_millis(67);
const BURST: Duration = Duration::from_secs(1);

const UNKNOWN_MESSAGE: u32 = 10_008;
const CLOSED_THREAD: [u32; 2] = [50_083, 160_005];
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 200_001];
const ALREADY_ACKNOWLEDGED: u32 = 40_060;

/// Never holds a URL, which could hold a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    /// `detail` is Discord's own `message` and `errors`.
    #[error("Discord refused it ({status}, code {code}): {detail}")]
    Refused { status: StatusCode, code: u32, detail: String },
    #[error("Discord asked for a wait of {0:?}")]
    Limited(Duration),
    /// Discord could not be reached, or answered that it had failed.
    #[error("{0}")]
    Transient(String),
    /// It was sent and no response came, so it may have taken effect.
    #[error("{0}")]
    ResponseLost(String),
    #[error("it could not be sent in time")]
    Late,
    /// It was not sent, for this reason.
    #[error("{0}")]
    Postponed(&'static str),
}

impl ApiError {
    /// Whether the same request could work later.
    pub const fn is_passing(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    pub const fn message_is_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE, .. })
    }

    /// The message, the token or the bot's access is gone. Asking again counts towards a ban.
    pub fn is_out_of_reach(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if *status != StatusCode::BAD_REQUEST)
    }

    /// An earlier try got through, though its response was lost.
    pub const fn was_already_answered(&self) -> bool {
        matches!(self, Self::Refused { code: ALREADY_ACKNOWLEDGED, .. })
    }

    /// Why Discord would not show this message, though it may show another.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let statuses = [StatusCode::BAD_REQUEST, StatusCode::FORBIDDEN, StatusCode::PAYLOAD_TOO_LARGE];
        match self {
            Self::Refused { code, .. } if BLOCKED_BY_AUTOMOD.contains(code) => Some(Obstacle::AutoMod),
            Self::Refused { code, .. } if CLOSED_THREAD.contains(code) => Some(Obstacle::ClosedThread),
            Self::Refused { status, .. } if statuses.contains(status) => Some(Obstacle::Other),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let root = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        let cause = root.map(ToString::to_string).unwrap_or_default();
        if error.is_connect() { Self::Transient(cause) } else { Self::ResponseLost(cause) }
    }
}

/// The tries of one request. It waits alone: no lock is held, and no other request is delayed.
pub struct Attempts {
    made: u32,
    deadline: Instant,
}

impl Attempts {
    pub const fn until(deadline: Instant) -> Self {
        Self { made: 0, deadline }
    }

    pub const fn deadline(&self) -> Instant {
        self.deadline
    }

    pub const fn is_first(&self) -> bool {
        self.made == 0
    }

    /// Waits until it is time to try again, or gives `error` back if that would be of no use.
    pub async fn back_off(&mut self, error: ApiError) -> Result<(), ApiError> {
        let wait = match error {
            ApiError::Limited(wait) => wait,
            ApiError::Transient(_) | ApiError::ResponseLost(_) => FIRST_BACKOFF * 2_u32.pow(self.made),
            ApiError::Refused { .. } | ApiError::Late | ApiError::Postponed(_) => return Err(error),
        };
        self.made += 1;
        if self.made >= MOST_ATTEMPTS || Instant::now() + wait >= self.deadline {
            return Err(error);
        }
        tracing::debug!("trying again in {wait:?}: {error}");
        sleep(wait).await;
        Ok(())
    }
}

/// Spaces out the requests that use the bot's token. Those of interactions have no global limit.
pub struct Pacer {
    next: Mutex<Instant>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { next: Mutex::new(Instant::now()) }
    }
}

impl Pacer {
    /// Fails at once if the turn would come after `deadline`, which is what bounds the queue.
    pub async fn wait(&self, deadline: Instant) -> Result<(), ApiError> {
        let turn = {
            let mut next = locked(&self.next);
            let turn = next.checked_sub(BURST).unwrap_or(*next);
            if turn > deadline {
                return Err(ApiError::Late);
            }
            *next = Instant::now().max(*next) + SPACING;
            turn
        };
        sleep_until(turn).await;
        Ok(())
    }

    /// Obeys a global rate limit.
    pub fn hold(&self, wait: Duration) {
        let mut next = locked(&self.next);
        *next = (Instant::now() + wait + BURST).max(*next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The simulated moment of each retry, in milliseconds.
    async fn retries(error: ApiError, patience: u64) -> Vec<u128> {
        let start = Instant::now();
        let (mut attempts, mut moments) =
            (Attempts::until(start + Duration::from_secs(patience)), Vec::new());
        while attempts.back_off(error.clone()).await.is_ok() {
            moments.push(start.elapsed().as_millis());
        }
        moments
    }

    #[tokio::test(start_paused = true)]
    async fn only_what_could_succeed_in_time_is_tried_again() {
        assert_eq!(retries(ApiError::Transient("502".into()), 60).await, [100, 300, 700, 1_500]);
        assert_eq!(retries(ApiError::Limited(Duration::from_millis(1_200)), 3).await, [1_200, 2_400]);
        assert_eq!(
            retries(
                ApiError::Refused {
                    status: StatusCode::NOT_FOUND,
                    code: UNKNOWN_MESSAGE,
                    detail: String::new()
                },
                60
            )
            .await,
            [0; 0]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn the_bot_sends_under_ten_thousand_requests_in_ten_minutes() {
        let (pacer, deadline, mut sent) = (Pacer::default(), Instant::now() + Duration::from_mins(10), 0);
        while pacer.wait(deadline).await.is_ok() {
            sent += 1;
        }
        assert!((8_000..10_000).contains(&sent), "{sent}");
    }
}
