//! When a request that has failed is tried again.

use std::time::Duration;

use crate::back_off::BackOff;
use crate::flow::Uptime;

const BACK_OFF: BackOff = BackOff { first: Duration::from_millis(200), longest: Duration::from_secs(30) };
/// A channel's requests are limited, so a token that keeps failing gets this many tries before the channel is
/// used instead.
const TRIES_BY_TOKEN: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Retry {
    pub not_before: Uptime,
    failures: u8,
}

impl Retry {
    pub fn fail(&mut self, now: Uptime) {
        self.not_before = now + BACK_OFF.wait(self.failures.into());
        self.failures = self.failures.saturating_add(1);
    }

    pub const fn has_used_token_tries(self) -> bool {
        self.failures >= TRIES_BY_TOKEN
    }
}
