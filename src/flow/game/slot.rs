//! Which of a member's games in a channel their commands act on.

use crate::flow::{Game, MemberId};

/// Orders one member's games in a channel. Their commands act on the game with the highest focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Focus(pub u32);

impl Game {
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
