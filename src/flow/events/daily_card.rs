//! The card that brings one day's puzzles to a server's channel, and posts the next day's card at midnight.

use serde::{Deserialize, Serialize};

use crate::engine::Difficulty;
use crate::flow::{Attempt, Cutoff, Day, DayRun, MemberId};

/// After this many cards in a row with no player, no more are posted.
pub const DAILY_IDLE_DAYS: u32 = 30;

/// It counts and names only the members who pressed its Play, and only what they solved before midnight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyCard {
    pub day: Day,
    pub stage: DailyStage,
    /// The server's streak as it stood when the card was posted.
    pub carried: DayRun,
    /// How many cards in a row before this one had no player.
    pub idle_days: u32,
    #[serde(skip)]
    pub players: u32,
    /// How many players have solved each puzzle, the easiest first.
    #[serde(skip)]
    pub solved: [(Difficulty, u32); 3],
    /// The results of the card before this one.
    #[serde(skip)]
    pub earlier: Option<DayResults>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DailyStage {
    Open,
    /// The day is over, and the next card follows.
    Over,
    /// An admin has stopped the cards, or moved them to another channel.
    Stopped,
    /// This is the last card, because nobody has played for [`DAILY_IDLE_DAYS`].
    Deserted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResults {
    pub day: Day,
    /// How many players solved a puzzle.
    pub solvers: u32,
    /// At most [`DayResults::NAMED`], the best first: by the hardest puzzles solved, then by the fewest tries,
    /// then by who got there first.
    pub best: Vec<DayResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub member: MemberId,
    /// The winning try at each puzzle that the member solved, the hardest first.
    pub wins: Vec<Attempt>,
}

impl DayResults {
    pub const NAMED: u32 = 10;
}

impl DailyCard {
    /// A card that nobody has played yet.
    pub fn new(day: Day, carried: DayRun) -> Self {
        Self {
            day,
            stage: DailyStage::Open,
            carried,
            idle_days: 0,
            players: 0,
            solved: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                .map(|difficulty| (difficulty, 0)),
            earlier: None,
        }
    }

    /// The server's streak, counting this card's day once a player has solved a puzzle.
    pub fn streak(&self) -> DayRun {
        if self.carried.through == Some(self.day) || self.solved.iter().all(|&(_, solvers)| solvers == 0) {
            return self.carried;
        }
        DayRun { days: self.carried.days + 1, through: Some(self.day) }
    }

    pub fn end_day(&mut self) {
        if self.stage == DailyStage::Open {
            let is_deserted = self.idle_days_after() >= DAILY_IDLE_DAYS;
            self.stage = if is_deserted { DailyStage::Deserted } else { DailyStage::Over };
        }
    }

    /// The card that follows this one. After downtime it is the card of `today`, and the days between have none.
    pub fn next(&self, today: Day, cutoff: Cutoff) -> Option<Self> {
        let next =
            Self { idle_days: self.idle_days_after(), ..Self::new(today, self.streak().alive_at(cutoff)) };
        (self.stage == DailyStage::Over).then_some(next)
    }

    const fn idle_days_after(&self) -> u32 {
        if self.players == 0 { self.idle_days + 1 } else { 0 }
    }
}
