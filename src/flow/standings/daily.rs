//! What one member has made of a day's three puzzles, and what that does to their streak.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Difficulty;
use crate::flow::{Day, Keyword, Streak, Tally};

/// Names one try at one of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// How a try ended. The result of several tries is the greatest of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TryResult {
    /// A moderator or an erasure ended the try while it could still be won.
    Stopped,
    Missed,
    Solved,
}

/// A member's finished tries at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub latest: Attempt,
    pub result: TryResult,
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
        let Some(Tried { latest, result }) = self.tried(difficulty) else {
            return Some(Attempt::first(difficulty));
        };
        (result != TryResult::Solved && latest.number < latest.allowed())
            .then(|| Attempt { difficulty, number: latest.number + 1 })
    }

    /// The next try at each puzzle that the member can still play, the easiest first.
    pub fn tries_left(&self) -> impl Iterator<Item = Attempt> + Clone {
        Difficulty::ALL.iter().filter_map(|&difficulty| self.next_try(difficulty))
    }

    /// Adds a finished try, and returns the member's streak after it.
    ///
    /// The day's first win extends the streak. A loss leaves the streak to be kept by another try, and ends
    /// it if there is none. A day on which every try was stopped leaves the streak as it was.
    pub fn finish(&mut self, attempt: Attempt, result: TryResult, mut streak: Streak) -> Streak {
        let (best_before, earlier) = (self.best(), self.tried(attempt.difficulty).map(|tried| tried.result));
        let result = earlier.map_or(result, |earlier| earlier.max(result));
        self.puzzles.retain(|tried| tried.latest.difficulty != attempt.difficulty);
        self.puzzles.push(Tried { latest: attempt, result });

        // The tally counts puzzles, so a win takes the place of an earlier loss at the same puzzle.
        let Tally { wins, losses } = streak.tally;
        let losses = losses.saturating_sub((earlier == Some(TryResult::Missed)).into());
        streak.tally = Tally {
            wins: wins + u32::from(result == TryResult::Solved),
            losses: losses + u32::from(result == TryResult::Missed),
        };
        match self.best() {
            _ if best_before == Some(TryResult::Solved) => streak,
            Some(TryResult::Solved) => streak.extended(self.day),
            Some(TryResult::Missed) if self.tries_left().next().is_none() => Streak { run: 0, ..streak },
            Some(TryResult::Missed) => streak.excusing(self.day).at_stake_on(self.day),
            Some(TryResult::Stopped) | None => streak.excusing(self.day),
        }
    }

    fn best(&self) -> Option<TryResult> {
        self.puzzles.iter().map(|tried| tried.result).max()
    }
}
