//! Moments and dates on the wall clock, and the time since the bot started.

use std::fmt;
use std::ops::Add;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use time::UtcDateTime;

const DAY_MILLIS: i64 = 86_400_000;

/// A moment, in milliseconds since 1970 UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

/// A UTC date, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

/// Milliseconds since the registry started. Setting the system's time does not move it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uptime(pub u64);

impl Timestamp {
    pub const fn day(self) -> Day {
        Day(self.0.div_euclid(DAY_MILLIS))
    }

    pub const fn unix_seconds(self) -> i64 {
        self.0.div_euclid(1_000)
    }

    pub fn earlier_by(self, span: Duration) -> Self {
        Self(self.0.saturating_sub((Self(0) + span).0))
    }

    /// The time from this moment to `later`, or zero if that has passed.
    pub fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.0.saturating_sub(self.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self(0) + time.duration_since(UNIX_EPOCH).unwrap_or_default()
    }
}

impl Day {
    pub const fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The midnight at which the next day starts.
    pub const fn end(self) -> Timestamp {
        Timestamp(self.0.saturating_add(1).saturating_mul(DAY_MILLIS))
    }
}

/// The ISO date, such as `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Timestamp(start) = self.previous().end();
        UtcDateTime::UNIX_EPOCH.saturating_add(time::Duration::milliseconds(start)).date().fmt(f)
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_utc() {
        let day = Day(20_812);
        assert_eq!(day.to_string(), "2026-12-25");
        assert_eq!(Timestamp(day.end().0 - 1).day(), day);
        assert_eq!(day.end().day().to_string(), "2026-12-26");
    }

    #[test]
    fn every_day_can_be_written() {
        let written = [0, -1, 11_016, i64::MAX, i64::MIN].map(|day| Day(day).to_string());
        assert_eq!(written, ["1970-01-01", "1969-12-31", "2000-02-29", "9999-12-31", "-9999-01-01"]);
    }
}
