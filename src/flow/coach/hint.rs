//! Hints, which give more away each time they are asked for.

use crate::engine::{Difficulty, Position};
use crate::flow::Notation;
use crate::flow::keyword::keywords;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub grade: Grade,
    pub position: Position,
    pub notation: Notation,
    pub against: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Whether the player is winning.
    Verdict,
    /// A key number further on.
    Landmark,
    /// The move, and the pattern behind it.
    Answer,
}

keywords!(Grade { Verdict => "verdict", Landmark => "landmark", Answer => "answer" });

impl Grade {
    pub const fn next(self) -> Self {
        match self {
            Self::Verdict => Self::Landmark,
            Self::Landmark | Self::Answer => Self::Answer,
        }
    }
}
