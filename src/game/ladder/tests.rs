use std::collections::{HashMap, HashSet};
use std::iter;

use super::Level;
use crate::engine::{Computer, Goal, Position, Rules, Situation, Solver, Step, Steps, Twist};
use crate::game::fibonacci_parts;
use crate::testing::dice;
use crate::testing::outlook::Search;

const DRAWS: usize = 200;
const FIBONACCI: [i64; 7] = [1, 2, 3, 5, 8, 13, 21];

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
        let expected = match level.get() {
            1 | 2 | 21 | 26 => 0..=0,
            3 | 25 => DRAWS..=DRAWS,
            _ => 75..=125,
        };
        assert!(expected.contains(&won_by_going_second), "{level:?}: {won_by_going_second} of {DRAWS}");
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
        // The first three levels are short, and always won by the same start.
        let one_in = if level.get() <= 3 { 5 } else { 12 };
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
fn a_player_who_does_only_what_the_idea_says_wins_every_attempt() {
    for level in levels() {
        for rules in draws(level).into_iter().collect::<HashSet<_>>() {
            let (hard, start) = (Solver::new(rules), Position::start(rules));
            let goes_second = match level.get() {
                1 | 2 | 26 => false,
                3 | 25 => true,
                24 => FIBONACCI.contains(&rules.way()),
                level => is_key_by_idea(level, &rules, rules.way()),
            };
            let faced = if goes_second { after_hard(&hard, start).unwrap() } else { start };
            assert!(idea_wins(level.get(), &hard, faced), "{level:?}: {rules:?}");
        }
    }
}

/// Whether the idea gives a move, and every move that it allows goes on to beat Hard.
fn idea_wins(level: u8, hard: &Solver, position: Position) -> bool {
    let steps = steps_by_idea(level, &position);
    let wins =
        |&step: &Step| {
            position.is_safe(step)
                && position.play(step).unwrap().position().is_none_or(|left| {
                    after_hard(hard, left).is_some_and(|next| idea_wins(level, hard, next))
                })
        };
    !steps.is_empty() && steps.iter().all(wins)
}

/// The steps that the message `level-idea` tells a player to choose from.
fn steps_by_idea(level: u8, position: &Position) -> Vec<Step> {
    let (rules, room, legal) = (position.rules(), position.room(), position.legal_steps());
    let such_that = |fits: &dyn Fn(i64) -> bool| legal.iter().filter(|step| fits(step.get())).collect();
    let is_key = |room| room >= 0 && is_key_by_idea(level, rules, room);
    let to_key: Vec<Step> = such_that(&|step| is_key(room - step));
    match level {
        24 => such_that(&|step| step == last_fibonacci_part(room)),
        25 => vec![rules.steps().max()],
        _ if !to_key.is_empty() => to_key,
        21 => such_that(&|step| 2 * step == room % 4),
        22 => such_that(&|step| is_key(room - 2 * step)),
        23 => such_that(&|step| step == 1),
        26 => vec![legal.max()],
        _ => Vec::new(),
    }
}

/// Whether the message `level-idea` makes a key number of the total that is `room` below the last safe number.
fn is_key_by_idea(level: u8, rules: &Rules, room: i64) -> bool {
    let steps = rules.steps();
    let (min, gap) = (steps.min().get(), steps.min().get() + steps.max().get());
    match level {
        11..=13 | 15 => room % gap < min,
        16 => room % gap == rules.final_number().get() % min,
        17 => room % (steps.iter().nth_back(1).unwrap().get() + 1) == 0,
        18..=20 => {
            let mut marked = HashSet::new();
            for room in 0..=room {
                if !steps.iter().any(|step| marked.contains(&(room - step.get()))) {
                    marked.insert(room);
                }
            }
            marked.contains(&room)
        }
        22 => [0, 7].contains(&(room % 13)),
        23 => room % 5 == 0,
        _ => room % gap == 0,
    }
}

fn last_fibonacci_part(room: i64) -> i64 {
    let part = FIBONACCI.into_iter().rfind(|&part| part <= room).unwrap();
    if part == room { part } else { last_fibonacci_part(room - part) }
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
