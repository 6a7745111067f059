//! The game as the rules read, searched exhaustively, and the rule sets to try it on.

use std::collections::HashMap;

use ngame::engine::{Goal, LIMIT, Rules, Steps, Total};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub struct Brute {
    steps: Vec<i64>,
    final_number: i64,
    reach: bool,
    known: HashMap<i64, bool>,
}

impl Brute {
    pub fn new(rules: &Rules) -> Self {
        let mut brute = Self {
            steps: rules.steps().iter().map(ngame::engine::Step::get).collect(),
            final_number: rules.final_number().get(),
            reach: rules.goal() == Goal::Reach,
            known: HashMap::new(),
        };
        for total in (rules.base().get()..=brute.final_number).rev() {
            let wins = !brute.winning_moves(total).is_empty();
            brute.known.insert(total, wins);
        }
        brute
    }

    /// Whether the player who has just said `total` goes on to win.
    pub fn saying_wins(&self, total: i64) -> bool {
        if total >= self.final_number {
            return self.reach && total == self.final_number;
        }
        !self.known[&total]
    }

    pub fn winning_moves(&self, total: i64) -> Vec<i64> {
        self.steps.iter().map(|step| total + step).filter(|&next| self.saying_wins(next)).collect()
    }
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn range(min: i64, max: i64, base: i64, final_number: i64, goal: Goal) -> Rules {
    Rules::new(Steps::range(min, max).unwrap(), Total::new(base), Total::new(final_number), goal).unwrap()
}

/// Rules small enough to search, anywhere on the number line.
pub fn small_rules() -> impl Strategy<Value = Rules> {
    let ranges = (1..15i64, 0..15i64).prop_map(|(min, more)| Steps::range(min, min + more).unwrap());
    let lists = prop::collection::vec(1..30i64, 1..7).prop_map(|items| Steps::list(items).unwrap());
    let base = prop_oneof![-200..200i64, Just(-LIMIT), Just(LIMIT - 300)];
    let goal = prop_oneof![Just(Goal::Avoid), Just(Goal::Reach)];
    (prop_oneof![ranges, lists], base, 1..=300i64, goal)
        .prop_filter_map("no game", |(steps, base, span, goal)| {
            Rules::new(steps, Total::new(base), Total::new(base + span), goal).ok()
        })
}
