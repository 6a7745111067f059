use ngame::engine::{
    Computer, Difficulty, Goal, LIMIT, Personality, Position, Rules, Situation, Solver, Step, Total,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::brute::{Brute, range, seeded, small_rules};
use crate::sparring::win_rate;

fn positions(rules: Rules) -> impl Iterator<Item = Position> {
    (0..).map_while(move |ahead| Position::at(rules, rules.base().offset(ahead)))
}

pub fn everyone(rng: &mut StdRng) -> Vec<Computer> {
    Personality::all(rng).into_iter().map(Computer::Medium).chain([Computer::Easy, Computer::Hard]).collect()
}

/// 10,000 games have a standard error of half a point, so two points is four of them.
#[test]
fn each_level_wins_hundred_as_often_as_in_the_original_game() {
    let solver = Solver::new(range(1, 10, 0, 100, Goal::Reach));
    let mut rng = StdRng::seed_from_u64(100);
    let originals = [57.6, 31.7, 31.6, 59.1, 26.4, 36.0, 37.0, 23.6];
    for (index, original) in originals.into_iter().enumerate() {
        let rate = win_rate(&solver, |rng| everyone(rng)[index], 0.8, 10_000, &mut rng);
        assert!((rate - original).abs() < 2.0, "level {index} wins {rate}%, not {original}%");
    }
    assert!(win_rate(&solver, |_| Computer::Hard, 0.8, 10_000, &mut rng) > 92.0);
}

#[test]
fn medium_draws_every_personality() {
    let mut rng = StdRng::seed_from_u64(7);
    let drawn: std::collections::HashSet<_> =
        (0..500).map(|_| Computer::new(Difficulty::Medium, &mut rng)).collect();
    // Five without a stock, and two with each stock from one to five.
    assert_eq!(drawn.len(), 5 + 2 * 5);
}

#[test]
fn a_lost_hard_takes_the_largest_step_only_far_from_the_end() {
    let rules = range(4, 9, 0, 100, Goal::Reach);
    let step_from = |total| {
        let situation = Situation::new(Position::at(rules, Total::new(total)).unwrap(), None, 0);
        Computer::Hard.choose(&Solver::new(rules), situation, &mut StdRng::seed_from_u64(0)).get()
    };
    assert_eq!([74, 73, 72, 87].map(step_from), [9, 9, 4, 4]);
}

#[test]
fn every_level_moves_in_the_widest_game() {
    let mut rng = StdRng::seed_from_u64(15);
    let rules = range(1, LIMIT, -LIMIT, LIMIT, Goal::Reach);
    let start = Position::start(rules);
    for mut computer in everyone(&mut rng) {
        assert!(start.is_safe(computer.choose(
            &Solver::new(rules),
            Situation::new(start, None, 0),
            &mut rng
        )));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn hard_never_lets_a_win_go(rules in small_rules()) {
        let (solver, brute, mut rng) = (Solver::new(rules), Brute::new(&rules), StdRng::seed_from_u64(0));
        for position in positions(rules) {
            let step = Computer::Hard.choose(&solver, Situation::new(position, None, 0), &mut rng);
            let winners = brute.winning_moves(position.total().get());
            prop_assert!(winners.is_empty() || winners.contains(&(position.total() + step).get()));
        }
    }

    #[test]
    fn nobody_passes_the_last_safe_number(rules in small_rules(), seed: u64, last_step in 1..30i64) {
        let (solver, mut rng) = (Solver::new(rules), StdRng::seed_from_u64(seed));
        for mut computer in everyone(&mut rng) {
            for (position, own_moves) in positions(rules).zip(0..) {
                let situation = Situation::new(position, Step::new(last_step), own_moves);
                prop_assert!(position.is_safe(computer.choose(&solver, situation, &mut rng)));
            }
        }
    }

    #[test]
    fn easy_takes_a_win_in_one_move(rules in small_rules(), seed: u64) {
        let (solver, mut rng) = (Solver::new(rules), StdRng::seed_from_u64(seed));
        for position in positions(rules) {
            let ends = |step| position.is_safe(step) && Position::at(rules, position.total() + step).is_none();
            let step = Computer::Easy.choose(&solver, Situation::new(position, None, 0), &mut rng);
            prop_assert_eq!(ends(step), rules.steps().iter().any(ends));
        }
    }
}
