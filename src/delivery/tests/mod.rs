//! The machine on simulated time, against a Discord and a store that are only a few fields.

mod model;
mod network;
mod stories;

use std::num::NonZeroU64;
use std::time::Duration;

use super::*;
use crate::game::{CardId, ChannelId, GameId, MemberId, Ping, Revision};

const SECOND: Duration = Duration::from_secs(1);

fn channel(number: u64) -> ChannelId {
    ChannelId(NonZeroU64::new(number).unwrap())
}

fn address(number: u64) -> BoardAddress {
    BoardAddress(NonZeroU64::new(number).unwrap())
}

fn ping(member: u64) -> Notice {
    Notice::Game(Ping::Turn(MemberId(NonZeroU64::new(member).unwrap())))
}

fn token(now: Uptime) -> InteractionToken {
    InteractionToken { expires: now + 890 * SECOND, ..InteractionToken::default() }
}

fn at(number: u64) -> Whereabouts {
    Whereabouts::in_channel(Some(address(number)))
}

fn accepted(message: Whereabouts) -> Fate {
    Fate::Accepted { message, pinged: true, needs_names: false }
}
