//! The twists as their rules read, searched exhaustively, and the games to try them on.

use std::collections::HashMap;

use ngame::engine::{Goal, LIMIT, Position, Rules, Step, Steps, Total, Twist};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::position::after;

/// Every question is about a *history*: the steps played so far, oldest first.
pub struct Search {
    rules: Rules,
    steps: Vec<i64>,
    first_total: i64,
    /// Whether the player to move wins, by the total and by the moves that can still matter.
    known: HashMap<(i64, Vec<i64>), bool>,
}

impl Search {
    /// Searches the game that begins at `first_total`.
    pub fn new(rules: Rules, first_total: Total) -> Self {
        let steps = rules.steps().iter().map(Step::get).collect();
        Self { rules, steps, first_total: first_total.get(), known: HashMap::new() }
    }

    pub fn legal(&self, history: &[i64]) -> Vec<i64> {
        let is_legal = |step: &i64| match self.rules.twist().unwrap() {
            Twist::NoRepeat => history.last() != Some(step),
            Twist::Double => history.last().is_none_or(|last| *step <= 2 * last),
            Twist::Cards => history.iter().filter(|&played| played == step).count() < 4,
            other => panic!("the search does not know {other:?}"),
        };
        self.steps.iter().copied().filter(is_legal).collect()
    }

    pub fn safe(&self, history: &[i64]) -> Vec<i64> {
        let (total, end) = (self.total(history), self.rules.final_number().get());
        let is_safe =
            |step: &i64| total + step < end || (total + step == end && self.rules.goal() == Goal::Reach);
        self.legal(history).into_iter().filter(is_safe).collect()
    }

    pub fn winning(&mut self, history: &[i64]) -> Vec<i64> {
        self.safe(history).into_iter().filter(|&step| !self.mover_wins(&then(history, step))).collect()
    }

    pub fn total(&self, history: &[i64]) -> i64 {
        self.first_total + history.iter().sum::<i64>()
    }

    fn mover_wins(&mut self, history: &[i64]) -> bool {
        let mut relevant = match self.rules.twist() {
            Some(Twist::Cards) => history.to_vec(),
            _ => history.last().copied().into_iter().collect(),
        };
        relevant.sort_unstable();
        let key = (self.total(history), relevant);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = self.safe(history).into_iter().any(|step| !self.mover_wins(&then(history, step)));
        self.known.insert(key, wins);
        wins
    }
}

pub fn then(history: &[i64], step: i64) -> Vec<i64> {
    [history, &[step]].concat()
}

/// A whole game of random safe steps.
#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    pub steps: Vec<i64>,
}

impl Game {
    pub fn search(&self) -> Search {
        Search::new(self.rules, self.rules.base())
    }

    /// Each position of the game, with the steps that led to it.
    pub fn positions(&self) -> impl Iterator<Item = (Position, &[i64])> {
        let histories = (0..self.steps.len()).map(|moves| &self.steps[..moves]);
        histories.map(|history| (after(Position::start(self.rules), history), history))
    }
}

pub fn games() -> impl Strategy<Value = Game> {
    (small_rules(), prop::collection::vec(any::<Index>(), 60)).prop_map(|(rules, choices)| {
        let (search, mut steps) = (Search::new(rules, rules.base()), Vec::new());
        for choice in choices {
            let safe = search.safe(&steps);
            if !safe.is_empty() {
                steps.push(*choice.get(&safe));
            }
        }
        Game { rules, steps }
    })
}

/// Twisted rules small enough to search, anywhere on the number line.
pub fn small_rules() -> impl Strategy<Value = Rules> {
    let twist = select(&[Twist::NoRepeat, Twist::Double, Twist::Cards]);
    twist.prop_flat_map(|twist| {
        let most_steps = if twist == Twist::Cards { 6u8 } else { 15 };
        let ranges =
            (1..6i64, 0..most_steps).prop_map(|(min, more)| Steps::range(min, min + i64::from(more)));
        let lists = prop::collection::vec(1..14i64, 1..=6).prop_map(Steps::list);
        let base = prop_oneof![3 => -70..30i64, 1 => Just(-LIMIT), 1 => Just(LIMIT - 60)];
        let goal = select(&[Goal::Avoid, Goal::Reach]);
        (prop_oneof![ranges, lists], base, 1..=60i64, goal).prop_filter_map(
            "no game",
            move |(steps, base, span, goal)| {
                let plain = Rules::new(steps.ok()?, Total::new(base), Total::new(base + span), goal).ok()?;
                plain.with_twist(Some(twist)).ok()
            },
        )
    })
}
