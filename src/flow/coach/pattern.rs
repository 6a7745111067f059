//! The pattern that key numbers make.

use std::ops::RangeInclusive;

use crate::engine::{Solver, Steps, Total};

/// The smallest step plus the largest. With a range, any step has a reply that makes the two add up to this.
pub fn pair_sum(steps: &Steps) -> i64 {
    steps.min().get() + steps.max().get()
}

/// How the key numbers of a step list repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub period: i64,
    /// The highest total that follows the pattern. Closer to the end of the game, the pattern may not hold.
    pub top: Total,
}

impl Pattern {
    /// The shortest pattern that appears at least twice between the base and the end, and is sure to
    /// continue.
    ///
    /// Whether a total is a key number depends only on the totals at most one largest step above it. So a
    /// pattern that repeats over that distance repeats for ever, while a shorter repeat may be chance.
    pub fn of(solver: &Solver) -> Option<Self> {
        let rules = solver.rules();
        let keys: Vec<_> = (0..=rules.way()).map(|ahead| solver.is_key(rules.base().offset(ahead))).collect();
        (1..keys.len()).zip(1..).find_map(|(shift, period)| {
            let repeated = keys.iter().zip(&keys[shift..]).take_while(|(low, high)| low == high).count();
            let repeated = i64::try_from(repeated).ok()?;
            let top = rules.base().offset(repeated + period - 1);
            (repeated >= period.max(rules.steps().max().get())).then_some(Self { period, top })
        })
    }
}

/// The runs of key numbers from `floor` to the end, lowest first.
pub fn key_runs_from(solver: &Solver, floor: Total) -> impl Iterator<Item = RangeInclusive<Total>> {
    let (rules, end) = (solver.rules(), solver.rules().last_safe());
    let run_from = move |total: Total| {
        let first = solver.next_key(total)?;
        // No run is longer than the smallest step, because no step leads from one key number to another.
        solver.key_runs(first..=end.min(first + rules.steps().min())).last()
    };
    std::iter::successors(run_from(floor), move |run| run_from(run.end().offset(1)))
}
