//! Identifiers, each of its own type so that the compiler rejects a mix-up.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use super::Timestamp;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    };
}

id! {
    /// A person.
    MemberId(NonZeroU64)
}
id! {
    /// A channel, thread or DM.
    ChannelId(NonZeroU64)
}
id! {
    /// A server, which has ratings of its own.
    ServerId(NonZeroU64)
}
id! {
    /// The message that holds a board or a card. Only the adapter that posted the message interprets the
    /// number.
    BoardAddress(NonZeroU64)
}
id! {
    /// A game, from its invitation to its end.
    GameId(i64)
}
id! {
    /// The card of a puzzle, a tournament or a season. Cards and games take their ids from one sequence.
    CardId(i64)
}
id! {
    /// Counts the changes to a game or a card that put its earlier messages out of date.
    Revision(u32)
}

/// Something that players are kept up to date about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Game(GameId),
    Card(CardId),
}

impl GameId {
    /// Ids are derived from the time of creation, with room for this many in each millisecond.
    const EACH_MILLISECOND: i64 = 100;

    /// Every game that is made from `moment` on has a higher id.
    pub const fn last_before(moment: Timestamp) -> Self {
        Self(moment.0.saturating_mul(Self::EACH_MILLISECOND))
    }
}

impl Revision {
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}
