//! How much a drill has played.

use std::ops::Add;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub kills: usize,
    pub cuts_that_dropped_writes: usize,
    /// Moves whose answer a player saw. The computer's are not counted.
    pub moves: usize,
    /// Moves that a kill left unanswered, though they had been stored.
    pub stored_unanswered: usize,
    /// Moves that a kill left unanswered before they were stored.
    pub unstored_unanswered: usize,
    pub levels: usize,
    pub tries: usize,
    /// Puzzle cards that came to show their last result.
    pub cards: usize,
    pub daily_wins: usize,
    /// Finished matches, those of tournaments among them.
    pub matches: usize,
    pub pairings: usize,
    pub champions: usize,
    /// Rounds at a table whose end a player saw.
    pub rounds: usize,
    pub house_rules: usize,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            kills: self.kills + other.kills,
            cuts_that_dropped_writes: self.cuts_that_dropped_writes + other.cuts_that_dropped_writes,
            moves: self.moves + other.moves,
            stored_unanswered: self.stored_unanswered + other.stored_unanswered,
            unstored_unanswered: self.unstored_unanswered + other.unstored_unanswered,
            levels: self.levels + other.levels,
            tries: self.tries + other.tries,
            cards: self.cards + other.cards,
            daily_wins: self.daily_wins + other.daily_wins,
            matches: self.matches + other.matches,
            pairings: self.pairings + other.pairings,
            champions: self.champions + other.champions,
            rounds: self.rounds + other.rounds,
            house_rules: self.house_rules + other.house_rules,
        }
    }
}
