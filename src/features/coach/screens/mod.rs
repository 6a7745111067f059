//! Hints, reviews and explanations: the solver's knowledge in a pupil's words.

mod explanation;
mod hint;
mod review;
#[cfg(test)]
pub mod tests;

use std::ops::RangeInclusive;

use crate::engine::Total;
use crate::language::say;
use crate::view::{Attachment, Picture, Screen, View};

/// The characters that fill about three lines on a phone.
pub const LONG_ROW: usize = 100;
/// Not a comma, because long numbers contain commas.
const SEPARATOR: &str = " · ";

type Run = RangeInclusive<Total>;

impl View {
    /// `13`, `27, 28 or 29`, or `anything from 31 to 40`. Only the first three of many scattered numbers are
    /// named.
    pub fn choice(&self, runs: &[Run]) -> String {
        match runs {
            [run] if run.start().distance_to(*run.end()) >= 3 => {
                say!(self, any_between, low = *run.start(), high = *run.end())
            }
            _ => {
                let numbers = runs.iter().flat_map(|run| run.start().get()..=run.end().get());
                self.language.one_of(numbers.take(3).map(|number| self.language.number(number)))
            }
        }
    }

    /// Lists as many of the runs as fit in `width` characters.
    pub fn key_row(&self, runs: impl Iterator<Item = Run>, width: usize) -> String {
        let mut text = String::new();
        for item in runs.map(|run| self.run(&run)) {
            if !text.is_empty() {
                text.push_str(SEPARATOR);
                if text.chars().count() + item.chars().count() > width {
                    return text + "…";
                }
            }
            text.push_str(&item);
        }
        text
    }

    fn illustrated(&self, screen: Screen, picture: impl FnOnce() -> Picture) -> Screen {
        Screen { attachment: self.files.then(|| Attachment::Picture(Box::new(picture()))), ..screen }
    }

    fn assisted_note(&self, assisted: bool) -> Option<String> {
        assisted.then(|| say!(self, now_assisted))
    }

    fn run(&self, run: &Run) -> String {
        let (low, high) = (run.start().get(), run.end().get());
        match low {
            _ if low == high => self.language.number(low),
            // U+2060 keeps a line from breaking at the dash.
            0.. => format!("{}\u{2060}–\u{2060}{}", self.language.number(low), self.language.number(high)),
            // A dash would run into the minus signs.
            _ => say!(self, range, low, high),
        }
    }
}
