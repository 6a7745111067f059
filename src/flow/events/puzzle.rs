//! One set of rules that everyone in a channel can try against Hard.

use serde::{Deserialize, Serialize};

use crate::flow::{CardId, MemberId, Setup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub setup: Setup,
    pub open: bool,
    /// How many members have tried the puzzle, and how many of them have won.
    #[serde(skip)]
    pub tried: u32,
    #[serde(skip)]
    pub won: u32,
    /// The first [`Puzzle::WINNERS_SHOWN`] who won without help, in the order of their wins.
    #[serde(skip)]
    pub first_winners: Vec<PuzzleRecord>,
}

/// One member's tries, which are counted up to their first win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub member: MemberId,
    pub tries: u32,
    pub result: PuzzleResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleResult {
    NotWon,
    Won,
    /// The member had help on the puzzle's rules after its card was posted, so the card does not name them.
    WonWithHelp,
}

/// A page of everyone who has tried a puzzle, the winners first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultsPage {
    pub card: CardId,
    pub puzzle: Puzzle,
    /// Counted from zero.
    pub page: u32,
    pub rows: Vec<PuzzleRecord>,
}

impl Puzzle {
    pub const WINNERS_SHOWN: u32 = 10;
    /// The rows on one page of results, chosen so that a school class fits.
    pub const PAGE: u32 = 30;

    pub const fn new(setup: Setup) -> Self {
        Self { setup, open: true, tried: 0, won: 0, first_winners: Vec::new() }
    }

    pub fn pages(&self) -> u32 {
        self.tried.div_ceil(Self::PAGE).max(1)
    }
}
