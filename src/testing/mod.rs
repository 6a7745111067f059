//! Small builders that the unit tests of every module share.

pub mod against_hard;
pub mod courier;
pub mod knockout;
pub mod outlook;
pub mod prelude;
pub mod world;

use std::num::NonZeroU64;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::game::{
    Board, ChannelId, Draft, Game, GameId, MemberId, Place, RuleOptions, ServerId, ServerSettings, Setup,
    Timestamp, Zone,
};

pub const ANN: MemberId = member(1);
pub const BOB: MemberId = member(2);
pub const CAT: MemberId = member(3);

/// A member whose id is as long as a real one, and unlike any other number in a database.
pub const fn member(number: u64) -> MemberId {
    MemberId(NonZeroU64::new(1_234_567_890_123_456_000 + number).unwrap())
}

/// A channel of server 1, which most tests use.
pub const fn place(channel: u64) -> Place {
    Place { channel: ChannelId(NonZeroU64::new(channel).unwrap()), server: Some(ServerId(NonZeroU64::MIN)) }
}

pub const fn draft(host: MemberId) -> Draft {
    Draft { id: GameId(1), place: place(1), host }
}

pub fn options(min: i64, max: i64, base: i64, final_number: i64) -> RuleOptions {
    let (min, max, base, final_number) = (Some(min), Some(max), Some(base), Some(final_number));
    RuleOptions { min, max, base, final_number, ..RuleOptions::default() }
}

pub fn setup(min: i64, max: i64, base: i64, final_number: i64) -> Setup {
    options(min, max, base, final_number).resolve(&mut dice()).unwrap()
}

impl Board {
    /// A board with no clock running, in a server that has the default settings.
    pub fn at_rest(game: Game) -> Self {
        Self::new(game, ServerSettings::default())
    }
}

pub fn dice() -> StdRng {
    StdRng::seed_from_u64(21)
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() }
}

/// The moment of a date and time in UTC, such as `2027-01-08 20:00`.
pub fn utc(text: &str) -> Timestamp {
    Zone::default().moment(text.parse().unwrap())
}
