//! One set of rules that everyone in a channel can try against Hard.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CardId, Day, Level, MemberId, Setup};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gradebook {
    /// The oldest first.
    pub cards: Vec<GradedCard>,
    /// Those who have tried the card that was pressed come first, so that theirs are the names that are fetched.
    pub rows: Vec<Grades>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedCard {
    pub posted: Day,
    pub setup: Setup,
}

/// One member's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grades {
    pub member: MemberId,
    /// Names are not stored, so the front end fills this in.
    pub name: Option<String>,
    pub level: Option<Level>,
    /// One for each card, which is `None` if the member has not tried it.
    pub records: Vec<Option<PuzzleRecord>>,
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

impl Gradebook {
    /// These two limits keep the file well within the size that Discord accepts.
    pub const MOST_CARDS: u8 = 50;

    pub const MOST_ROWS: u16 = 5_000;

    /// Each name takes a request to Discord.
    pub const MOST_NAMES: usize = 200;

    /// How long a member waits between two downloads.
    pub const INTERVAL: Duration = Duration::from_mins(1);
}
