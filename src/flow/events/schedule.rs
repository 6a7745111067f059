//! When a tournament begins by itself, and when the next one of a weekly series does.

use std::time::Duration;

use crate::flow::Timestamp;

const WEEK: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub begins: Timestamp,
    pub weekly: Option<Weekly>,
}

/// A tournament's place in a weekly series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weekly {
    /// How many weeks in a row, just before this one, had too few entrants.
    pub missed: u8,
    /// Whether the tournament's time has come while its channel had another tournament.
    pub is_delayed: bool,
}

impl Weekly {
    /// A series ends after this many weeks in a row with too few entrants.
    pub const MOST_MISSED: u8 = 4;

    /// The following week, if this one has too few entrants. `None` if that ends the series.
    pub fn after_miss(self) -> Option<Self> {
        let missed = self.missed.saturating_add(1);
        (missed < Self::MOST_MISSED).then_some(Self { missed, is_delayed: false })
    }
}

impl Schedule {
    /// The first later time of the week that is still to come. Weeks that have passed are skipped.
    pub fn next_time(self, now: Timestamp) -> Timestamp {
        let weeks_passed = self.begins.until(now).as_secs() / WEEK.as_secs();
        self.begins + Duration::from_secs(WEEK.as_secs().saturating_mul(weeks_passed + 1))
    }
}
