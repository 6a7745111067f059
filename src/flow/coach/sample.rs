//! A game that shows the winning method at work.

use super::pair_sum;
use crate::engine::{Hop, Position, Solver, Total};
use crate::flow::SeatNo;

/// How many of its last rounds a long game keeps.
const ROUNDS_KEPT: i64 = 24;

/// The hops from `start` to the end, in order. A long game over a range has its middle left out.
pub fn sample_game(solver: &Solver, start: Total) -> Vec<(SeatNo, Hop)> {
    let rules = *solver.rules();
    let mut hops: Vec<(SeatNo, Hop)> = Vec::new();
    let mut total = start;
    while let Some(position) = Position::at(rules, total) {
        let seat = SeatNo(u8::from(hops.len() % 2 == 1));
        let to = solver.best_move(total).unwrap_or_else(|| losing_try(&position, hops.len() / 2));
        hops.push((seat, Hop { from: total, to }));
        total = if hops.len() == 2 { skip_middle(solver, to) } else { to };
    }
    hops
}

/// The losing side varies its step, to show that none helps.
fn losing_try(position: &Position, round: usize) -> Total {
    let steps = position.rules().steps();
    let (least, most) = (steps.min(), position.largest_safe());
    match round % 3 {
        0 => position.total() + most,
        1 => position.total() + least,
        _ if steps.is_list() => {
            let middle = usize::try_from(position.safe_count() / 2).unwrap_or_default();
            position.total() + steps.iter().nth(middle).unwrap_or(least)
        }
        _ => position.total().offset(least.get().midpoint(most.get())),
    }
}

/// Skips whole rounds of `min + max`, which changes neither whose turn it is nor who wins.
fn skip_middle(solver: &Solver, total: Total) -> Total {
    let steps = solver.rules().steps();
    if steps.is_list() {
        return total;
    }
    let round = pair_sum(steps);
    let rounds_left = total.distance_to(solver.rules().last_safe()) / round;
    total.offset((rounds_left - ROUNDS_KEPT).max(0) * round)
}
