//! Hints, reviews and explanations.

use super::{Screen, View};
use crate::engine::Total;
use crate::flow::{Hint, Setup, Study};

impl View {
    pub(super) fn hint(&self, _hint: &Hint) -> Screen {
        Screen::private(["The coach is not built yet."])
    }

    pub fn explanation(&self, _setup: &Setup, _at: Total, _assisted: bool) -> Screen {
        Screen::private(["The coach is not built yet."])
    }

    pub(super) fn review(&self, _study: &Study) -> Screen {
        Screen::private(["The coach is not built yet."])
    }
}
