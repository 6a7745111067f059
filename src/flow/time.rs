//! Moments, UTC days and move clocks.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

const DAY_MILLIS: i64 = 86_400_000;

/// A moment, in milliseconds since 1970 UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub const fn day(self) -> Day {
        Day(self.0.div_euclid(DAY_MILLIS))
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

/// A UTC date, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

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
        // humantime formats only the years from 1970 to 9999.
        let start = Self(self.0.clamp(0, 2_932_896)).previous().end();
        let moment = humantime::format_rfc3339(UNIX_EPOCH + Timestamp(0).until(start)).to_string();
        f.write_str(moment.split('T').next().unwrap_or_default())
    }
}

/// The time allowed for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clock {
    seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockError {
    Unreadable,
    TooShort,
    TooLong,
}

impl Clock {
    pub const DEFAULT: Self = Self { seconds: 5 * 60 };
    const SHORTEST: u32 = 10;
    const LONGEST: u32 = 7 * 24 * 60 * 60;

    pub fn from_seconds(seconds: u64) -> Result<Self, ClockError> {
        match u32::try_from(seconds) {
            Ok(..Self::SHORTEST) => Err(ClockError::TooShort),
            Ok(seconds @ ..=Self::LONGEST) => Ok(Self { seconds }),
            _ => Err(ClockError::TooLong),
        }
    }

    pub const fn seconds(self) -> u32 {
        self.seconds
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    /// Whether players are likely to look away between moves, and so want a ping.
    pub fn is_slow(self) -> bool {
        self > Self::DEFAULT
    }
}

impl FromStr for Clock {
    type Err = ClockError;

    fn from_str(text: &str) -> Result<Self, ClockError> {
        // humantime panics where the parts add up to just past the largest `Duration`.
        if text.chars().filter(char::is_ascii_digit).count() > 10 {
            return Err(ClockError::TooLong);
        }
        // It also reads a capital M as months, which nobody means by a move clock.
        let span =
            humantime::parse_duration(&text.trim().to_lowercase()).map_err(|_| ClockError::Unreadable)?;
        Self::from_seconds(span.as_secs())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn clocks_read_as_people_type_them() {
        let read = |text: &str| text.parse().map(Clock::seconds);
        let typed = ["30s", "5m", "5M", " 2 min ", "1h", "1d", "1m 30s", "10s", "7 days"];
        assert_eq!(typed.map(read), [30, 300, 300, 120, 3_600, 86_400, 90, 10, 604_800].map(Ok));
        assert_eq!(read("9s"), Err(ClockError::TooShort));
        assert_eq!(read("7d 1s"), Err(ClockError::TooLong));
        assert_eq!(read("99999999999999999999999d"), Err(ClockError::TooLong));
        assert_eq!(["", "30", "soon", "-5m"].map(read), [Err(ClockError::Unreadable); 4]);
    }

    #[test]
    fn a_day_turns_at_midnight_utc() {
        let day = Day(20_812);
        assert_eq!(day.to_string(), "2026-12-25");
        assert_eq!(Timestamp(day.end().0 - 1).day(), day);
        assert_eq!(day.end().day().to_string(), "2026-12-26");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_is_a_clock_within_limits_or_an_error(
            text in r"\PC{0,20}|([0-9.]{1,22} ?(ns|ms|s|m|h|d|y) ?){1,4}|18446744073709551615s 1000000000ns",
        ) {
            if let Ok(clock) = text.parse::<Clock>() {
                prop_assert!((10..=604_800).contains(&clock.seconds()));
            }
        }
    }
}
