//! Key numbers as they read in a sentence, and the pattern that they make.

use std::ops::RangeInclusive;

use crate::engine::{Solver, Steps, Total};
use crate::view::words;

type Run = RangeInclusive<Total>;

/// The characters that a row of key numbers may take: about three lines on a phone.
const ROW: usize = 100;
/// Commas already sit inside long numbers.
const SEPARATOR: &str = " · ";

/// `13`, `27, 28 or 29`, or `anything from 31 to 40`. Of many scattered numbers, the first three.
pub fn choice(runs: &[Run]) -> String {
    match runs {
        [run] if run.start().distance_to(*run.end()) >= 3 => {
            format!("anything from {} to {}", words::total(*run.start()), words::total(*run.end()))
        }
        _ => {
            let numbers = runs.iter().flat_map(|run| run.start().get()..=run.end().get());
            words::list(numbers.take(3).map(words::number), "or")
        }
    }
}

/// The key numbers from the end back to `floor`, as many as fit a row.
pub fn downwards(solver: &Solver, floor: Total) -> String {
    row(solver.key_runs(floor..=solver.rules().last_safe()))
}

/// The key numbers from `floor` on, as many as fit a row.
pub fn upwards(solver: &Solver, floor: Total) -> String {
    let (rules, end) = (solver.rules(), solver.rules().last_safe());
    let run_from = |total: Total| {
        let first = solver.next_key(total)?;
        // No run is longer than the smallest step, which would lead from one key number to another.
        solver.key_runs(first..=end.min(first + rules.steps().min())).last()
    };
    row(std::iter::successors(run_from(floor), |run| run_from(run.end().offset(1))))
}

fn row(runs: impl Iterator<Item = Run>) -> String {
    let mut text = String::new();
    for item in runs.map(|run| span(&run)) {
        if !text.is_empty() {
            text.push_str(SEPARATOR);
            if text.chars().count() + item.chars().count() > ROW {
                return text + "…";
            }
        }
        text.push_str(&item);
    }
    text
}

fn span(run: &Run) -> String {
    let (first, last) = (words::total(*run.start()), words::total(*run.end()));
    match run.start().get() {
        _ if first == last => first,
        0.. => format!("{first}–{last}"),
        _ => format!("{first} to {last}"),
    }
}

/// What two steps from a range can always be made to add up to.
pub fn pair(steps: &Steps) -> i64 {
    steps.min().get() + steps.max().get()
}

/// How the key numbers of a step list repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub period: i64,
    /// The highest total that follows it. Above that, the end of the game may disturb it.
    pub top: Total,
}

impl Pattern {
    /// The shortest pattern that shows twice over between the base and the end, and is sure to go on.
    ///
    /// Whether a total is a key number depends only on those up to a largest step above it, so a
    /// repeat of that length repeats for ever. A shorter one may be chance.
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
