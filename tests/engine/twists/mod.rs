//! The twists, checked against a search that works from the whole list of moves.

mod classics;
mod limits;
mod play;
mod search;

use ngame::engine::{Goal, Rules, Twist};

use crate::brute::range;

/// A game from 0 to `final_number`, which is to be reached with steps from 1 to `max`.
fn race(twist: Twist, max: i64, final_number: i64) -> Rules {
    range(1, max, 0, final_number, Goal::Reach).with_twist(Some(twist)).unwrap()
}
