//! A game that shows the winning method at work.

use super::pair_sum;
use crate::engine::{Hop, Played, Position, Solver, Step};
use crate::flow::SeatNo;

/// How many rounds are kept at the end of a long game.
const ROUNDS_KEPT: i64 = 24;

/// The hops from `start` to the end, in order. A long game over a range has its middle left out.
pub fn sample_game(solver: &Solver, start: Position) -> Vec<(SeatNo, Hop)> {
    let mut hops: Vec<(SeatNo, Hop)> = Vec::new();
    let mut next = Some(start);
    while let Some(position) = next {
        let (seat, from) = (SeatNo(u8::from(hops.len() % 2 == 1)), position.total());
        let step = solver.best_step(&position).unwrap_or_else(|| losing_try(&position, hops.len() / 2));
        hops.push((seat, Hop { from, to: from + step }));
        next = position.play(step).ok().and_then(Played::position);
        if hops.len() == 2 {
            next = next.and_then(skip_middle);
        }
    }
    hops
}

/// The losing side varies its step, to show that no step would save it.
fn losing_try(position: &Position, round: usize) -> Step {
    let steps = position.legal_steps();
    let (least, most) = (steps.min(), position.largest_safe());
    let middle = if steps.is_list() {
        steps.iter().nth(usize::try_from(position.safe_count() / 2).unwrap_or_default())
    } else {
        Step::new(least.get().midpoint(most.get()))
    };
    [most, least, middle.unwrap_or(least)][round % 3]
}

/// Skips whole rounds of `min + max`, which changes neither whose turn it is nor who wins.
fn skip_middle(position: Position) -> Option<Position> {
    let rules = *position.rules();
    if rules.steps().is_list() || !rules.total_decides() {
        return Some(position);
    }
    let round = pair_sum(rules.steps());
    let rounds_left = position.room() / round;
    Position::at(rules, position.total().offset((rounds_left - ROUNDS_KEPT).max(0) * round))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Goal, Rules, Steps, Total};

    fn sample(steps: Steps, end: i64) -> Vec<(SeatNo, Hop)> {
        let rules = Rules::new(steps, Total::new(0), Total::new(end), Goal::Reach).unwrap();
        sample_game(&Solver::new(rules), Position::start(rules))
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
