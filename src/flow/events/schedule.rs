//! When a tournament begins by itself, and when the next one of a weekly series does.

use serde::{Deserialize, Serialize};

use std::time::Duration;

use crate::flow::Timestamp;

const WEEK: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub begins: Timestamp,
    pub weekly: Option<Weekly>,
    /// Whether the tournament's time has come while another one was running in its channel.
    pub is_delayed: bool,
}

/// A tournament's place in a weekly series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    /// How many weeks in a row, just before this one, had too few entrants.
    pub missed: u8,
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

impl Schedule {
    /// The first moment later than `after` that has the same time of the week.
    pub fn next_time(self, after: Timestamp) -> Timestamp {
        let week = (Timestamp(0) + WEEK).0;
        Timestamp(after.0 - (after.0 - self.begins.0).rem_euclid(week)) + WEEK
    }
}
