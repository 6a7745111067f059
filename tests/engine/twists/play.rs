//! Positions, the solver, the computer and the review, along random games of every twist.

use ngame::engine::{
    Computer, Finish, Goal, Hop, Memory, Played, Position, Review, Situation, Solver, Step, Total, Verdict,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::search::{Search, games, small_rules, then};
use crate::brute::seeded;
use crate::computer::everyone;
use crate::position::step;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_position_offers_exactly_the_legal_steps(game in games()) {
        let search = game.search();
        for (position, history) in game.positions() {
            let (legal, safe) = (search.legal(history), search.safe(history));
            prop_assert_eq!(&position.legal_steps().iter().map(Step::get).collect::<Vec<_>>(), &legal);
            prop_assert_eq!(&position.safe_steps().map(Step::get).collect::<Vec<_>>(), &safe);
            prop_assert_eq!(Some(&position.largest_safe().get()), safe.last());
            for size in 1..=20 {
                let lands = search.total(history) + size == game.rules.final_number().get();
                let finish = match position.play(step(size)) {
                    Ok(Played::Over(finish)) => Ok(Some(finish)),
                    played => played.map(|_| None).map_err(drop),
                };
                let truth = match () {
                    () if !legal.contains(&size) => Err(()),
                    () if !safe.contains(&size) => Ok(Some(Finish::Overshot)),
                    () if lands && game.rules.goal() == Goal::Reach => Ok(Some(Finish::Landed)),
                    () => Ok(search.safe(&then(history, size)).is_empty().then_some(Finish::Cornered)),
                };
                prop_assert_eq!(finish, truth);
            }
        }
    }

    #[test]
    fn the_solver_agrees_with_search(game in games()) {
        let (solver, mut search) = (Solver::new(game.rules), game.search());
        for (position, history) in game.positions() {
            let winning = search.winning(history);
            let runs = solver.winning_moves_from(&position);
            let totals = runs.iter().flat_map(|run| run.start().get()..=run.end().get());
            prop_assert_eq!(&totals.map(|total| total - position.total().get()).collect::<Vec<_>>(), &winning);
            prop_assert_eq!(solver.is_lost(&position), winning.is_empty());
            for size in 1..=20 {
                prop_assert_eq!(solver.wins_with(&position, step(size)), winning.contains(&size));
            }
        }
    }

    #[test]
    fn a_bare_total_means_a_game_that_begins_there(rules in small_rules(), ahead in 0..60i64) {
        let (solver, total) = (Solver::new(rules), rules.base().offset(ahead % (rules.way() + 1)));
        let winning = Search::new(rules, total).winning(&[]);
        prop_assert_eq!(solver.is_key(total), winning.is_empty());
        prop_assert_eq!(solver.best_move(total), winning.last().map(|&size| total.offset(size)));
    }

    #[test]
    fn hard_keeps_every_win_and_otherwise_leaves_the_fewest_winning_replies(game in games()) {
        let (solver, mut search, mut rng) = (Solver::new(game.rules), game.search(), StdRng::seed_from_u64(0));
        for (position, history) in game.positions() {
            let chosen = Computer::Hard.choose(&solver, Situation::new(position, None, 0), &mut rng).get();
            // A winning step is one that leaves no winning reply, so one measure covers both cases.
            let safe = search.safe(history);
            let mut replies = |size| search.winning(&then(history, size)).len();
            prop_assert!(safe.contains(&chosen));
            prop_assert_eq!(Some(replies(chosen)), safe.into_iter().map(replies).min());
        }
    }

    #[test]
    fn every_level_plays_safe_steps_and_easy_takes_a_win_in_one(game in games(), seed: u64) {
        let (solver, search, mut rng) = (Solver::new(game.rules), game.search(), StdRng::seed_from_u64(seed));
        let mut computers = everyone(&mut rng);
        for ((position, history), own_moves) in game.positions().zip(0..) {
            let situation = Situation::new(position, history.last().copied().map(step), own_moves);
            let safe = search.safe(history);
            for computer in &mut computers {
                prop_assert!(safe.contains(&computer.choose(&solver, situation, &mut rng).get()));
            }
            let ends = |size| search.safe(&then(history, size)).is_empty();
            let chosen = Computer::Easy.choose(&solver, situation, &mut rng).get();
            prop_assert_eq!(ends(chosen), safe.into_iter().any(ends));
        }
    }

    #[test]
    fn every_verdict_is_true_from_any_starting_position(game in games(), skipped in 0..4usize) {
        let (solver, mut search) = (Solver::new(game.rules), game.search());
        let moves: Vec<_> = game.positions().zip(&game.steps).skip(skipped % game.steps.len()).collect();
        let hops = moves.iter().map(|&((at, _), &size)| Hop { from: at.total(), to: at.total().offset(size) });
        let ((start, earlier), _) = moves[0];
        let review =
            if earlier.is_empty() { Review::new(&solver, hops) } else { Review::starting_from(&solver, start, hops) };

        prop_assert_eq!(review.judgements().len(), moves.len());
        for (judgement, ((_, history), size)) in review.judgements().iter().zip(moves) {
            let winning = search.winning(history);
            let truth = match (winning.is_empty(), winning.contains(size)) {
                (true, _) => Verdict::WasLost,
                (_, true) => Verdict::KeptWin,
                (_, false) => Verdict::ThrewWin,
            };
            prop_assert_eq!(judgement.verdict, truth);
            prop_assert_eq!(judgement.mattered, (1..search.legal(history).len()).contains(&winning.len()));
        }
    }

    #[test]
    fn a_position_is_resumed_from_its_total_and_one_number(game in games()) {
        for (position, _) in game.positions() {
            let stored = Memory::new(position.memory().get());
            prop_assert_eq!(Position::resume(game.rules, position.total(), stored), Some(position));
        }
    }

    #[test]
    fn any_stored_numbers_are_refused_or_make_a_playable_position(
        rules in small_rules(), ahead in -2..62i64, number in prop_oneof![0..20u16, 0..700u16, any::<u16>()],
    ) {
        let (solver, memory) = (Solver::new(rules), Memory::new(number));
        for total in [rules.base().offset(ahead), Total::new(i64::MIN), Total::new(i64::MAX)] {
            if let Some(position) = Position::resume(rules, total, memory) {
                prop_assert!(position.is_safe(position.largest_safe()));
                prop_assert_eq!(solver.is_lost(&position), solver.best_step(&position).is_none());
            }
        }
    }
}
