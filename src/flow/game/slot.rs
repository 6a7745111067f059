//! The kinds of game. A member can have one game of each kind in a channel.

use crate::flow::{Game, MemberId, Mode, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Against the computer, from `/ngame start`.
    Start,
    Ladder,
    Daily,
    Card,
    /// A duel, a match or a party.
    People,
    Table,
}

/// Orders one member's games in a channel. Their commands act on the game with the highest focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Focus(pub u32);

impl Game {
    pub const fn slot(&self) -> Slot {
        match self.mode {
            Mode::Solo { tag: Tag::Public | Tag::Private, .. } => Slot::Start,
            Mode::Solo { tag: Tag::Ladder(_), .. } => Slot::Ladder,
            Mode::Solo { tag: Tag::Puzzle { .. }, .. } => Slot::Card,
            Mode::Daily { .. } => Slot::Daily,
            Mode::Duel { .. } | Mode::Party { .. } | Mode::Match(_) => Slot::People,
            Mode::Table(_) => Slot::Table,
        }
    }

    pub fn focus_of(&self, member: MemberId) -> Focus {
        self.seat_of(member).map(|(_, seat)| seat.focus).unwrap_or_default()
    }

    /// Puts this game ahead of the member's `other` games. Its boards stay up to date.
    pub fn focus_above(&mut self, member: MemberId, other: Focus) {
        if let Some(seat) = self.seat_mut(member) {
            seat.focus = Focus(other.0.saturating_add(1));
        }
    }
}
