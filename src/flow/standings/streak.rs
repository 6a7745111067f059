//! Streaks of days on which a daily puzzle was solved, by a member or in a server.

use serde::{Deserialize, Serialize};

use crate::flow::{Day, Tally};

/// A member's daily puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub run: DayRun,
    pub best: u32,
    pub tally: Tally,
}

/// The days on which a puzzle was solved, since two days in a row were last missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayRun {
    pub days: u32,
    /// The latest of those days.
    pub through: Option<Day>,
}

/// A run has ended unless it reaches this day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cutoff(pub Day);

impl Cutoff {
    /// The earlier of the latest two days in a row, before `today`, on which the bot was running.
    pub fn on(today: Day, was_off: impl Fn(Day) -> bool) -> Self {
        let mut later = today.previous();
        while was_off(later) || was_off(later.previous()) {
            later = later.previous();
        }
        Self(later.previous())
    }
}

impl DayRun {
    /// This run, or an empty one if it has ended.
    pub fn alive_at(self, Cutoff(cutoff): Cutoff) -> Self {
        if self.through >= Some(cutoff) { self } else { Self::default() }
    }

    /// The run after the first win at the puzzles of `day`, whose `cutoff` this is.
    pub fn extended(self, day: Day, cutoff: Cutoff) -> Self {
        let Self { days, through } = self.alive_at(cutoff);
        // No place is more than two dates ahead of another, so a later date came from a wrong system time.
        let through = through.filter(|through| through.previous().previous() <= day);
        Self { days: days + 1, through: through.max(Some(day)) }
    }
}
