//! What a position says about its own moves, and how a game is replayed and taken back.

use ngame::engine::{Finish, Forbidden, Goal, Played, Position, ReplayError, Step, Total};

use crate::brute::range;

pub fn step(size: i64) -> Step {
    Step::new(size).unwrap()
}

/// The position after adding each of `sizes`.
pub fn after(start: Position, sizes: &[i64]) -> Position {
    start.replay(sizes.iter().copied().map(step)).unwrap().position().unwrap()
}

fn worked_example() -> Position {
    Position::start(range(3, 5, 10, 30, Goal::Avoid))
}

#[test]
fn a_step_past_the_last_safe_number_is_legal_but_not_safe() {
    let position = after(worked_example(), &[5, 5, 5]);
    assert!(position.legal_steps().iter().eq([3, 4, 5].map(step)));
    assert!(position.safe_steps().eq([3, 4].map(step)));
    assert_eq!([5, 6].map(|size| position.check(step(size))), [Ok(()), Err(Forbidden::NotInRules)]);
}

#[test]
fn a_replay_says_where_it_went_wrong() {
    let start = worked_example();
    assert_eq!(start.replay([]), Ok(Played::On(start)));
    assert_eq!(start.replay([5, 5, 5, 4].map(step)), Ok(Played::Over(Finish::Cornered)));
    assert_eq!(start.replay([5, 5, 5, 4, 3].map(step)), Err(ReplayError::AlreadyOver { moves: 4 }));

    let position = Position::at(*start.rules(), Total::new(15)).unwrap();
    let illegal = ReplayError::Illegal { position, step: step(2), reason: Forbidden::NotInRules };
    assert_eq!(start.replay([5, 2, 3].map(step)), Err(illegal));
}
