//! What nearly every story needs. Stories are told to the registry on simulated time, over a real database.

pub use std::time::Duration;

pub use super::world::{Person, World, board, game, refusal};
pub use super::{ANN, BOB, CAT, knockout, member, world};
pub use crate::commands::*;
pub use crate::engine::Total;
pub use crate::features::Outcome;
pub use crate::game::*;

/// The rules of the worked example.
pub const EXAMPLE: &str = "min:3 max:5 base:10 final:30";
pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);
