//! What one member has made of a day's three puzzles, and what that does to their streak.

use serde::{Deserialize, Serialize};

use crate::engine::Difficulty;
use crate::flow::{Cutoff, Day, Keyword, Streak, Tally};

/// Names one try at one of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub difficulty: Difficulty,
    /// Counted from one.
    pub number: u8,
}

impl Attempt {
    pub const fn first(difficulty: Difficulty) -> Self {
        Self { difficulty, number: 1 }
    }

    /// How many tries this puzzle has in all.
    pub const fn allowed(self) -> u8 {
        match self.difficulty {
            Difficulty::Easy | Difficulty::Medium => 3,
            Difficulty::Hard => 1,
        }
    }
}

/// A member's finished tries at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub latest: Attempt,
    pub is_solved: bool,
}

/// A member's finished tries on one day. A try that is still being played is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    pub day: Day,
    /// One for each puzzle that has a finished try.
    pub puzzles: Vec<Tried>,
}

impl DailyRecord {
    pub fn tried(&self, difficulty: Difficulty) -> Option<Tried> {
        self.puzzles.iter().copied().find(|tried| tried.latest.difficulty == difficulty)
    }

    /// The member's next try at this puzzle, unless it is solved or out of tries.
    pub fn next_try(&self, difficulty: Difficulty) -> Option<Attempt> {
        let Some(Tried { latest, is_solved }) = self.tried(difficulty) else {
            return Some(Attempt::first(difficulty));
        };
        (!is_solved && latest.number < latest.allowed())
            .then(|| Attempt { difficulty, number: latest.number + 1 })
    }

    /// The next try at each puzzle that the member can still play, the easiest first.
    pub fn tries_left(&self) -> impl Iterator<Item = Attempt> + Clone {
        Difficulty::ALL.iter().filter_map(|&difficulty| self.next_try(difficulty))
    }

    /// Adds a finished try, and returns the member's streak after it. The date's first win extends the run.
    pub fn finish(&mut self, tried: Tried, mut streak: Streak, cutoff: Cutoff) -> Streak {
        if tried.is_solved && !self.puzzles.iter().any(|earlier| earlier.is_solved) {
            streak.run = streak.run.extended(self.day, cutoff);
            streak.best = streak.best.max(streak.run.days);
        }
        // The tally counts puzzles, so a later try takes the place of an earlier loss at the same puzzle.
        let Tally { wins, losses } = streak.tally;
        let losses = losses.saturating_sub((tried.latest.number > 1).into());
        streak.tally =
            Tally { wins: wins + u32::from(tried.is_solved), losses: losses + u32::from(!tried.is_solved) };
        self.puzzles.retain(|earlier| earlier.latest.difficulty != tried.latest.difficulty);
        self.puzzles.push(tried);
        streak
    }
}
