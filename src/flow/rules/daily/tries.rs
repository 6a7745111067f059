//! The tries at an easy or medium daily puzzle, which have the same steps and different distances.

use super::families::Family;
use super::{pick, scramble};
use crate::engine::{Goal, Played, Position, Rules, Solver, Total};
use crate::flow::Day;

const HIGHEST_BASE: i64 = 9;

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
