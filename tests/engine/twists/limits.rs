//! Each limit of a twist, from both sides.

use ngame::engine::{Goal, LIMIT, Position, Rules, Solver, Total, Twist, TwistError};

use crate::brute::range;
use crate::position::{after, step};

fn twisted(twist: Twist, min: i64, max: i64, span: i64) -> Result<Rules, TwistError> {
    range(min, max, -10, span - 10, Goal::Reach).with_twist(Some(twist))
}

#[test]
fn every_twist_covers_at_most_1000() {
    for twist in [Twist::NoRepeat, Twist::Double, Twist::Cards] {
        assert!(twisted(twist, 50, 55, 1_000).is_ok());
        assert_eq!(twisted(twist, 50, 55, 1_001), Err(TwistError::TooLong { span: 1_001, most: 1_000 }));
    }
}

#[test]
fn no_repeat_takes_2_to_15_steps() {
    let up_to = |max| twisted(Twist::NoRepeat, 1, max, 30).map(drop);
    assert_eq!([2, 15].map(up_to), [Ok(()); 2]);
    assert_eq!(up_to(1), Err(TwistError::TooFewSteps { count: 1, fewest: 2 }));
    assert_eq!(up_to(16), Err(TwistError::TooManySteps { count: 16, most: 15 }));
}

#[test]
fn double_takes_steps_up_to_1000() {
    let up_to = |max| twisted(Twist::Double, 1, max, 30).map(drop);
    assert_eq!(up_to(1_000), Ok(()));
    assert_eq!(up_to(1_001), Err(TwistError::StepTooLarge { step: step(1_001), most: step(1_000) }));
}

#[test]
fn cards_takes_6_steps_whose_cards_reach_the_final_number() {
    let cards = |max, span| twisted(Twist::Cards, 1, max, span).map(drop);
    assert_eq!(cards(6, 84), Ok(()));
    let (final_number, furthest) = (Total::new(75), Total::new(74));
    assert_eq!(cards(6, 85), Err(TwistError::CardsFallShort { final_number, furthest }));
    assert_eq!(cards(7, 30), Err(TwistError::TooManySteps { count: 7, most: 6 }));
    assert_eq!(cards(LIMIT, 30), Err(TwistError::TooManySteps { count: LIMIT, most: 6 }));
}

#[test]
fn a_range_may_end_above_the_largest_step_of_a_list() {
    for twist in [Twist::NoRepeat, Twist::Cards] {
        let rules = twisted(twist, 998, 1_003, 1_000).unwrap();
        let start = Position::start(rules);
        assert_eq!(start.legal_steps(), *rules.steps());
        assert_eq!(Solver::new(rules).best_step(&start), Some(step(1_000)));
    }
}

#[test]
fn a_cornered_player_still_has_legal_steps() {
    let position = after(Position::start(twisted(Twist::NoRepeat, 1, 3, 6).unwrap()), &[1, 3]);
    assert_eq!(position.play(step(1)).unwrap().position(), None);
    assert!(position.legal_steps_after(step(1)).unwrap().iter().eq([2, 3].map(step)));
    assert_eq!(position.legal_steps_after(step(3)), None);
}

#[test]
fn a_twist_can_be_taken_off_again() {
    let rules = twisted(Twist::Double, 1, 5, 30).unwrap();
    let plain = rules.with_twist(None).unwrap();
    assert_eq!(plain, range(1, 5, -10, 20, Goal::Reach));
    assert_eq!([rules, plain].map(|rules| rules.total_decides()), [false, true]);
}

/// Every live game holds one of each.
#[test]
fn rules_and_positions_stay_small() {
    assert!(size_of::<Rules>() <= 52 && size_of::<Position>() <= 64);
}
