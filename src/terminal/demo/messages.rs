//! The messages that the demo has printed, kept so that their buttons can be pressed.

use std::num::NonZeroU64;

use crate::delivery::Whereabouts;
use crate::flow::{BoardAddress, MemberId};
use crate::terminal::local;
use crate::view::{Button, Screen};

#[derive(Default)]
pub struct Messages {
    /// In the order in which they were last printed. A message with no buttons is not kept.
    kept: Vec<(Location, Screen)>,
    posted: u64,
}

/// Which message this is, and who can see it.
#[derive(Clone, Copy)]
pub struct Location {
    pub address: BoardAddress,
    /// The only member who can see the message, if it is private.
    pub reader: Option<MemberId>,
}

impl Location {
    pub fn whereabouts(self) -> Whereabouts {
        let is_private = self.reader.is_some();
        Whereabouts { is_private, in_channel: !is_private, ..local::whereabouts(self.address) }
    }
}

impl Messages {
    pub const fn new_location(&mut self, reader: Option<MemberId>) -> Location {
        self.posted += 1;
        Location { address: BoardAddress(NonZeroU64::MIN.saturating_add(self.posted)), reader }
    }

    /// Keeps a screen as the latest, in place of what its message showed before.
    pub fn keep(&mut self, at: Location, screen: Screen) {
        self.remove(at);
        // A screen without buttons is kept only while it is the latest, so that an edit does not print it twice.
        self.kept.retain(|(_, older)| !older.rows.is_empty());
        self.kept.push((at, screen));
    }

    pub fn remove(&mut self, at: Location) {
        self.kept.retain(|(kept, _)| kept.address != at.address);
    }

    /// Whether a message already looks like `screen`.
    pub fn shows(&self, at: Location, screen: &Screen) -> bool {
        let shown = self.kept.iter().find(|(kept, _)| kept.address == at.address);
        shown.is_some_and(|(_, shown)| shown.blocks == screen.blocks && shown.rows == screen.rows)
    }

    /// Every button that `member` can see, from the latest message back.
    pub fn buttons_for(&self, member: MemberId) -> impl Iterator<Item = (Location, &Button)> {
        let visible = self.kept.iter().rev().filter(move |(at, _)| at.reader.is_none_or(|one| one == member));
        visible.flat_map(|(at, screen)| screen.rows.iter().flatten().map(|button| (*at, button)))
    }
}
