//! Glicko-2 ratings.

use serde::{Deserialize, Serialize};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// A rating with a deviation above this is provisional. The leaderboard's index has this number too.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// What one duel did to a rating, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

impl Rating {
    pub const NEWCOMER: Self = Self { value: 1_500.0, deviation: 350.0, volatility: 0.06 };

    /// The rating after one rating period. Each result is an opponent's rating, and whether that opponent
    /// lost.
    ///
    /// Every duel is a period of its own, so that its board can show what it changed.
    pub fn after(self, results: &[(Self, bool)]) -> Self {
        let outcome = |won| if won { Outcomes::WIN } else { Outcomes::LOSS };
        let results: Vec<_> = results.iter().map(|&(other, won)| (other.glicko(), outcome(won))).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.glicko(), &results, &Glicko2Config::new());
        Self { value: rating, deviation, volatility }
    }

    #[expect(clippy::cast_possible_truncation, reason = "ratings stay within a few thousand")]
    pub const fn points(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// Orders ratings from the worst to the best. Every established rating is above every provisional one.
    pub fn rank(self) -> (bool, i32) {
        (!self.is_provisional(), self.points())
    }

    pub fn change_to(self, after: Self) -> RatingChange {
        RatingChange { before: self.points(), after: after.points(), provisional: after.is_provisional() }
    }

    const fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Mark Glickman, "Example of the Glicko-2 system". The paper rounds as it goes.
    #[test]
    fn the_worked_example_of_the_glicko_2_paper_is_reproduced() {
        let rating = |value, deviation| Rating { value, deviation, volatility: 0.06 };
        let results =
            [(rating(1_400.0, 30.0), true), (rating(1_550.0, 100.0), false), (rating(1_700.0, 300.0), false)];
        let after = rating(1_500.0, 200.0).after(&results);

        assert!((after.value - 1_464.06).abs() < 0.015, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.059_99).abs() < 0.000_01, "{after:?}");
    }
}
