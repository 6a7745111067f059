//! Fresh rules for each game of a match, drawn so that calculation wins rather than memory.
//!
//! The steps are always a list, because a list has no formula and there are too many lists to prepare for.

use rand::{Rng, RngExt};

use super::random::{choices_matter, gapped_list, with_steps};
use crate::engine::{Rules, Solver};

/// A list of three to five steps with gaps, 6 to 12 turns each, won by the starter half the time.
pub fn rules(rng: &mut impl Rng) -> Rules {
    // Decide first whether the starter should lose, because most rules favour the starter.
    let starter_loses: bool = rng.random();
    let fits_the_toss = |rules: &Rules| Solver::new(*rules).is_key(rules.base()) == starter_loses;
    loop {
        let drawn = gapped_list(3..=5, 16, rng).and_then(|steps| with_steps(steps, 7..=11, rng));
        if let Some(rules) = drawn.filter(fits_the_toss).filter(choices_matter) {
            return rules;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::Step;
    use crate::testing::dice;

    fn draws(count: usize) -> Vec<Rules> {
        let mut rng = dice();
        (0..count).map(|_| rules(&mut rng)).collect()
    }

    fn sizes(rules: &Rules) -> Vec<i64> {
        rules.steps().iter().map(Step::get).collect()
    }

    #[test]
    fn the_starter_wins_half_the_draws() {
        let won =
            draws(2_000).into_iter().filter(|&rules| Solver::new(rules).best_move(rules.base()).is_some());
        assert!((900..=1_100).contains(&won.count()));
    }

    #[test]
    fn every_draw_has_gaps_one_row_of_buttons_and_6_to_12_average_turns_each() {
        for rules in draws(1_000) {
            let sizes = sizes(&rules);
            assert!(sizes.len() <= 5 && sizes.windows(2).any(|pair| pair[1] - pair[0] > 1), "{rules:?}");
            let turns = rules.way() * rules.steps().count() / (2 * sizes.iter().sum::<i64>());
            assert!((6..12).contains(&turns), "{rules:?}");
        }
    }

    /// A different base or goal makes the same game, so only the steps and the distance are compared.
    #[test]
    fn games_and_even_step_lists_seldom_come_back() {
        let draws = draws(1_000);
        assert!(draws.iter().map(|rules| (rules.steps(), rules.way())).collect::<HashSet<_>>().len() > 980);
        assert!(draws.iter().map(Rules::steps).collect::<HashSet<_>>().len() > 800);
    }

    /// `tests/engine/` and the `arena` example can use only the engine's public API, so they play this sample
    /// instead of drawing rules.
    #[test]
    fn the_published_sample_is_what_is_drawn() {
        let line = |rules: &Rules| {
            let steps = sizes(rules).iter().map(i64::to_string).collect::<Vec<_>>().join(",");
            format!("{steps} {} {:?} {}\n", rules.base(), rules.goal(), rules.final_number())
        };
        let sample: String = draws(500).iter().map(line).collect();
        insta::with_settings!({ snapshot_path => "../../../tests/fixtures", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("fresh_rules", sample);
        });
    }
}
