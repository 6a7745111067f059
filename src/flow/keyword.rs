//! Choices that have a fixed spelling in commands, flags and the database.

use crate::engine::{Difficulty, Goal};

/// A choice with a fixed spelling. Spellings are a promise: add to them, never change them.
pub trait Keyword: Copy + 'static {
    /// Every choice, in the order they are offered.
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.keyword().eq_ignore_ascii_case(word))
    }
}

/// Implements [`Keyword`] from one table, so that no choice can be left out of `ALL`.
macro_rules! keywords {
    ($name:ty { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $crate::flow::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }
    };
}
pub(super) use keywords;

keywords!(Goal { Avoid => "avoid", Reach => "reach" });
keywords!(Difficulty { Easy => "easy", Medium => "medium", Hard => "hard" });
