//! What finished games add up to: records, streaks and leaderboards.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Difficulty;
use crate::flow::{Day, Level, MemberId, Rating};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

impl Tally {
    pub const fn played(self) -> u32 {
        self.wins + self.losses
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoloRecord {
    pub difficulty: Difficulty,
    pub clean: Tally,
    pub assisted: Tally,
}

/// A member's standing in one server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub rating: Rating,
    pub tally: Tally,
}

/// A member's daily puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// How many days in a row were won, up to `kept_through`. Losing all of a day's puzzles resets this to zero.
    pub run: u32,
    /// The last day that was won or [excused](Self::excusing). It is stored in the column `last_won`.
    pub kept_through: Option<Day>,
    pub best: u32,
    pub tally: Tally,
}

impl Streak {
    /// The run as of `today`: zero unless yesterday's or today's puzzle kept it alive.
    pub fn run_on(self, today: Day) -> u32 {
        if self.kept_through >= Some(today.previous()) { self.run } else { 0 }
    }

    /// Keeps the run alive through `day` without extending it. This is for a puzzle that is still being
    /// played, or that a moderator stopped.
    pub fn excusing(self, day: Day) -> Self {
        Self { run: self.run_on(day), kept_through: Some(day), ..self }
    }

    /// Takes back the excuse for `day`, so that the run ends with that day unless a puzzle is solved.
    pub const fn at_stake_on(self, day: Day) -> Self {
        Self { kept_through: Some(day.previous()), ..self }
    }

    /// The streak after the first win of `day`.
    pub fn extended(self, day: Day) -> Self {
        let run = self.run_on(day) + 1;
        Self { run, kept_through: Some(day), best: self.best.max(run), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub member: MemberId,
    pub today: Day,
    /// One for each difficulty.
    pub solo: Vec<SoloRecord>,
    /// The member's rating in the server where the stats were asked for.
    pub rated: Option<Rated>,
    pub streak: Streak,
    /// The highest level of the ladder that they have passed.
    pub level: Option<Level>,
    /// The tournaments that they have won in this server.
    pub titles: u32,
}

/// Which leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    #[default]
    Rating,
    Daily,
    Ladder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub ranking: Ranking,
    pub top: Vec<Placing>,
    pub caller: Option<Placing>,
}

/// A line of a leaderboard. Of two equal scores, the one that was reached first has the better place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub place: u32,
    pub member: MemberId,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Rating(Rated),
    Streak(u32),
    /// How many levels have been passed.
    Levels(u8),
}
