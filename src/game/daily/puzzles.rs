//! The rules of the daily puzzles.
//!
//! A date must give the same puzzles in every release. So no change here or in `hard` may alter the output,
//! and no random generator from a dependency is used.

use self::StepRule::{Double, List, NoRepeat, Range};
use crate::engine::{Difficulty, Goal, Played, Position, Rules, Solver, Steps, Total, Twist};
use crate::game::{Attempt, Day, Setup, rules_with_way};

const HIGHEST_BASE: i64 = 9;

/// One day's steps, and the distances to the last safe number at which they make a puzzle.
pub struct Family {
    kind: StepRule,
    /// The distances that are won by going first.
    pub first: &'static [i64],
    /// The distances that are won by going second.
    pub second: &'static [i64],
}

/// A range of steps, a list, or a range with a twist.
#[derive(Clone, Copy)]
enum StepRule {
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

/// The rules of one try. Tests check that every try of ten years has rules.
pub fn setup(day: Day, Attempt { difficulty, number }: Attempt) -> Option<Setup> {
    let families = match difficulty {
        Difficulty::Easy => EASY,
        Difficulty::Medium => MEDIUM,
        Difficulty::Hard => return super::hard::for_day(day),
    };
    for_day(families, day, number)?.pop().map(Setup::without_preset)
}

pub fn pick<T>(items: &[T], number: u64) -> Option<&T> {
    items.get(usize::try_from(number.checked_rem(items.len().try_into().ok()?)?).ok()?)
}

/// One output of Vigna's `SplitMix64`.
pub const fn scramble(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// The rules of the day's first `count` tries.
pub fn for_day(families: &[Family], day: Day, count: u8) -> Option<Vec<Rules>> {
    let number = day.0.unsigned_abs();
    let family = pick(families, number)?;
    let goal = if scramble(number) & 1 == 0 { Goal::Reach } else { Goal::Avoid };
    let mut tries = vec![family.rules(0, first_way(families, number)?, goal)?];
    for later in 1..count {
        tries.push(next_try(family, &tries, scramble(number.rotate_left(8) ^ u64::from(later)))?);
    }
    Some(tries)
}

/// The families take turns, one a day. Of each two turns that a family has, one is won by going first and
/// the other by going second, and each list of distances is used in order. So a first try cannot come back
/// before three turns have passed, which is 33 days for eleven families.
fn first_way(families: &[Family], number: u64) -> Option<i64> {
    let (family, count) = (pick(families, number)?, u64::try_from(families.len()).ok()?);
    let turn = number / count;
    // Both turns of a pair must see the same coin, so it is tossed for the day of the earlier one.
    let coin = scramble(number - turn % 2 * count) >> 1;
    pick(if (turn ^ coin) & 1 == 0 { family.first } else { family.second }, turn / 2).copied()
}

/// A try at a new distance, which saying what Hard said in an `earlier` try cannot win. A coin chooses which
/// start wins, unless only the other start has such a try.
pub fn next_try(family: &Family, earlier: &[Rules], chance: u64) -> Option<Rules> {
    let goal = earlier.first()?.goal();
    let known: Vec<_> = earlier.iter().map(|&rules| key_numbers(rules)).collect();
    let cannot_be_copied = |&rules: &Rules| {
        let solver = Solver::new(rules);
        !known.iter().any(|keys| is_won_by_saying(keys, &solver, Position::start(rules)))
    };
    let sides = if chance & 1 == 0 { [family.first, family.second] } else { [family.second, family.first] };
    sides.into_iter().find_map(|ways| {
        let mut ways = ways.to_vec();
        ways.retain(|&way| earlier.iter().all(|rules| rules.way() != way));
        ways.sort_by_key(|way| scramble(chance ^ way.unsigned_abs()));
        freshest_first(family, &ways, goal, &known.concat())?.into_iter().find(cannot_be_copied)
    })
}

/// The rules with each of these distances from each base. Those with the fewest `known` key numbers come
/// first, and among them those with the lowest base, so that most tries count from zero.
fn freshest_first(family: &Family, ways: &[i64], goal: Goal, known: &[Total]) -> Option<Vec<Rules>> {
    let mut candidates = Vec::new();
    for &way in ways {
        let keys = key_numbers(family.rules(0, way, goal)?);
        for base in 0..=HIGHEST_BASE {
            let shared = keys.iter().filter(|key| known.contains(&key.offset(base))).count();
            // Counted in whole thirds, because the key numbers of a step list can seldom all be new.
            candidates.push(((3 * shared).checked_div(keys.len())?, family.rules(base, way, goal)?));
        }
    }
    candidates.sort_by_key(|&(thirds_shared, rules)| (thirds_shared, rules.base()));
    Some(candidates.into_iter().map(|(_, rules)| rules).collect())
}

/// Whether the side that is winning could get within one move of the end by saying only these totals, against
/// at least one line of resistance.
fn is_won_by_saying(totals: &[Total], solver: &Solver, position: Position) -> bool {
    position.safe_steps().any(|step| {
        let Some(next) = position.play(step).ok().and_then(Played::position) else { return true };
        let keeps_win =
            solver.is_lost(&position) || (solver.is_lost(&next) && totals.contains(&next.total()));
        keeps_win && is_won_by_saying(totals, solver, next)
    })
}

fn key_numbers(rules: Rules) -> Vec<Total> {
    let solver = Solver::new(rules);
    (1..=rules.way()).map(|ahead| rules.base().offset(ahead)).filter(|&total| solver.is_key(total)).collect()
}
