//! Who wins from any position, and how. The proof is in `docs/strategy.md`.

use std::iter;
use std::ops::RangeInclusive;

use super::tables::Table;
use super::{Memory, Position, Rules, Step, Total};

/// Perfect knowledge of one rule set, from its base to its last safe number.
///
/// A *key number* is a total that leaves the next player lost under best play. For a range of
/// steps with no twist, every answer takes constant time and memory, whatever the span. For a list
/// or a twist, [`Solver::new`] fills a table.
///
/// The calls that take a [`Position`] are right for every game. The position must have the rules
/// that were solved.
///
/// # Totals under a twist
///
/// Under a twist, each call that takes a [`Total`] is about a game that begins at that total, as
/// [`Position::at`] is. A key number is then a total at which it loses to *start*. Saying one in the
/// middle of a game need not win, and a winning move need not go to one. Under
/// [`Twist::Cards`](super::Twist::Cards), each question about a game that begins above the base
/// fills a new table, so it is quicker to solve rules that have that base.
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
    /// The answer is looked up.
    Table(Table),
}

impl Solver {
    /// Solves `rules`.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        let steps = rules.steps();
        let method = if steps.is_list() || rules.twist().is_some() {
            Method::Table(Table::new(&rules))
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
        self.is_lost_at(position.total(), position.memory())
    }

    /// Whether `step` is legal in `position`, and wins under best play.
    #[must_use]
    pub fn wins_with(&self, position: &Position, step: Step) -> bool {
        position.is_safe(step)
            && self.is_lost_at(position.total() + step, position.memory().after(position.rules(), step))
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
        self.is_lost_at(total, Memory::EMPTY)
    }

    /// The totals that win for whoever moves from `total`, as ascending ranges.
    ///
    /// With no twist, these are the key numbers one step away.
    #[must_use]
    pub fn winning_moves(&self, total: Total) -> Vec<RangeInclusive<Total>> {
        Position::at(self.rules, total).map(|position| self.winning_moves_from(&position)).unwrap_or_default()
    }

    /// The highest of the [winning moves](Self::winning_moves) from `total`.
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

    fn is_lost_at(&self, total: Total, memory: Memory) -> bool {
        self.room(total).is_some_and(|room| match &self.method {
            Method::Formula { min, max } => room % (min + max) < *min,
            Method::Table(table) => table.is_lost(&self.rules, room, memory),
        })
    }

    /// The distance from `total` to the last safe number, unless `total` is outside the game.
    fn room(&self, total: Total) -> Option<i64> {
        let room = total.distance_to(self.rules.last_safe());
        (0..=self.rules.way()).contains(&room).then_some(room)
    }
}
