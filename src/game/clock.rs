//! The move clock, and how it is typed.

use std::str::FromStr;
use std::time::Duration;

use jiff::civil::Date;
use jiff::{SignedDuration, Span};
use serde::{Deserialize, Serialize};

use crate::language::numerals::{fold, is_grouped};

/// The time allowed for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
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

    pub const FOR_MATCHES: Self = Self { seconds: 60 };

    pub const FOR_TABLES: Self = Self { seconds: 60 };

    pub const LONGEST_AT_TABLE: Self = Self { seconds: 10 * 60 };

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

/// Reads parts such as `1h 30m` or `1,5 min`, each with a unit of its own, that make whole seconds.
///
/// jiff is used only to look up units, because it reads neither `1.5d` nor `30s 1m`.
impl FromStr for Clock {
    type Err = ClockError;

    fn from_str(text: &str) -> Result<Self, ClockError> {
        // `٫` is the Arabic decimal point.
        let text = fold(text).to_lowercase().replace([',', '٫'], ".");
        let (mut rest, mut units, mut span) = (text.as_str(), Vec::new(), Duration::ZERO);
        while units.is_empty() || !rest.is_empty() {
            let amount = take_while(&mut rest, |c| c.is_ascii_digit() || c == '.');
            let name = take_while(&mut rest, char::is_alphabetic);
            let unit = format!("1{name}").parse().and_then(|unit: Span| unit.to_duration(Date::ZERO));
            let unit = unit.ok().map(SignedDuration::unsigned_abs);
            let unit = unit.filter(|unit| !units.contains(unit)).ok_or(ClockError::Unreadable)?;
            span = span.saturating_add(multiple(amount, unit)?);
            units.push(unit);
        }
        let clock = Self::from_seconds(span.as_secs())?;
        if clock.duration() == span { Ok(clock) } else { Err(ClockError::Unreadable) }
    }
}

/// Takes the matching characters off the front of `text`, and drops the spaces after them.
fn take_while<'a>(text: &mut &'a str, matches: impl Fn(char) -> bool) -> &'a str {
    let (taken, rest) = text.split_at(text.find(|c| !matches(c)).unwrap_or(text.len()));
    *text = rest.trim_start();
    taken
}

/// Exactly `amount` times `unit`, for an amount made of digits and dots.
fn multiple(amount: &str, unit: Duration) -> Result<Duration, ClockError> {
    let (whole, decimals) = amount.split_once('.').unwrap_or((amount, "0"));
    // `1.500m` is 90 seconds to some and 25 hours to others, but nobody means 1,500 hours.
    let ambiguous = is_grouped(amount) && unit < Duration::from_hours(1);
    if whole.is_empty() || decimals.is_empty() || decimals.contains('.') || ambiguous {
        return Err(ClockError::Unreadable);
    }
    let nanos = whole.parse::<u64>().ok().and_then(|whole| unit.as_nanos().checked_mul(whole.into()));
    let whole = nanos.and_then(|nanos| nanos.try_into().ok()).ok_or(ClockError::TooLong)?;
    // Work from the last decimal digit to the first, dividing by ten each time, so that nothing is rounded.
    let shift_in = |fraction: Duration, digit: char| {
        let tenfold = fraction + unit * digit.to_digit(10)?;
        Some(tenfold / 10).filter(|&tenth| tenth * 10 == tenfold)
    };
    let fraction = decimals.chars().rev().try_fold(Duration::ZERO, shift_in).ok_or(ClockError::Unreadable)?;
    Ok(Duration::from_nanos(whole) + fraction)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn read(text: &str) -> Result<u32, ClockError> {
        text.parse().map(Clock::seconds)
    }

    #[test]
    fn clocks_read_as_people_type_them() {
        let typed = ["30s", "5m", "5M", " 2 min ", "1h", "1d", "1m 30s", "10s", "7 days"];
        assert_eq!(typed.map(read), [30, 300, 300, 120, 3_600, 86_400, 90, 10, 604_800].map(Ok));
        assert_eq!(read("9s"), Err(ClockError::TooShort));
        assert_eq!(read("7d 1s"), Err(ClockError::TooLong));
        assert_eq!(read("99999999999999999999999d"), Err(ClockError::TooLong));
        assert_eq!(["", "30", "soon", "-5m"].map(read), [Err(ClockError::Unreadable); 4]);
    }

    #[test]
    fn decimals_take_a_dot_or_a_comma_and_digits_come_in_any_script() {
        let typed = ["1.5m", "1,5 min", "１．５ｍ", "١٫٥m", "৯০s", "1.50m", "0.025h", "30s1m", "90000ms"];
        assert_eq!(typed.map(read), [Ok(90); 9]);
        assert_eq!(["1.125h", "0,500m", "1w"].map(read), [4_050, 30, 604_800].map(Ok));
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let split = ["1 5m", "1. 5m", "1 ,5m", "1 000s", "5 m s", "1m,5s"];
        let grouped = ["1,500s", "10,000s", "1.500m", "1.000,5s", "1.2.3h"];
        let incomplete = ["1h30", "1:30", "m", "5.m", ".5h", "5m5m", "5m 5min", "5²m", "1½h", "1e3s"];
        let fractions_of_a_second = ["10.5s", "1.33m", "1m 5ms", "30.0000000001s"];
        for text in [&split[..], &grouped, &incomplete, &fractions_of_a_second].concat() {
            assert_eq!(read(text), Err(ClockError::Unreadable), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn plain_clocks_mean_what_they_do_to_jiff(
            text in r"([0-7] ?(d|days) ?)?([0-9]{1,2}(h|hr) ?)?([0-9]{1,3}(\.5)? ?(m|mins)|[0-9]{1,4}(s|sec))",
        ) {
            let span = text.parse::<Span>().unwrap().to_duration(Date::ZERO).unwrap();
            prop_assert_eq!(text.parse(), Clock::from_seconds(span.unsigned_abs().as_secs()));
        }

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
