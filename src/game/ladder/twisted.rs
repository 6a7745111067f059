//! The last six levels, which teach the twists.
//!
//! Few distances make a fair game that a player who ignores the twist must lose, so each level lists its games.
//! The tests check every one of them by exhaustive search.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::Level;
use super::levels::RECIPES;
use crate::engine::Goal::{self, Avoid, Reach};
use crate::engine::Twist::{self, Cards, Double, NoRepeat};
use crate::engine::{Rules, Steps, Total};
use crate::game::{range_if_gapless, rules_with_way};

pub struct TwistedLevel {
    twist: Twist,
    goal: Goal,
    base: RangeInclusive<i64>,
    families: &'static [Family],
}

/// Some steps, and the distances to the last safe number that are won by going first, and by going second.
struct Family(&'static [i64], &'static [i64], &'static [i64]);

#[rustfmt::skip]
pub static TWISTED: [TwistedLevel; Level::LAST.get() as usize - RECIPES.len()] = [
    // 21 A step also blocks. With steps up to 3, 4, 6 or 8, the twist would not change who wins.
    TwistedLevel { twist: NoRepeat, goal: Reach, base: 0..=0, families: &[
        Family(&[1, 2, 3, 4, 5],             &[14, 15, 16, 17, 18, 21, 22, 24, 30], &[20, 26, 33]),
        Family(&[1, 2, 3, 4, 5, 6, 7],       &[15, 16, 18, 19, 20, 21, 24, 32],     &[17, 25, 34]),
        Family(&[1, 2, 3, 4, 5, 6, 7, 8, 9], &[19, 20, 21, 23, 30],                 &[22, 32]),
    ] },
    // 22 Note the winning steps of each total.
    TwistedLevel { twist: NoRepeat, goal: Avoid, base: 0..=0, families: &[
        Family(&[1, 3, 4],    &[24, 26, 27, 29],         &[25, 30, 35]),
        Family(&[1, 4, 5],    &[31, 32],                 &[30, 36]),
        Family(&[1, 3, 4, 5], &[17, 18, 20, 21, 22, 24], &[19, 26, 32]),
        Family(&[1, 3, 4, 6], &[23, 30],                 &[26, 33]),
    ] },
    // 23 A small step keeps the next one small.
    TwistedLevel { twist: Double, goal: Reach, base: 0..=0, families: &[
        Family(&[1, 2, 3],          &[12, 13, 14, 16, 17, 18, 24], &[15, 20, 25]),
        Family(&[1, 2, 3, 4, 5],    &[17, 18, 19, 20, 21, 22, 23], &[16, 24, 32]),
        Family(&[1, 2, 3, 4, 5, 6], &[17, 18, 19, 20, 21, 22, 28], &[16, 24, 32]),
    ] },
    // 24 Fibonacci numbers.
    TwistedLevel { twist: Double, goal: Reach, base: 0..=9, families: &[
        Family(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],         &[17, 18, 19, 20, 24, 26, 28, 32], &[21]),
        Family(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], &[18, 19, 20, 23, 25, 27, 29, 32], &[21]),
    ] },
    // 25 An answer can run out of cards.
    TwistedLevel { twist: Cards, goal: Reach, base: 0..=0, families: &[
        Family(&[1, 2, 3],       &[],           &[14, 18]),
        Family(&[1, 2, 4],       &[],           &[14]),
        Family(&[1, 2, 3, 4],    &[21, 22, 26], &[27]),
        Family(&[1, 2, 3, 5],    &[23, 27],     &[18, 22]),
        Family(&[1, 2, 3, 4, 5], &[25, 26, 27], &[15, 21]),
    ] },
    // 26 The cards must last for the whole plan.
    TwistedLevel { twist: Cards, goal: Avoid, base: 0..=0, families: &[
        Family(&[1, 2, 3, 5],       &[31, 32, 35],     &[26, 28, 30]),
        Family(&[2, 3, 4, 5],       &[],               &[30, 37]),
        Family(&[1, 2, 3, 4, 5],    &[31, 32, 33, 34], &[37]),
        Family(&[1, 2, 3, 4, 5, 6], &[30, 31, 37],     &[29, 36, 38]),
    ] },
];

impl TwistedLevel {
    pub fn draw(&self, rng: &mut impl Rng) -> Rules {
        // This loop ends at once: the tests check that every listed game makes valid rules.
        loop {
            let (starter_wins, base) = (rng.random(), Total::new(rng.random_range(self.base.clone())));
            if let Some(rules) = self.games(starter_wins, base).flatten().choose(rng) {
                return rules;
            }
        }
    }

    /// Each listed game that the starter wins, or each that the starter loses, counted from `base`.
    pub(super) fn games(&self, starter_wins: bool, base: Total) -> impl Iterator<Item = Option<Rules>> {
        self.families.iter().flat_map(move |&Family(sizes, first, second)| {
            let ways = if starter_wins { first } else { second };
            ways.iter().map(move |&way| self.rules(sizes, base, way))
        })
    }

    fn rules(&self, sizes: &[i64], base: Total, way: i64) -> Option<Rules> {
        let steps = range_if_gapless(Steps::list(sizes.iter().copied()).ok()?);
        rules_with_way(steps, base, way, self.goal)?.with_twist(Some(self.twist)).ok()
    }
}
