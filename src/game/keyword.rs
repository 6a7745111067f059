//! Choices that have a fixed spelling in commands, flags and the database.

use strum::VariantArray;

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

/// A choice takes its spelling from `strum`.
impl<T: Copy + VariantArray + Into<&'static str>> Keyword for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn keyword(self) -> &'static str {
        self.into()
    }
}
