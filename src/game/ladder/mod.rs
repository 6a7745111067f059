//! The ladder: levels against Hard, each of which teaches one idea.

mod levels;
mod recipe;
#[cfg(test)]
mod tests;
mod twisted;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use self::levels::RECIPES;
use self::twisted::TWISTED;
use super::Setup;

/// A level of the ladder, from 1 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(26);
    /// Every attempt at this level needs **Go second**.
    const TEACHES_GOING_SECOND: Self = Self(3);

    pub fn new(number: u8) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// The level that moves a member up, given the last that they `passed`. At the top, it is the last level.
    pub fn due_after(passed: Option<Self>) -> Self {
        passed.map_or(Self::FIRST, |passed| passed.next().unwrap_or(passed))
    }

    /// Whether any attempt at this level needs **Go second**. The first two levels are won by moving first.
    pub const fn can_need_going_second(self) -> bool {
        self.0 >= Self::TEACHES_GOING_SECOND.0
    }

    /// Draws the rules for one attempt.
    pub fn draw(self, rng: &mut impl Rng) -> Setup {
        let index = usize::from(self.0 - 1);
        let starter_wins =
            !self.can_need_going_second() || (self != Self::TEACHES_GOING_SECOND && rng.random());
        Setup::without_preset(match RECIPES.get(index) {
            Some(recipe) => recipe.draw(starter_wins, self.most_luck(), rng),
            None => TWISTED[index - RECIPES.len()].draw(rng),
        })
    }

    /// The highest allowed chance of passing by random safe moves, with a coin toss for who starts.
    fn most_luck(self) -> f64 {
        if self.0 < 5 { 1.0 / 8.0 } else { 1.0 / 50.0 }
    }
}
