//! What the solver knows, worked out for a pupil.

mod hint;

pub use hint::{Grade, Hint};
