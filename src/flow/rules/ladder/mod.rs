//! The ladder: twenty levels against Hard, each of which teaches one idea.

mod levels;
mod recipe;
#[cfg(test)]
mod tests;

use rand::Rng;

use self::levels::RECIPES;
use crate::flow::Setup;

/// A level of the ladder, from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(20);

    pub fn new(number: u8) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// Draws the rules for one attempt. In half of all draws, the player can win only by going second.
    pub fn draw(self, rng: &mut impl Rng) -> Setup {
        let rules = RECIPES[usize::from(self.0 - 1)].draw(self.most_luck(), rng);
        Setup::without_preset(rules)
    }

    /// The highest allowed chance of passing by random safe moves, with a coin toss for who starts.
    fn most_luck(self) -> f64 {
        if self.0 < 5 { 1.0 / 8.0 } else { 1.0 / 50.0 }
    }
}
