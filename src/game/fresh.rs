//! Fresh rules for each game of a match, drawn so that calculation wins rather than memory.
//!
//! The steps are always a list, because a list has no formula. The numbers are small, so that a player can work
//! a game out within its clock.

use rand::{Rng, RngExt};

use super::{FEW_TURNS, choices_matter, gapped_list, way_for, with_steps};
use crate::engine::{Rules, Solver};

const LARGEST_STEP: i64 = 8;
/// The longest distance from the base to the last safe number.
const LONGEST_WAY: i64 = 40;

/// A list of three or four steps with gaps, 4 to 6 turns each, won by the starter half the time.
pub fn fresh_rules(rng: &mut impl Rng) -> Rules {
    // Decide first whether the starter should lose, because most rules favour the starter.
    let starter_loses: bool = rng.random();
    let fits_the_toss = |rules: &Rules| Solver::new(*rules).is_key(rules.base()) == starter_loses;
    let fits_in_the_head = |rules: &Rules| {
        way_for(*FEW_TURNS.start(), rules.steps()) < rules.way() && rules.way() <= LONGEST_WAY
    };
    loop {
        let drawn = gapped_list(3..=4, LARGEST_STEP, rng).and_then(|steps| with_steps(steps, FEW_TURNS, rng));
        if let Some(rules) = drawn.filter(fits_in_the_head).filter(fits_the_toss).filter(choices_matter) {
            return rules;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Step;
    use crate::testing::dice;
    use std::collections::HashSet;

    fn draws(count: usize) -> Vec<Rules> {
        let mut rng = dice();
        (0..count).map(|_| fresh_rules(&mut rng)).collect()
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
    fn every_draw_has_3_or_4_small_steps_with_gaps_and_4_to_6_average_turns_each() {
        for rules in draws(1_000) {
            let sizes = sizes(&rules);
            assert!(sizes.windows(2).any(|pair| pair[1] - pair[0] > 1), "{rules:?}");
            assert!((3..=4).contains(&sizes.len()) && sizes.iter().all(|&size| size <= 8), "{rules:?}");
            let (scaled_way, sum) = (rules.way() * rules.steps().count(), sizes.iter().sum::<i64>());
            assert!((8 * sum..=12 * sum).contains(&scaled_way) && rules.way() <= 40, "{rules:?}");
        }
    }

    /// A different base or goal makes the same game, so only the steps and the distance are compared.
    #[test]
    fn there_are_over_500_different_games() {
        let games: HashSet<_> = draws(2_000).iter().map(|rules| (*rules.steps(), rules.way())).collect();
        assert!(games.len() > 500, "{}", games.len());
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
        insta::with_settings!({ snapshot_path => "../../tests/fixtures", prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("fresh_rules", sample);
        });
    }
}
