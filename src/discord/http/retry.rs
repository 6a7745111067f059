//! Why a request to Discord failed, and when it is tried again.

use std::error::Error;
use std::time::Duration;

use reqwest::StatusCode;
use tokio::time::{Instant, sleep};

use crate::back_off::BackOff;
use crate::flow::Obstacle;

const MOST_ATTEMPTS: u32 = 5;
const BACK_OFF: BackOff = BackOff { first: Duration::from_millis(100), longest: Duration::from_millis(800) };

const UNKNOWN_CHANNEL: u32 = 10_003;
const UNKNOWN_MESSAGE: u32 = 10_008;
const MISSING_ACCESS: u32 = 50_001;
const MISSING_PERMISSIONS: u32 = 50_013;
const ARCHIVED_THREAD: u32 = 50_083;
const CLOSED_THREAD: [u32; 2] = [ARCHIVED_THREAD, 160_005];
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
    #[error("Discord asked for a wait of {0:?} on every route")]
    LimitedEverywhere(Duration),
    /// A 429 or a 403 that came from the network in front of Discord, and not from its API.
    #[error("Discord has blocked this host's address ({0})")]
    Blocked(StatusCode),
    /// Discord could not be reached, or answered that it had failed.
    #[error("{0}")]
    Transient(String),
    /// It was sent and no response came, so it may have taken effect.
    #[error("{0}")]
    ResponseLost(String),
    #[error("it could not be sent in time")]
    Late,
}

impl ApiError {
    pub const fn message_is_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE | UNKNOWN_CHANNEL, .. })
    }

    pub const fn thread_is_archived(&self) -> bool {
        matches!(self, Self::Refused { code: ARCHIVED_THREAD, .. })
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
            Self::Refused { code: MISSING_ACCESS, .. } => Some(Obstacle::NoAccess),
            Self::Refused { code: MISSING_PERMISSIONS, .. } => Some(Obstacle::NoPermission),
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

/// The tries of one request whose caller waits for it. No lock is held meanwhile, so no other request is delayed.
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
            ApiError::Limited(wait) | ApiError::LimitedEverywhere(wait) => wait,
            ApiError::Transient(_) | ApiError::ResponseLost(_) => BACK_OFF.wait(self.made),
            ApiError::Refused { .. } | ApiError::Blocked(_) | ApiError::Late => return Err(error),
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
}
