//! The facts that hints, explanations and reviews are made from.

mod fibonacci;
mod hint;
mod pattern;
mod sample;
mod turning;

pub use fibonacci::fibonacci_parts;
pub use hint::{Grade, Hint, Hope};
pub use pattern::{Pattern, key_runs_from, pair_sum};
pub use sample::sample_game;
pub use turning::{Fork, Turning, judge};
