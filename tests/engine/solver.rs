use ngame::engine::{Goal, LIMIT, Position, Rules, Solver, Steps, Total};
use proptest::prelude::*;

use crate::brute::{Brute, range, seeded, small_rules};

fn assert_agrees_with_search(rules: Rules) {
    let (solver, brute) = (Solver::new(rules), Brute::new(&rules));
    let totals = rules.base().get()..=rules.last_safe().get();
    let keys: Vec<_> = totals.clone().filter(|&total| brute.saying_wins(total)).collect();
    for n in totals {
        let total = Total::new(n);
        let runs = solver.winning_moves(total);
        let moves: Vec<_> = runs.iter().flat_map(|run| run.start().get()..=run.end().get()).collect();
        assert_eq!(moves, brute.winning_moves(n), "{rules:?} at {n}");
        assert!(runs.windows(2).all(|pair| pair[0].end().offset(1) < *pair[1].start()), "{runs:?}");
        assert_eq!(solver.is_key(total), brute.saying_wins(n), "{rules:?} at {n}");
        assert_eq!(solver.next_key(total).map(Total::get), keys.iter().copied().find(|&key| key >= n));
        if let Some(position) = Position::at(rules, total) {
            assert_eq!(solver.is_lost(&position), moves.is_empty());
            assert_eq!(solver.best_step(&position).map(|step| n + step.get()), moves.last().copied());
        }
    }
}

#[test]
fn every_small_range_agrees_with_search() {
    for goal in [Goal::Avoid, Goal::Reach] {
        for min in 1..=9 {
            for max in min..=12 {
                for span in min + 1..=50 {
                    assert_agrees_with_search(range(min, max, -7, span - 7, goal));
                }
            }
        }
    }
}

#[test]
fn every_list_of_steps_up_to_eight_agrees_with_search() {
    for goal in [Goal::Avoid, Goal::Reach] {
        for chosen in 1..256 {
            let steps = Steps::list((1..=8).filter(|step| chosen >> (step - 1) & 1 == 1)).unwrap();
            assert_agrees_with_search(Rules::new(steps, Total::new(0), Total::new(70), goal).unwrap());
        }
    }
}

#[test]
fn a_span_of_1998_agrees_with_search() {
    assert_agrees_with_search(range(1, 3, -999, 999, Goal::Avoid));
}

#[test]
fn the_widest_game_is_answered_without_a_table() {
    let solver = Solver::new(range(1, 2, -LIMIT, LIMIT, Goal::Reach));
    // 2 × 10¹⁵ leaves 2 when divided by 3.
    assert_eq!(solver.best_move(Total::new(-LIMIT)), Some(Total::new(2 - LIMIT)));

    let solver = Solver::new(range(LIMIT - 1, LIMIT, -LIMIT, LIMIT, Goal::Avoid));
    assert!(solver.is_key(Total::new(-LIMIT)));
}

#[test]
fn totals_outside_the_game_have_no_answer() {
    let list = Rules::new(Steps::list([2, 5]).unwrap(), Total::new(10), Total::new(30), Goal::Avoid).unwrap();
    for solver in [range(3, 5, 10, 30, Goal::Avoid), list].map(Solver::new) {
        for total in [i64::MIN, 9, 30, i64::MAX].map(Total::new) {
            assert!(!solver.is_key(total));
            assert_eq!(solver.winning_moves(total), []);
            assert_eq!(solver.key_runs(total..=total).count(), 0);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_rules_agree_with_search(rules in small_rules()) {
        assert_agrees_with_search(rules);
    }

    #[test]
    fn runs_hold_exactly_the_key_numbers_of_a_window(rules in small_rules(), from in -5..300i64, width in 0..80i64) {
        let (solver, brute) = (Solver::new(rules), Brute::new(&rules));
        let (low, high) = (rules.base().offset(from), rules.base().offset(from + width));
        let runs = solver.key_runs(low..=high);
        let found: Vec<_> = runs.flat_map(|run| (run.start().get()..=run.end().get()).rev()).collect();
        let inside = low.max(rules.base()).get()..=high.min(rules.last_safe()).get();
        prop_assert_eq!(found, inside.rev().filter(|&n| brute.saying_wins(n)).collect::<Vec<_>>());
    }

    #[test]
    fn huge_ranges_reach_a_key_number_from_every_other_total(
        min in 1..LIMIT / 2, more in 0..LIMIT / 2, total in -LIMIT..LIMIT,
    ) {
        let solver = Solver::new(range(min, min + more, -LIMIT, LIMIT, Goal::Avoid));
        let total = Total::new(total);
        match solver.best_move(total) {
            Some(key) => {
                prop_assert!(solver.is_key(key) && !solver.is_key(total));
                prop_assert!((min..=min + more).contains(&total.distance_to(key)));
            }
            None => prop_assert!(solver.is_key(total)),
        }
    }
}
