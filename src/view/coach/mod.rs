//! Hints, reviews and explanations: the solver's knowledge in a pupil's words.

mod answers;
mod explanation;
mod hint;
mod keys;
mod review;
#[cfg(test)]
pub(super) mod tests;
mod twist;

use super::{Attachment, Picture, Screen, View};
use crate::language::say;

impl View {
    fn illustrated(&self, screen: Screen, picture: impl FnOnce() -> Picture) -> Screen {
        Screen { attachment: self.files.then(|| Attachment::Picture(Box::new(picture()))), ..screen }
    }

    fn assisted_note(&self, assisted: bool) -> Option<String> {
        assisted.then(|| say!(self, now_assisted))
    }
}
