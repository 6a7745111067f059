//! The recipes of the first twenty levels. The idea that a level's board states must win every draw of it.

use std::ops::RangeInclusive;

use super::recipe::Landing::{self, Either, Exact, Short};
use super::recipe::Recipe;
use super::recipe::StepChoice::{self, OneOf, Range};
use crate::engine::Goal::{self, Avoid, Reach};

#[rustfmt::skip]
pub static RECIPES: [Recipe; 20] = [
    //     Steps                     Goal   Base                 Length  Landing     The new idea
    recipe(Range(1..=1, 2..=2),      Reach, 0..=0,               2..=6,  Either), //  1 Count back from the end
    recipe(Range(1..=1, 3..=4),      Reach, 0..=0,               2..=5,  Either), //  2 The gap follows the largest step
    recipe(Range(1..=1, 5..=7),      Reach, 0..=0,               3..=6,  Either), //  3 Go second, and answer each step
    recipe(Range(1..=1, 7..=10),     Reach, 0..=0,               5..=8,  Either), //  4 Divide, and open with the remainder
    recipe(Range(1..=1, 3..=4),      Avoid, 0..=0,               3..=6,  Either), //  5 Aim one short
    recipe(Range(1..=1, 5..=9),      Avoid, 0..=0,               4..=7,  Either), //  6 The losing remainder moves to one
    recipe(Range(1..=1, 3..=6),      Reach, 11..=59,             3..=6,  Either), //  7 Only the distance counts
    recipe(Range(1..=1, 4..=6),      Reach, -14..=-3,            3..=6,  Either), //  8 A distance across zero
    recipe(Range(1..=1, 3..=6),      Avoid, -90..=-50,           3..=6,  Either), //  9 One short, below zero
    recipe(Range(2..=2, 5..=7),      Reach, 0..=0,               3..=6,  Exact),  // 10 Partners: smallest plus largest
    recipe(Range(2..=2, 4..=7),      Reach, 0..=0,               3..=7,  Short),  // 11 Leaving no safe move wins too
    recipe(Range(3..=4, 7..=9),      Reach, 0..=0,               3..=6,  Short),  // 12 Key numbers come in runs
    recipe(Range(2..=4, 6..=9),      Avoid, -20..=30,            3..=7,  Either), // 13 One rule for every range
    recipe(Range(1..=1, 9..=9),      Reach, 100_000..=9_000_000, 5..=9,  Either), // 14 Only the last digit counts
    recipe(Range(20..=26, 30..=34),  Reach, 1_000..=9_000,       4..=7,  Either), // 15 Large steps change nothing
    recipe(OneOf(SCALED),            Reach, 0..=0,               3..=7,  Either), // 16 A range in disguise
    recipe(OneOf(HARMLESS_EXTRA),    Reach, 0..=0,               3..=6,  Either), // 17 An extra step may not matter
    recipe(OneOf(UNEVEN),            Reach, 0..=0,               3..=6,  Either), // 18 Mark the key numbers one by one
    recipe(OneOf(REPEATING),         Avoid, 0..=0,               5..=8,  Either), // 19 The marks repeat
    recipe(OneOf(SETTLING),          Avoid, 0..=0,               5..=9,  Either), // 20 Not always from the end
];

/// Steps from 1, times a common factor.
const SCALED: &[&[i64]] =
    &[&[2, 4, 6], &[3, 6, 9], &[5, 10, 15], &[2, 4, 6, 8], &[3, 6, 9, 12], &[10, 20, 30]];

/// Steps from 1, and one more that never joins two of their key numbers.
const HARMLESS_EXTRA: &[&[i64]] =
    &[&[1, 2, 4], &[1, 2, 5], &[1, 2, 7], &[1, 2, 3, 5], &[1, 2, 3, 6], &[1, 2, 3, 7], &[1, 2, 3, 4, 7]];

/// Key numbers at uneven distances, in a pattern short enough to work out by hand.
const UNEVEN: &[&[i64]] = &[&[1, 3, 4], &[1, 2, 6], &[1, 4, 5], &[1, 4, 6], &[1, 3, 6]];

/// A longer pattern, which repeats all the way from the end.
const REPEATING: &[&[i64]] = &[&[1, 4, 7], &[2, 3, 6], &[2, 5, 6], &[2, 5, 8], &[2, 5, 9], &[1, 4, 8]];

/// A pattern that sets in only some way back from the end.
const SETTLING: &[&[i64]] = &[&[2, 4, 7], &[1, 6, 9], &[2, 7, 8], &[3, 7, 8], &[2, 4, 5, 8], &[2, 4, 6, 9]];

const fn recipe(
    steps: StepChoice,
    goal: Goal,
    base: RangeInclusive<i64>,
    length: RangeInclusive<i64>,
    landing: Landing,
) -> Recipe {
    Recipe { steps, goal, base, length, landing }
}
