//! The steps and distances of the easy and medium daily puzzles.
//!
//! These are tables rather than the result of a search, so that no change to the computer's play can alter a
//! date's puzzle. The tests check every entry against an exhaustive search.

use self::Kind::{Double, List, NoRepeat, Range};
use crate::engine::{Goal, Rules, Steps, Total, Twist};
use crate::flow::rules::shapes::rules_with_way;

/// One day's steps, and the distances to the last safe number at which they make a puzzle.
pub struct Family {
    kind: Kind,
    /// The distances that are won by going first.
    pub first: &'static [i64],
    /// The distances that are won by going second.
    pub second: &'static [i64],
}

/// A range of steps, a list, or a range with a twist.
#[derive(Clone, Copy)]
enum Kind {
    Range(i64, i64),
    List([i64; 3]),
    NoRepeat(i64, i64),
    Double(i64, i64),
}

pub const EASY: &[Family] = &[
    Family { kind: Range(1, 3), first: &[9, 13, 17, 22, 26, 30], second: &[12, 16, 20, 24, 28] },
    Family { kind: Range(2, 5), first: &[16, 18, 20, 24, 26, 30], second: &[21, 22, 28, 29] },
    Family { kind: Range(1, 4), first: &[11, 14, 18, 22, 26, 29], second: &[15, 20, 25, 30] },
    Family { kind: Range(2, 3), first: &[19, 22, 23, 27, 28, 29], second: &[21, 25, 26, 30] },
    Family { kind: Range(1, 6), first: &[15, 18, 20, 24, 26, 30], second: &[21, 28] },
    Family { kind: Range(2, 4), first: &[14, 20, 22, 23, 27, 29], second: &[18, 19, 24, 25, 30] },
    Family { kind: Range(1, 2), first: &[10, 13, 16, 17, 20, 23], second: &[12, 15, 18, 21, 24] },
    Family { kind: Range(2, 6), first: &[18, 20, 22, 26, 28, 30], second: &[24, 25] },
    Family { kind: Range(1, 5), first: &[13, 16, 20, 22, 26, 29], second: &[18, 24, 30] },
    Family { kind: Range(3, 6), first: &[21, 22, 25, 26, 30], second: &[27, 28, 29] },
    Family { kind: Range(2, 7), first: &[20, 22, 23, 25, 26, 30], second: &[27, 28] },
];

pub const MEDIUM: &[Family] = &[
    Family { kind: List([1, 3, 4]), first: &[15, 18, 20, 22, 25, 27], second: &[16, 21, 23, 28] },
    Family { kind: NoRepeat(1, 5), first: &[14, 18, 22, 27, 30, 34], second: &[20, 26, 33] },
    Family { kind: List([2, 3, 5]), first: &[23, 26, 30, 33, 37, 40], second: &[28, 29, 35, 36] },
    Family { kind: List([1, 2, 6]), first: &[22, 26, 30, 33, 37, 40], second: &[28, 31, 35, 38] },
    Family { kind: Double(1, 4), first: &[11, 12, 14, 16, 18, 19], second: &[15, 20] },
    Family { kind: List([1, 4, 5]), first: &[17, 20, 22, 27, 29, 31], second: &[18, 24, 26, 32] },
    Family { kind: List([2, 4, 5]), first: &[24, 30, 32, 34, 38, 40], second: &[29, 35, 36] },
    Family { kind: NoRepeat(1, 3), first: &[19, 23, 25, 27, 31], second: &[20, 24, 28, 32] },
    Family { kind: List([1, 5, 6]), first: &[20, 21, 23, 28, 29, 30], second: &[22, 24, 26] },
    Family { kind: Double(2, 5), first: &[14, 18, 24, 29, 35, 40], second: &[25, 31, 37] },
    Family { kind: List([1, 2, 4]), first: &[11, 14, 16, 19, 20, 23], second: &[12, 15, 18, 21, 24] },
    Family { kind: List([2, 3, 7]), first: &[19, 24, 33, 34, 38, 39], second: &[21, 26, 31, 35, 36, 40] },
    Family { kind: NoRepeat(1, 6), first: &[15, 19, 25, 30, 36, 40], second: &[21, 28, 35] },
    Family { kind: List([1, 4, 6]), first: &[19, 24, 31, 33, 36, 39], second: &[20, 25, 30, 35, 37, 40] },
    Family { kind: List([2, 5, 7]), first: &[25, 30, 33, 34, 38, 40], second: &[32, 35, 36] },
    Family { kind: Double(1, 3), first: &[11, 12, 14, 16, 18, 19], second: &[15, 20] },
    Family { kind: List([1, 6, 7]), first: &[17, 23, 25, 30, 31, 33], second: &[24, 26, 28] },
    Family { kind: NoRepeat(2, 5), first: &[20, 27, 31, 34, 38, 40], second: &[29, 35, 36] },
    Family { kind: List([1, 3, 6]), first: &[25, 30, 33, 35], second: &[31, 36] },
    Family { kind: List([1, 2, 7]), first: &[11, 14, 17, 19, 22, 23], second: &[12, 15, 18, 21, 24] },
    Family { kind: NoRepeat(1, 4), first: &[11, 18, 22, 27, 31, 37], second: &[20, 25, 30, 35, 40] },
    Family { kind: List([1, 4, 7]), first: &[31, 35, 36, 39], second: &[32, 37, 40] },
    Family { kind: Double(2, 6), first: &[17, 23, 26, 32, 35, 39], second: &[20, 21, 30, 31, 40] },
];

impl Family {
    /// The rules that count from `base`, with the last safe number `way` above it.
    pub fn rules(&self, base: i64, way: i64, goal: Goal) -> Option<Rules> {
        let (steps, twist) = match self.kind {
            Range(min, max) => (Steps::range(min, max), None),
            List(steps) => (Steps::list(steps), None),
            NoRepeat(min, max) => (Steps::range(min, max), Some(Twist::NoRepeat)),
            Double(min, max) => (Steps::range(min, max), Some(Twist::Double)),
        };
        rules_with_way(steps.ok()?, Total::new(base), way, goal)?.with_twist(twist).ok()
    }
}
