use std::collections::{HashMap, HashSet};
use std::iter;

use super::Level;
use super::twisted::TWISTED;
use crate::engine::{Computer, Goal, Position, Rules, Situation, Solver, Step, Steps, Total, Twist};
use crate::game::fibonacci_parts;
use crate::testing::dice;
use crate::testing::outlook::Search;

const DRAWS: usize = 200;

fn levels() -> impl Iterator<Item = Level> {
    iter::successors(Some(Level::FIRST), |level| level.next())
}

fn draws(level: Level) -> Vec<Rules> {
    let mut rng = dice();
    (0..DRAWS).map(|_| level.draw(&mut rng).rules).collect()
}

#[test]
fn the_levels_run_from_1_to_26() {
    assert!(levels().map(Level::get).eq(1..=26));
    assert_eq!([0, 1, 26, 27].map(Level::new), [None, Some(Level::FIRST), Some(Level::LAST), None]);
}

#[test]
fn every_attempt_is_won_by_one_start_in_3_to_12_turns_and_seldom_by_luck() {
    for level in levels() {
        let most_luck = if level.get() < 5 { 0.125 } else { 0.02 };
        let (mut won_by_going_second, mut searches) = (0, HashMap::new());
        for rules in draws(level) {
            let search = searches.entry(rules).or_insert_with(|| Search::new(rules));
            won_by_going_second += usize::from(!fair_game_is_won_by_starter(search, rules, most_luck));
        }
        assert!((80..=120).contains(&won_by_going_second), "{level:?}: {won_by_going_second} of {DRAWS}");
    }
}

/// Asserts that the rules meet the conditions of every level, and says whether going first wins.
fn fair_game_is_won_by_starter(search: &mut Search, rules: Rules, most_luck: f64) -> bool {
    let start = Position::start(rules);
    let (first, second) = (search.player_to_move(start), search.hard_to_move(start));
    let about = format!("{rules:?}: {first:?} or {second:?}");

    assert_ne!(first.turns.is_empty(), second.turns.is_empty(), "{about}");
    assert!(first.turns.union(&second.turns).all(|turns| (3..=12).contains(turns)), "{about}");
    assert!(first.luck.midpoint(second.luck) <= most_luck, "{about}");
    assert!(rules.steps().count() <= 15, "{about}");
    second.turns.is_empty()
}

#[test]
fn the_next_attempt_is_seldom_the_same_game() {
    for level in levels() {
        let draws = draws(level);
        let equal_pairs =
            draws.iter().flat_map(|one| draws.iter().filter(move |&other| one == other)).count();
        // Level 1 has only a dozen games that are short enough for a beginner.
        let one_in = if level == Level::FIRST { 8 } else { 12 };
        assert!(equal_pairs * one_in < DRAWS * DRAWS, "{level:?}: {equal_pairs}");
    }
}

#[test]
fn every_draw_shows_the_idea_of_its_level() {
    for level in levels() {
        for rules in draws(level) {
            let shows = if level.get() <= 20 { shows_idea } else { shows_twist };
            assert!(shows(level, &rules), "{level:?}: {rules:?}");
        }
    }
}

#[test]
fn every_listed_game_is_fair_and_a_player_who_ignores_its_twist_loses_it() {
    for listed in &TWISTED {
        for starter_wins in [true, false] {
            for rules in listed.games(starter_wins, Total::new(0)).map(Option::unwrap) {
                let (hard, plain) = (Solver::new(rules), Solver::new(rules.with_twist(None).unwrap()));
                let start = Position::start(rules);
                assert_eq!(
                    fair_game_is_won_by_starter(&mut Search::new(rules), rules, 0.02),
                    starter_wins,
                    "{rules:?}"
                );
                let faced = if plain.is_key(rules.base()) { after_hard(&hard, start) } else { Some(start) };
                assert!(!faced.is_some_and(|faced| ignoring_can_win(&hard, &plain, faced)), "{rules:?}");
            }
        }
    }
}

/// Whether Hard can be beaten by going to a key number of the `plain` game whenever that is legal, and by
/// making the luckiest move otherwise.
fn ignoring_can_win(hard: &Solver, plain: &Solver, position: Position) -> bool {
    let to_key = |step: &Step| plain.is_key(position.total() + *step);
    let has_key = position.safe_steps().any(|step| to_key(&step));
    let mut tried = position.safe_steps().filter(|step| !has_key || to_key(step));
    tried.any(|step| {
        let Some(left) = position.play(step).unwrap().position() else { return true };
        after_hard(hard, left).is_some_and(|next| ignoring_can_win(hard, plain, next))
    })
}

/// The position after Hard's move, unless that move wins.
fn after_hard(hard: &Solver, position: Position) -> Option<Position> {
    let step = Computer::Hard.choose(hard, Situation::new(position, None, 0), &mut dice());
    position.play(step).unwrap().position()
}

fn shows_twist(level: Level, rules: &Rules) -> bool {
    let is_fibonacci = fibonacci_parts(&Position::start(*rules)).is_some();
    let twist = match level.get() {
        21 | 22 => Twist::NoRepeat,
        23 | 24 => Twist::Double,
        _ => Twist::Cards,
    };
    rules.twist() == Some(twist) && rules.way() <= 40 && is_fibonacci == (level.get() == 24)
}

fn shows_idea(level: Level, rules: &Rules) -> bool {
    let (steps, base, end) = (rules.steps(), rules.base().get(), rules.final_number().get());
    let (min, max, reach) = (steps.min().get(), steps.max().get(), rules.goal() == Goal::Reach);
    let opening = Step::new(rules.way() % (min + max));
    let lands = opening.is_none_or(|step| steps.contains(step));
    let keys = keys_by_room(rules, *steps);
    let gaps: HashSet<_> = keys.split_inclusive(|&key| key).skip(1).take(3).map(<[_]>::len).collect();
    let repeats_from = |room: usize| (1..=12).any(|period| keys[room..].starts_with(&keys[room + period..]));
    steps.is_list() == (level.get() >= 16)
        && match level.get() {
            1 => (min, max, base) == (1, 2, 0) && reach,
            2..=4 => (min, base) == (1, 0) && reach,
            5 | 6 => (min, base) == (1, 0) && !reach,
            7 => min == 1 && base > 0 && reach,
            8 => min == 1 && base < 0 && end > 0 && reach,
            9 => min == 1 && end < 0 && !reach,
            10 => min > 1 && reach && lands,
            11 => min == 2 && reach && !lands,
            12 => min > 2 && reach && !lands,
            13 => min > 1 && !reach,
            14 => (min, max) == (1, 9) && base >= 100_000 && reach,
            15 => min >= 20,
            16 => min > 1 && steps.iter().zip(1..).all(|(step, times)| step.get() == min * times),
            17 => {
                max > steps.count()
                    && keys == keys_by_room(rules, Steps::range(1, steps.count() - 1).unwrap())
            }
            18 => gaps.len() > 1,
            19 => repeats_from(0),
            _ => !repeats_from(0) && repeats_from(10),
        }
}

/// Whether each total is a key number under these steps, from the last safe number down to the base.
fn keys_by_room(rules: &Rules, steps: Steps) -> Vec<bool> {
    let solver = Solver::new(Rules::new(steps, rules.base(), rules.final_number(), rules.goal()).unwrap());
    (0..=rules.way()).map(|room| solver.is_key(rules.last_safe().offset(-room))).collect()
}
