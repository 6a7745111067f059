//! The move clock, and how it is typed.

use std::str::FromStr;
use std::time::Duration;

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
