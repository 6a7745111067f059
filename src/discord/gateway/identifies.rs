//! Decides when the bot must wait before connecting, so that it does not use up the day's identifies.
//!
//! Discord resets the token of a bot that identifies 1,000 times in a day.

use std::time::Duration;

use tokio::time::Instant;

use super::config::Allowance;
use crate::back_off::BackOff;

/// After this many identifies in a row without READY, the bot waits before each further one.
const MOST_UNANSWERED: u32 = 5;
/// Identifies that are never spent, since another program may be using the token too.
pub const RESERVE: u64 = 20;
const DAY: Duration = Duration::from_hours(24);
/// With these waits, a shard that never connects spends fewer than 300 identifies a day.
const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(10), longest: Duration::from_mins(5) };

pub struct Identifies {
    /// The identifies sent since the last READY.
    unanswered: u32,
    /// The waits made since every shard was last up.
    waits: u32,
    remaining: u64,
    daily: u64,
    resets: Instant,
}

impl Identifies {
    pub fn new(Allowance { remaining, daily, reset_after }: Allowance) -> Self {
        let resets = Instant::now() + reset_after.min(DAY);
        Self { unanswered: 0, waits: 0, remaining, daily, resets }
    }

    pub fn sent(&mut self) {
        self.renew_if_due();
        (self.unanswered, self.remaining) = (self.unanswered + 1, self.remaining.saturating_sub(1));
    }

    /// Records a READY. The wait returns to its shortest only once every shard is up. Otherwise the healthy
    /// shards would keep resetting the wait of one that always fails.
    pub const fn answered(&mut self, all_up: bool) {
        self.unanswered = 0;
        if all_up {
            self.waits = 0;
        }
    }

    /// Whether the next identify has to wait. serenity would send it at once, so in that case the
    /// watchdog stops the client.
    pub fn must_wait(&mut self) -> bool {
        self.renew_if_due();
        self.unanswered >= MOST_UNANSWERED || self.remaining <= RESERVE
    }

    /// Waits until this many shards may identify, and logs the reason for any wait.
    pub async fn wait_for_turn(&mut self, shards: u32) {
        if self.unanswered >= MOST_UNANSWERED {
            let wait = BACK_OFF.wait(self.waits);
            self.waits += 1;
            tracing::error!(
                "the gateway has answered {} identifies in a row without READY; trying again in {}. Check \
                 https://discordstatus.com, and DISCORD_API_URL if it is set",
                self.unanswered,
                humantime::format_duration(wait)
            );
            tokio::time::sleep(wait).await;
        }
        self.renew_if_due();
        if self.remaining < RESERVE + u64::from(shards) {
            tracing::error!(
                "only {} of today's identifies are left, and using them up would reset the token; connecting in {} \
                 minutes. Look for another program with this token, or a restart loop",
                self.remaining,
                self.resets.duration_since(Instant::now()).as_secs().div_ceil(60)
            );
            tokio::time::sleep_until(self.resets).await;
        }
    }

    fn renew_if_due(&mut self) {
        if Instant::now() >= self.resets {
            (self.remaining, self.resets) = (self.daily, Instant::now() + DAY);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second of each identify within `span`, for a shard that loses every session in five seconds.
    async fn attempts(remaining: u64, reset_after: Duration, ready: bool, span: Duration) -> Vec<u64> {
        let mut identifies = Identifies::new(Allowance { remaining, daily: 1_000, reset_after });
        let (start, mut seconds) = (Instant::now(), Vec::new());
        loop {
            if identifies.must_wait() {
                identifies.wait_for_turn(1).await;
            }
            if start.elapsed() >= span {
                return seconds;
            }
            seconds.push(start.elapsed().as_secs());
            identifies.sent();
            if ready {
                identifies.answered(true);
            }
            tokio::time::advance(Duration::from_secs(5)).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn after_five_without_ready_each_waits_longer() {
        let seconds = attempts(1_000, DAY, false, DAY).await;
        assert_eq!(seconds[..12], [0, 5, 10, 15, 20, 35, 60, 105, 190, 355, 660, 965]);
        assert!(seconds.len() < 300, "{}", seconds.len());
    }

    #[tokio::test(start_paused = true)]
    async fn sessions_that_keep_dying_wait_for_the_next_day() {
        let seconds = attempts(300, Duration::from_hours(1), true, DAY).await;
        assert_eq!((seconds.len(), seconds[279], seconds[280]), (280 + 980, 279 * 5, 3_600));
    }

    #[tokio::test(start_paused = true)]
    async fn a_ready_on_every_shard_resets_the_wait() {
        let mut identifies = Identifies::new(Allowance { remaining: 1_000, daily: 1_000, reset_after: DAY });
        for (all_up, expected) in [(false, 10), (true, 20), (true, 10)] {
            (0..MOST_UNANSWERED).for_each(|_| identifies.sent());
            let start = Instant::now();
            identifies.wait_for_turn(2).await;
            assert_eq!(start.elapsed().as_secs(), expected);
            identifies.answered(all_up);
            assert!(!identifies.must_wait());
        }
    }
}
