//! Where a game's rules come from: options, chance, the date, or a level of the ladder.

mod clock;
pub(super) mod daily;
pub(super) mod fresh;
mod ladder;
#[cfg(test)]
mod outlook;
mod prospects;
mod random;
mod setup;
mod shapes;

pub use clock::{Clock, ClockError};
pub use ladder::{Level, Remark};
pub use setup::{First, Preset, RuleOptions, Setup, SetupError};
pub use shapes::{range_if_gapless, written_list};
