//! The published results of three classic games, and what a player is told in them.

use std::iter;

use ngame::engine::{Finish, Forbidden, Goal, Memory, Played, Position, Rules, Solver, Step, Total, Twist};

use super::race;
use crate::brute::range;
use crate::position::{after, step};

fn winning_steps(rules: Rules, history: &[i64]) -> Vec<i64> {
    let (solver, position) = (Solver::new(rules), after(Position::start(rules), history));
    position.safe_steps().filter(|&step| solver.wins_with(&position, step)).map(Step::get).collect()
}

#[test]
fn the_37_game_is_won_only_by_starting_with_4() {
    assert_eq!(winning_steps(race(Twist::NoRepeat, 5, 37), &[]), [4]);
}

#[test]
fn the_31_game_is_won_by_starting_with_1_2_or_5() {
    assert_eq!(winning_steps(race(Twist::Cards, 6, 31), &[]), [1, 2, 5]);
}

/// With unlimited cards, 3, 10, 17 and 24 would be key numbers.
#[test]
fn the_31_game_beats_a_player_who_follows_the_key_numbers() {
    let rules = race(Twist::Cards, 6, 31);
    let position = after(Position::start(rules), &[3, 4, 3, 4, 3, 4, 3, 4]);
    assert_eq!(position.total(), Total::new(28));
    assert_eq!(position.check(step(3)), Err(Forbidden::NoCardLeft));
    assert!(Solver::new(rules).is_lost(&position));
}

/// The smallest term when `number` is written as a sum of Fibonacci numbers with no two neighbours.
fn smallest_zeckendorf_term(number: i64) -> i64 {
    let fibonacci = iter::successors(Some((1, 2)), |&(this, next)| Some((next, this + next)));
    let largest = fibonacci.map(|(this, _)| this).take_while(|&this| this <= number).last().unwrap();
    if largest == number { number } else { smallest_zeckendorf_term(number - largest) }
}

#[test]
fn fibonacci_nim_is_won_exactly_when_the_smallest_zeckendorf_term_is_legal() {
    let rules = race(Twist::Double, 1_000, 1_000);
    let solver = Solver::new(rules);
    for room in 1..1_000 {
        let term = smallest_zeckendorf_term(room);
        for last in 1..=1_000 - room {
            let position = after(Position::at(rules, Total::new(1_000 - room - last)).unwrap(), &[last]);
            assert_eq!(solver.is_lost(&position), term > 2 * last, "room {room} after {last}");
            assert_eq!(solver.wins_with(&position, step(term)), term <= 2 * last, "room {room} after {last}");
        }
    }
}

#[test]
fn fibonacci_nim_is_lost_for_the_starter_exactly_at_the_fibonacci_numbers() {
    let lost = (2..=150).filter(|&pile| winning_steps(race(Twist::Double, pile - 1, pile), &[]).is_empty());
    assert!(lost.eq([2, 3, 5, 8, 13, 21, 34, 55, 89, 144]));
    assert_eq!(winning_steps(race(Twist::Double, 15, 16), &[]), [3]);
}

#[test]
fn an_illegal_step_is_told_why() {
    let position = after(Position::start(race(Twist::NoRepeat, 5, 37)), &[4]);
    assert_eq!(position.check(step(4)), Err(Forbidden::Repeated));
    assert_eq!(position.check(step(6)), Err(Forbidden::NotInRules));

    let position = after(Position::start(race(Twist::Double, 15, 16)), &[3]);
    assert_eq!(position.check(step(6)), Ok(()));
    assert_eq!(position.check(step(7)), Err(Forbidden::MoreThanDouble { last: step(3), most: step(6) }));
}

#[test]
fn a_player_whose_only_safe_step_is_forbidden_is_cornered() {
    let position = Position::at(race(Twist::NoRepeat, 5, 37), Total::new(35)).unwrap();
    assert_eq!(position.play(step(1)), Ok(Played::Over(Finish::Cornered)));
}

#[test]
fn a_game_can_use_every_card() {
    let start = Position::start(race(Twist::Cards, 2, 12));
    assert_eq!(start.replay([1, 1, 1, 1, 2, 2, 2, 2].map(step)), Ok(Played::Over(Finish::Landed)));
}

#[test]
fn only_a_game_of_cards_has_cards_left() {
    let left = after(Position::start(race(Twist::Cards, 3, 20)), &[1, 3, 1, 1, 1]).cards_left();
    assert_eq!(left, Some(vec![(step(1), 0), (step(2), 4), (step(3), 3)]));
    assert_eq!(Position::start(race(Twist::Double, 3, 20)).cards_left(), None);
}

/// Databases hold these numbers, so they must never change.
#[test]
fn a_memory_has_its_documented_number() {
    let number = |twist| after(Position::start(race(twist, 6, 31)), &[1, 2, 1, 2, 3]).memory().get();
    assert_eq!([Twist::NoRepeat, Twist::Double, Twist::Cards].map(number), [3, 3, 2 + 2 * 5 + 25]);
}

#[test]
fn a_memory_that_no_game_could_have_is_refused() {
    let resumes =
        |rules, total, number| Position::resume(rules, Total::new(total), Memory::new(number)).is_some();
    let plain = range(1, 5, 0, 37, Goal::Reach);
    assert_eq!([0, 1].map(|number| resumes(plain, 10, number)), [true, false]);

    let no_repeat = race(Twist::NoRepeat, 5, 37);
    assert_eq!([5, 6].map(|number| resumes(no_repeat, 10, number)), [true, false]);
    assert_eq!([5, 4].map(|total| resumes(no_repeat, total, 5)), [true, false]);

    let cards = race(Twist::Cards, 2, 12);
    assert_eq!([20, 25].map(|number| resumes(cards, 8, number)), [true, false]);
    assert!(!resumes(cards, 7, 20));
}
