//! Where a game's rules come from: options, chance, or the date.

mod clock;
pub(super) mod daily;
pub(super) mod fresh;
pub(super) mod random;
mod setup;

pub use clock::{Clock, ClockError};
pub use setup::{First, Preset, RuleOptions, Setup, SetupError};
