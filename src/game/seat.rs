//! The players of a game, and whether each is still in it.

use serde::{Deserialize, Serialize};

use super::{Game, MemberId, RatingChange, Timestamp};
use crate::language::Language;

/// Orders one member's games in a channel. Their commands act on the game with the highest focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Focus(pub u32);

/// A place in the order of play, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatNo(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Member(MemberId),
    Computer,
    /// A member whose data has been erased.
    Forgotten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub standing: Standing,
    /// The player's language at their latest action in this game.
    pub language: Option<Language>,
    /// When this player asked for a rematch, or pressed Ready in a match.
    pub ready: Option<Timestamp>,
    /// What a rated duel or match did to this player's rating.
    pub rating: Option<RatingChange>,
    /// At a table, the rounds that this player has lost under `avoid`, or won under `reach`.
    pub tally: u32,
    pub focus: Focus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Invited or paired, but not yet playing. The game does not count towards the member's limits.
    Invited,
    In,
    /// Went out in the given round, counted from one.
    Out {
        exit: Exit,
        round: u8,
    },
}

/// How a player lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Overshot,
    Cornered,
    Resigned,
    /// Resigned from a party while someone else was to move, so the round went on.
    Left,
    TimedOut,
}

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

impl SeatNo {
    pub const FIRST: Self = Self(0);

    pub const SECOND: Self = Self(1);

    /// The other seat of two.
    pub const fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Player {
    pub const fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(member) => Some(member),
            Self::Computer | Self::Forgotten => None,
        }
    }
}

impl Seat {
    pub const fn new(player: Player) -> Self {
        Self {
            player,
            standing: Standing::In,
            language: None,
            ready: None,
            rating: None,
            tally: 0,
            focus: Focus(0),
        }
    }

    /// The same player, at the start of a game.
    pub const fn fresh(&self) -> Self {
        Self { language: self.language, focus: self.focus, ..Self::new(self.player) }
    }

    pub const fn is_in(&self) -> bool {
        matches!(self.standing, Standing::In)
    }

    pub const fn invited(member: MemberId) -> Self {
        Self { standing: Standing::Invited, ..Self::new(Player::Member(member)) }
    }
}
