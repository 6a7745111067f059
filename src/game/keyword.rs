//! Choices that have a fixed spelling in commands, flags and the database.

use strum::VariantArray;

use crate::engine::{Difficulty, Goal, Twist};

/// A choice with a fixed spelling. Spellings are stored and typed by players, so one may be added but never
/// changed.
pub trait Keyword: Copy + 'static {
    /// Every choice, in the order they are offered.
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.keyword().eq_ignore_ascii_case(word))
    }
}

/// Our own choices take their spellings from `strum`.
impl<T: Copy + VariantArray + Into<&'static str>> Keyword for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn keyword(self) -> &'static str {
        self.into()
    }
}

// The engine's types are spelled by hand, because deriving `strum`'s traits would add them to the public API.
impl Keyword for Goal {
    const ALL: &'static [Self] = &[Self::Avoid, Self::Reach];

    fn keyword(self) -> &'static str {
        match self {
            Self::Avoid => "avoid",
            Self::Reach => "reach",
        }
    }
}

impl Keyword for Difficulty {
    const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn keyword(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Keyword for Twist {
    const ALL: &'static [Self] = &[Self::NoRepeat, Self::Double, Self::Cards];

    fn keyword(self) -> &'static str {
        match self {
            Self::NoRepeat => "no-repeat",
            Self::Double => "double",
            Self::Cards => "cards",
        }
    }
}
