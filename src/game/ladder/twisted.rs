//! The last six levels, which teach the twists.
//!
//! A short idea wins only some games with a twist, so each level lists the games that its idea wins.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Level;
use super::levels::RECIPES;
use crate::engine::Goal::{self, Avoid, Reach};
use crate::engine::Twist::{self, Cards, Double, NoRepeat};
use crate::engine::{Rules, Steps, Total};
use crate::game::rules_with_way;

const BASES: RangeInclusive<i64> = 0..=9;

pub struct TwistedLevel(Twist, Goal, &'static [Family]);

/// A range of steps, and distances from the base to the last safe number.
struct Family(RangeInclusive<i64>, &'static [i64]);

#[rustfmt::skip]
pub static TWISTED: [TwistedLevel; Level::LAST.get() as usize - RECIPES.len()] = [
    // 21 Half of a forbidden step blocks the answer.
    TwistedLevel(NoRepeat, Reach, &[Family(1..=3, &[21, 25, 29, 33])]),
    // 22 Blocking moves the key numbers.
    TwistedLevel(NoRepeat, Avoid, &[Family(1..=5, &[17, 20, 22, 26, 30, 33])]),
    // 23 A small step keeps the next one small.
    TwistedLevel(Double,   Reach, &[Family(1..=3, &[15, 18, 20, 24]), Family(1..=4, &[17, 20, 22, 25])]),
    // 24 Fibonacci numbers. Only 21 needs going second, so it has a family to itself.
    TwistedLevel(Double,   Reach, &[Family(1..=13, &[18, 19, 20, 24, 26, 28, 32]), Family(1..=13, &[21])]),
    // 25 The computer's answer runs out of cards.
    TwistedLevel(Cards,    Reach, &[Family(2..=4, &[26]), Family(2..=5, &[30]), Family(1..=6, &[29])]),
    // 26 The player's own answer runs out too.
    TwistedLevel(Cards,    Avoid, &[Family(1..=4, &[24, 29, 34]), Family(1..=5, &[35])]),
];

impl TwistedLevel {
    pub fn draw(&self, rng: &mut impl Rng) -> Rules {
        // This loop ends at once, since every listed game makes valid rules.
        loop {
            if let Some(rules) = self.try_draw(rng) {
                return rules;
            }
        }
    }

    fn try_draw(&self, rng: &mut impl Rng) -> Option<Rules> {
        let &Self(twist, goal, families) = self;
        let Family(steps, ways) = families.choose(rng)?;
        let steps = Steps::range(*steps.start(), *steps.end()).ok()?;
        let base = Total::new(rng.random_range(BASES));
        rules_with_way(steps, base, *ways.choose(rng)?, goal)?.with_twist(Some(twist)).ok()
    }
}
