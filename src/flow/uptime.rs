//! Time that only counts up.

use std::ops::Add;
use std::time::Duration;

/// Milliseconds since the service started. Setting the system's time does not move it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uptime(pub u64);

impl Uptime {
    /// The time from this moment to `later`, or zero if that has passed.
    pub const fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.0.saturating_sub(self.0))
    }

    pub fn earlier_by(self, span: Duration) -> Self {
        Self(self.0.saturating_sub((Self(0) + span).0))
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}
