//! Whether the player who calculates further wins.

use ngame::engine::{Goal, Solver};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::brute::range;
use crate::sparring::{DepthPlayer, fresh_rules};

/// The percentage of 4,000 matches of three, whose standard error is at most 0.8.
fn deep_wins(pool: &[Solver], depths: [i64; 2]) -> f64 {
    let [deep, shallow] = depths.map(|depth| DepthPlayer { depth, knows_formula: true });
    deep.win_rate(shallow, pool, 3, 4_000, &mut StdRng::seed_from_u64(8))
}

#[test]
fn on_fresh_rules_depth_8_beats_depth_4_in_at_least_94_percent_of_matches() {
    let rate = deep_wins(&fresh_rules().unwrap(), [8, 4]);
    assert!(rate >= 94.0, "{rate}%");
}

#[test]
fn on_fresh_rules_at_most_a_quarter_of_the_moves_are_blind() {
    let [deep, shallow] = [8, 4].map(|depth| DepthPlayer { depth, knows_formula: true });
    let share = deep.blind_share(shallow, &fresh_rules().unwrap(), 4_000, &mut StdRng::seed_from_u64(8));
    assert!(share <= 25.0, "{share}%");
}

/// With steps of 2 only, a game to 20 has ten moves, and depth 8 sees the end from the third.
#[test]
fn a_move_is_blind_while_the_room_is_more_than_depth_average_steps() {
    let player = DepthPlayer { depth: 8, knows_formula: false };
    let pool = [Solver::new(range(2, 2, 0, 20, Goal::Reach))];
    let share = player.blind_share(player, &pool, 10, &mut StdRng::seed_from_u64(8));
    assert!((share - 20.0).abs() < 1e-9, "{share}%");
}

#[test]
fn equals_split_fresh_rules_evenly() {
    let rate = deep_wins(&fresh_rules().unwrap(), [6, 6]);
    assert!((47.0..53.0).contains(&rate), "{rate}%");
}

#[test]
fn players_who_know_the_formula_split_21_evenly_whatever_their_depth() {
    for depths in [[8, 4], [12, 1]] {
        let rate = deep_wins(&[Solver::new(range(1, 3, 0, 21, Goal::Avoid))], depths);
        assert!((47.0..53.0).contains(&rate), "{depths:?}: {rate}%");
    }
}
