//! Who wins from any total, and how. The proof is in `docs/strategy.md`.

use std::iter;
use std::ops::RangeInclusive;

use super::{Position, Rules, Step, Total};

/// Perfect knowledge of one rule set, from its base to its last safe number.
///
/// A *key number* is a total that leaves the next player lost under best play. For a range of
/// steps every answer takes constant time and memory, whatever the span. For a list,
/// [`Solver::new`] fills a table with an entry for each total.
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    method: Method,
}

/// Both methods work on a total's *room*: its distance to the last safe number.
#[derive(Clone, Debug)]
enum Method {
    /// A total is a key number exactly when `room % (min + max) < min`.
    Formula { min: i64, max: i64 },
    /// Whether the total with each room is a key number.
    Table(Vec<bool>),
}

impl Solver {
    /// Solves `rules`.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        let steps = rules.steps();
        let method = if steps.is_list() {
            Method::Table(table(&rules))
        } else {
            Method::Formula { min: steps.min().get(), max: steps.max().get() }
        };
        Self { rules, method }
    }

    /// The rules that were solved.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the player to move loses under best play.
    #[must_use]
    pub fn is_lost(&self, position: &Position) -> bool {
        self.is_key(position.total())
    }

    /// Whether `step` is legal in `position`, and wins under best play.
    #[must_use]
    pub fn wins_with(&self, position: &Position, step: Step) -> bool {
        position.is_safe(step) && self.is_key(position.total() + step)
    }

    /// The totals that the player to move can say and go on to win, as ascending ranges.
    #[must_use]
    pub fn winning_moves_from(&self, position: &Position) -> Vec<RangeInclusive<Total>> {
        let (total, steps) = (position.total(), position.legal_steps());
        if let Method::Formula { .. } = self.method {
            return self.key_runs(total + steps.min()..=total + steps.max()).collect();
        }
        let mut runs: Vec<RangeInclusive<Total>> = Vec::new();
        for next in self.winning_steps(position).map(|step| total + step) {
            match runs.last_mut() {
                Some(run) if run.end().offset(1) == next => *run = *run.start()..=next,
                _ => runs.push(next..=next),
            }
        }
        runs
    }

    /// The largest step that wins, unless the position is lost.
    #[must_use]
    pub fn best_step(&self, position: &Position) -> Option<Step> {
        let highest = *self.winning_moves_from(position).last()?.end();
        Step::new(position.total().distance_to(highest))
    }

    /// The winning steps, smallest first. This tries every safe step, so it is too slow for a wide range.
    pub(super) fn winning_steps(&self, position: &Position) -> impl Iterator<Item = Step> {
        position.safe_steps().filter(|&step| self.wins_with(position, step))
    }

    /// Whether whoever moves from `total` loses under best play.
    ///
    /// A total below the base or past the last safe number is not a key number.
    #[must_use]
    pub fn is_key(&self, total: Total) -> bool {
        self.room(total).is_some_and(|room| match &self.method {
            Method::Formula { min, max } => room % (min + max) < *min,
            Method::Table(keys) => usize::try_from(room).is_ok_and(|room| keys.get(room) == Some(&true)),
        })
    }

    /// The key numbers one step from `total`, as ascending ranges: the moves that win.
    #[must_use]
    pub fn winning_moves(&self, total: Total) -> Vec<RangeInclusive<Total>> {
        Position::at(self.rules, total).map(|position| self.winning_moves_from(&position)).unwrap_or_default()
    }

    /// The highest key number one step from `total`: the quickest way to win.
    #[must_use]
    pub fn best_move(&self, total: Total) -> Option<Total> {
        self.winning_moves(total).last().map(|run| *run.end())
    }

    /// The smallest key number at or above `total`.
    #[must_use]
    pub fn next_key(&self, total: Total) -> Option<Total> {
        let total = total.max(self.rules.base());
        let room = self.room(total)?;
        match self.method {
            Method::Formula { min, max } => Some(total.offset((room % (min + max) - (min - 1)).max(0))),
            Method::Table(_) => (0..=room).map(|ahead| total.offset(ahead)).find(|&key| self.is_key(key)),
        }
    }

    /// The runs of consecutive key numbers in `window`, cut to it, highest first.
    ///
    /// ```
    /// use ngame::engine::{Goal, Rules, Solver, Steps, Total};
    ///
    /// let rules = Rules::new(Steps::range(3, 5)?, Total::new(10), Total::new(30), Goal::Avoid)?;
    /// let solver = Solver::new(rules);
    /// let runs = solver.key_runs(rules.base()..=rules.last_safe());
    ///
    /// assert!(runs.map(|run| (run.start().get(), run.end().get())).eq([(27, 29), (19, 21), (11, 13)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key_runs(&self, window: RangeInclusive<Total>) -> impl Iterator<Item = RangeInclusive<Total>> {
        let floor = self.rules.base().max(*window.start());
        let first = self.run_between(floor, self.rules.last_safe().min(*window.end()));
        iter::successors(first, move |run| self.run_between(floor, run.start().offset(-1)))
    }

    /// The highest run of key numbers from `floor` to `ceiling`.
    fn run_between(&self, floor: Total, ceiling: Total) -> Option<RangeInclusive<Total>> {
        let room = self.room(ceiling)?;
        let run = match self.method {
            Method::Formula { min, max } => {
                let into_period = room % (min + max);
                let top = ceiling.offset(into_period - if into_period < min { 0 } else { min + max });
                top.offset(1 - min).max(floor)..=top.min(ceiling)
            }
            Method::Table(_) => {
                let downwards = (floor.get()..=ceiling.get()).rev().map(Total::new);
                let mut keys = downwards.skip_while(|&n| !self.is_key(n)).take_while(|&n| self.is_key(n));
                let top = keys.next()?;
                keys.last().unwrap_or(top)..=top
            }
        };
        (!run.is_empty()).then_some(run)
    }

    fn room(&self, total: Total) -> Option<i64> {
        let room = total.distance_to(self.rules.last_safe());
        (0..=self.rules.way()).contains(&room).then_some(room)
    }
}

/// Sieves from the end: every total that one step takes to a key number is not one itself.
fn table(rules: &Rules) -> Vec<bool> {
    let index = |distance| usize::try_from(distance).unwrap_or_default();
    let sizes: Vec<_> = rules.steps().iter().map(|step| index(step.get())).collect();
    let mut keys = vec![true; index(rules.way()) + 1];
    for room in 0..keys.len() {
        if keys[room] {
            for size in &sizes {
                if let Some(earlier) = keys.get_mut(room + size) {
                    *earlier = false;
                }
            }
        }
    }
    keys
}
