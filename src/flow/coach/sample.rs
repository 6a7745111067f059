//! A game that shows the winning method at work.

use super::pair_sum;
use crate::engine::{Hop, Position, Solver, Total};
use crate::flow::SeatNo;

/// How many rounds are kept at the end of a long game.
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

/// The losing side varies its step, to show that no step would save it.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Goal, Rules, Steps};

    fn sample(steps: Steps, end: i64) -> Vec<(SeatNo, Hop)> {
        let rules = Rules::new(steps, Total::new(0), Total::new(end), Goal::Reach).unwrap();
        sample_game(&Solver::new(rules), rules.base())
    }

    fn steps_by(seat: SeatNo, hops: &[(SeatNo, Hop)]) -> Vec<i64> {
        hops.iter().filter(|(mover, _)| *mover == seat).map(|(_, hop)| hop.from.distance_to(hop.to)).collect()
    }

    #[test]
    fn the_loser_tries_the_largest_step_the_smallest_and_a_middle_one_in_turn() {
        let hops = sample(Steps::range(1, 5).unwrap(), 26);
        assert_eq!(steps_by(SeatNo::FIRST, &hops), [2, 1, 5, 3, 1]);
        assert_eq!(steps_by(SeatNo::SECOND, &hops), [5, 1, 3, 5]);

        let hops = sample(Steps::list([1, 2, 7]).unwrap(), 30);
        assert_eq!(steps_by(SeatNo::FIRST, &hops)[..4], [7, 1, 2, 7]);
    }

    #[test]
    fn a_long_game_keeps_its_first_round_and_its_last_24() {
        let hops = sample(Steps::range(1, 3).unwrap(), 1_000);
        assert_eq!(hops.len(), 2 * 25);
        assert_eq!([hops[1].1.to, hops[2].1.from, hops[49].1.to], [4, 904, 1_000].map(Total::new));
    }
}
