//! What a level leaves to chance, and how one attempt is drawn from it.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use crate::engine::{Computer, Goal, Rules, Situation, Steps, Total};
use crate::game::{Prospects, rules_with_way, way_for};

/// Every way to win must take this many of the player's turns.
const TURNS: RangeInclusive<i64> = 3..=12;

pub struct Recipe {
    pub steps: StepChoice,
    pub goal: Goal,
    pub base: RangeInclusive<i64>,
    /// The length of the game, in turns for each player if both take steps of average size.
    pub length: RangeInclusive<i64>,
    pub landing: Landing,
}

pub enum StepChoice {
    /// A range of steps. Its smallest step is drawn from the first field, and its largest from the second.
    Range(RangeInclusive<i64>, RangeInclusive<i64>),
    OneOf(&'static [&'static [i64]]),
}

/// Whether the winner lands on the last safe number or stops short of it, when they make each pair of steps
/// add up to the smallest step plus the largest.
#[derive(Clone, Copy)]
pub enum Landing {
    Exact,
    Short,
    Either,
}

impl Recipe {
    /// Draws rules that random safe moves win with a chance of at most `most_luck`, given a coin toss for who
    /// starts.
    pub fn draw(&self, starter_wins: bool, most_luck: f64, rng: &mut impl Rng) -> Rules {
        let is_fair = |prospects: &Prospects| {
            prospects.mover_wins == starter_wins
                && prospects.wins_in(&TURNS)
                && prospects.luck / 2.0 <= most_luck
        };
        // This loop ends: the tests check that every recipe has such rules, whichever player is to win.
        loop {
            if let Some(rules) = self.try_draw(is_fair, rng) {
                return rules;
            }
        }
    }

    fn try_draw(&self, is_fair: impl Fn(&Prospects) -> bool, rng: &mut impl Rng) -> Option<Rules> {
        let steps = self.steps.draw(rng)?;
        let ways = way_for(*self.length.start(), &steps)..=way_for(*self.length.end(), &steps);
        let prospects = Prospects::by_room(steps, *ways.end(), |solver, lost| {
            Computer::Hard.choose(solver, Situation::new(lost, None, 0), rng)
        })?;
        let (way, _) = (0..)
            .zip(prospects)
            .filter(|(way, prospects)| {
                ways.contains(way) && self.landing.fits(&steps, *way) && is_fair(prospects)
            })
            .choose(rng)?;
        let base = Total::new(rng.random_range(self.base.clone()));
        rules_with_way(steps, base, way, self.goal)
    }
}

impl StepChoice {
    fn draw(&self, rng: &mut impl Rng) -> Option<Steps> {
        match self {
            Self::Range(min, max) => {
                Steps::range(rng.random_range(min.clone()), rng.random_range(max.clone())).ok()
            }
            Self::OneOf(lists) => Steps::list(lists.choose(rng)?.iter().copied()).ok(),
        }
    }
}

impl Landing {
    fn fits(self, steps: &Steps, way: i64) -> bool {
        let (min, max) = (steps.min().get(), steps.max().get());
        let rest = way % (min + max);
        let exact = rest == 0 || (min..=max).contains(&rest);
        match self {
            Self::Exact => exact,
            Self::Short => !exact,
            Self::Either => true,
        }
    }
}
