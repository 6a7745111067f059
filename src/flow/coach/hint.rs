//! Hints, which give more away each time they are asked for.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Difficulty, Position};
use crate::flow::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub grade: Grade,
    pub position: Position,
    pub notation: Notation,
    pub against: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Whether the player is winning.
    Verdict,
    /// A key number further on.
    Landmark,
    /// The move, and the pattern behind it.
    Answer,
}

impl Grade {
    pub const fn next(self) -> Self {
        match self {
            Self::Verdict => Self::Landmark,
            Self::Landmark | Self::Answer => Self::Answer,
        }
    }
}
