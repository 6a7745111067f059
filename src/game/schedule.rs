//! When a tournament begins: how that is typed, its reminder, and its place in a weekly series.

use std::time::Duration;

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::{SignedDuration, ToSpan};
use serde::{Deserialize, Serialize};

use super::{CARD_LIFE, Clock, ClockError, Refusal, Timestamp, Zone, refusal};
use crate::language::numerals::fold;

const REMINDER_AHEAD: Duration = Duration::from_mins(10);
/// Whoever joins a tournament that is no further ahead than this needs no reminder.
const SHORT_WAIT: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub begins: Timestamp,
    /// By how many seconds `begins` was put off, because daylight saving skips the time that was meant.
    pub put_off: i64,
    pub reminder: Reminder,
    pub weekly: Option<Weekly>,
    /// Whether the tournament's time has come while another one was running in its channel.
    pub is_delayed: bool,
}

/// The ping that tells the entrants that their tournament is about to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reminder {
    Unneeded,
    At(Timestamp),
    /// Its time has come. The store knows whether it has gone out.
    Due,
}

/// A tournament's place in a weekly series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    /// How many weeks in a row, just before this one, had too few entrants.
    pub missed: u8,
}

/// A time of day, which may name its weekday or its date.
#[derive(Clone, Copy, Debug)]
pub struct LocalTime {
    time: Time,
    weekday: Option<Weekday>,
    date: Option<Date>,
}

impl Schedule {
    /// Reads the option `begins`, which is a length of time, a local time or one of Discord's timestamps.
    pub fn read(typed: &str, zone: Zone, now: Timestamp) -> Result<Self, Refusal> {
        let refuse = |error| Refusal::Begins { typed: typed.to_owned(), error };
        let schedule = match (LocalTime::read(typed), discord_timestamp(typed)) {
            (Some(_), _) if !zone.is_set() => return Err(refusal!(refused_no_zone)),
            (Some(time), _) => {
                Self::local(time.coming(zone, now).next().ok_or(refuse(ClockError::TooShort))?, zone, now)
            }
            (None, Some(begins)) if begins <= now => return Err(refuse(ClockError::TooShort)),
            (None, Some(begins)) => Self::new(begins, now),
            (None, None) => Self::new(now + typed.parse::<Clock>().map_err(refuse)?.duration(), now),
        };
        // A week has an hour more when daylight saving ends in it.
        let latest = zone.moment(zone.local(now).saturating_add(1.week())).max(now + CARD_LIFE);
        if schedule.begins > latest { Err(refuse(ClockError::TooLong)) } else { Ok(schedule) }
    }

    pub fn new(begins: Timestamp, now: Timestamp) -> Self {
        let is_far = now.until(begins) > SHORT_WAIT;
        let reminder =
            if is_far { Reminder::At(begins.earlier_by(REMINDER_AHEAD)) } else { Reminder::Unneeded };
        Self { begins, put_off: 0, reminder, weekly: None, is_delayed: false }
    }

    /// The first schedule later than `after` that has the same local weekday and time.
    pub fn repeated(self, after: Timestamp, zone: Zone, now: Timestamp) -> Option<Self> {
        let meant = zone.local(self.begins).saturating_sub(SignedDuration::from_secs(self.put_off));
        let weekly = LocalTime { time: meant.time(), weekday: Some(meant.weekday()), date: None };
        Some(Self::local(weekly.coming(zone, after).next()?, zone, now))
    }

    pub fn remind_if_due(&mut self, now: Timestamp) {
        if matches!(self.reminder, Reminder::At(due) if due <= now) {
            self.reminder = Reminder::Due;
        }
    }

    fn local(meant: DateTime, zone: Zone, now: Timestamp) -> Self {
        let begins = zone.moment(meant);
        Self { put_off: zone.local(begins).duration_since(meant).as_secs(), ..Self::new(begins, now) }
    }
}

impl Weekly {
    /// A series ends after this many weeks in a row with too few entrants.
    pub const MOST_MISSED: u8 = 4;

    /// The following week, if this one has too few entrants. `None` if that ends the series.
    pub fn after_miss(self) -> Option<Self> {
        let missed = self.missed.saturating_add(1);
        (missed < Self::MOST_MISSED).then_some(Self { missed })
    }
}

impl LocalTime {
    /// Reads `20:00`, `8pm` or `8:30 pm`, alone or after `friday`, `fri` or `2027-01-08`.
    pub fn read(typed: &str) -> Option<Self> {
        // Discord's client sometimes sends a suggestion's label, which ends with its weekday in brackets.
        let text = fold(typed);
        let text = text.split('(').next()?.trim();
        let formats = ["", "%A ", "%a ", "%F "]
            .map(|day| ["%H:%M", "%I %p", "%I:%M %p"].map(|time| [day, time].concat()));
        let read = formats.iter().flatten().find_map(|format| BrokenDownTime::parse(format, text).ok())?;
        let date = read.day().map(|_| read.to_date()).transpose().ok()?;
        Some(Self { time: read.to_time().ok()?, weekday: read.weekday(), date })
    }

    /// Each local time later than `after` that fits this one, the soonest first.
    pub fn coming(self, zone: Zone, after: Timestamp) -> impl Iterator<Item = DateTime> {
        // Daylight saving can put yesterday's last hour off until today.
        let first = self.date.unwrap_or(zone.local(after).date().saturating_sub(1.day()));
        let dates = first.series(1.day()).take_while(move |&date| self.date.is_none_or(|only| only == date));
        dates
            .filter(move |date| self.weekday.is_none_or(|weekday| weekday == date.weekday()))
            .map(move |date| date.to_datetime(self.time))
            .filter(move |&local| zone.moment(local) > after)
    }
}

/// The moment of `<t:1799438400>`, or of `<t:1799438400:F>` with any style.
fn discord_timestamp(typed: &str) -> Option<Timestamp> {
    let seconds = typed.trim().strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?;
    Some(Timestamp(seconds.parse::<i64>().ok()?.saturating_mul(1_000)))
}
