//! The rules of the daily puzzles.
//!
//! A date must give the same puzzles in every release. So no change in this folder may alter the output, and
//! no random generator from a dependency is used.

mod families;
mod hard;
#[cfg(test)]
mod tests;
mod tries;

use crate::engine::Difficulty;
use crate::flow::{Attempt, Day, Setup};

/// The rules of one try. Tests check that every try of ten years has rules.
pub fn setup(day: Day, Attempt { difficulty, number }: Attempt) -> Option<Setup> {
    let families = match difficulty {
        Difficulty::Easy => families::EASY,
        Difficulty::Medium => families::MEDIUM,
        Difficulty::Hard => return hard::for_day(day),
    };
    tries::for_day(families, day, number)?.pop().map(Setup::without_preset)
}

fn pick<T>(items: &[T], number: u64) -> Option<&T> {
    items.get(usize::try_from(number.checked_rem(items.len().try_into().ok()?)?).ok()?)
}

/// One output of Vigna's `SplitMix64`.
const fn scramble(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
