//! Who sits in a game, and how they stand.

use strum::{IntoStaticStr, VariantArray};

use crate::flow::{MemberId, RatingChange, Timestamp};

/// A place in the order of play, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatNo(pub u8);

impl SeatNo {
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Member(MemberId),
    Computer,
    /// A member whose data has been erased.
    Forgotten,
}

impl Player {
    pub const fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(member) => Some(member),
            Self::Computer | Self::Forgotten => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub standing: Standing,
    /// When this player asked for a rematch.
    pub rematch: Option<Timestamp>,
    /// What a rated duel did to this player's rating.
    pub rating: Option<RatingChange>,
}

impl Seat {
    pub const fn new(player: Player) -> Self {
        Self { player, standing: Standing::In, rematch: None, rating: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Named in an invitation, which binds them to nothing.
    Invited,
    In,
    /// Lost the given round, counted from one.
    Out {
        exit: Exit,
        round: u8,
    },
}

/// How a player lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Exit {
    Overshot,
    Cornered,
    Resigned,
    TimedOut,
}
