//! Hints, reviews and explanations: the solver's knowledge in a pupil's words.

mod answers;
mod explanation;
mod hint;
mod keys;
mod review;
#[cfg(test)]
pub(super) mod tests;
mod turning;

use super::markup::PHONE_WIDTH;
use super::{Attachment, Picture, Screen, View};

impl View {
    fn illustrated(&self, screen: Screen, picture: impl FnOnce() -> Picture) -> Screen {
        Screen { attachment: self.files.then(|| Attachment::Picture(Box::new(picture()))), ..screen }
    }

    fn assisted_note(&self, assisted: bool) -> String {
        if assisted {
            self.aside("Your live game against the computer now counts as assisted.")
        } else {
            String::new()
        }
    }
}
