//! What finished games add up to: records, streaks and leaderboards.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Difficulty;
use crate::flow::{Level, MemberId, Rating, Streak};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub member: MemberId,

    /// One for each difficulty.
    pub solo: Vec<SoloRecord>,
    /// The member's rating in the server where the stats were asked for.
    pub rated: Option<Rated>,
    /// Its run is the one that is alive today.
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
