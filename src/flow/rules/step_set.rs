//! The steps of a game, in the form in which two games are compared.

use std::fmt;

use super::shapes::{range_if_gapless, written_list};
use crate::engine::{Rules, Step, Steps};

/// Steps in a canonical form. Games with equal step sets share their pattern of key numbers, so help with one
/// is help with all.
///
/// Steps that are too large to be played are left out, a common factor is divided out, and a list with no gaps
/// is a range. So `2,4,6`, and `1,2,3,99` in a game to 21, both equal the range from 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepSet(Steps);

impl StepSet {
    pub fn of(rules: &Rules) -> Self {
        Self::within(rules.steps(), rules.way())
    }

    /// The step set of a game whose last safe number is `way` above its base.
    pub fn within(steps: &Steps, way: i64) -> Self {
        let (min, playable) = (steps.min().get(), steps.count_within(way));
        let reduced = match (playable, steps.is_list()) {
            (1, _) => Steps::range(1, 1),
            (_, false) => Steps::range(min, min + playable - 1),
            (_, true) => {
                let sizes = steps.iter().map(Step::get).take_while(|&size| size <= way);
                let factor = (1..=min).rfind(|factor| sizes.clone().all(|size| size % factor == 0));
                Steps::list(sizes.map(|size| size / factor.unwrap_or(1)))
            }
        };
        Self(range_if_gapless(reduced.unwrap_or(*steps)))
    }
}

/// `1-3` or `1,3,4`, which is how it is stored.
impl fmt::Display for StepSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match written_list(&self.0) {
            Some(list) => f.write_str(&list),
            None => write!(f, "{}-{}", self.0.min(), self.0.max()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::LIMIT;

    #[test]
    fn a_common_factor_and_steps_that_cannot_be_played_make_no_difference() {
        let list = |text: &str, way| StepSet::within(&text.parse().unwrap(), way).to_string();
        assert_eq!(
            [list("1,2,3", 20), list("3,6,9", 49), list("1,2,3,99", 23), list("2,4,6,99", 40)],
            ["1-3"; 4]
        );
        assert_eq!(
            [list("2,6,8", 40), list("1,3,4,21", 20), list("1,3,4,20", 20)],
            ["1,3,4", "1,3,4", "1,3,4,20"]
        );

        let range = |min, max, way| StepSet::within(&Steps::range(min, max).unwrap(), way).to_string();
        assert_eq!([range(2, 4, 20), range(2, LIMIT, 9), range(LIMIT, LIMIT, LIMIT)], ["2-4", "2-9", "1-1"]);
    }
}
