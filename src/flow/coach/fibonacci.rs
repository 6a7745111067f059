//! Fibonacci Nim, which Zeckendorf's theorem solves.

use std::iter;

use crate::engine::{Position, Twist};

/// The room as a sum of Fibonacci numbers, each the largest that fits, if that sum solves the game.
///
/// It does under `double` with every step from 1 up, as long as the largest step is no smaller than the
/// second largest Fibonacci number in the room. Adding the smallest part then wins, and a player who may not
/// add it is lost.
pub fn fibonacci_parts(position: &Position) -> Option<Vec<i64>> {
    let (steps, mut room) = (position.rules().steps(), position.room());
    if position.rules().twist() != Some(Twist::Double) || steps.max().get() != steps.count() {
        return None;
    }
    let pairs = iter::successors(Some((1, 2)), |&(low, high)| Some((high, low + high)));
    let numbers: Vec<i64> = pairs.map(|(low, _)| low).take_while(|&number| number <= room).collect();
    if numbers.iter().nth_back(1).is_some_and(|&needed| steps.max().get() < needed) {
        return None;
    }
    let mut parts = Vec::new();
    for number in numbers.into_iter().rev() {
        if number <= room {
            room -= number;
            parts.push(number);
        }
    }
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Goal, Memory, Rules, Solver, Step, Steps, Total};

    fn doubling(steps: Steps, end: i64) -> Rules {
        let plain = Rules::new(steps, Total::new(0), Total::new(end), Goal::Reach).unwrap();
        plain.with_twist(Some(Twist::Double)).unwrap()
    }

    #[test]
    fn wherever_a_sum_is_given_its_smallest_part_wins_or_nothing_does() {
        for max in 1..=22 {
            let rules = doubling(Steps::range(1, max).unwrap(), 80);
            let solver = Solver::new(rules);
            let after =
                |total| (0..=22).filter_map(move |last| Position::resume(rules, total, Memory::new(last)));
            for position in (0..80).map(Total::new).flat_map(after) {
                let Some(parts) = fibonacci_parts(&position) else { continue };
                let smallest = Step::new(*parts.last().unwrap()).unwrap();
                assert_eq!(solver.wins_with(&position, smallest), position.is_safe(smallest), "{position:?}");
                assert_eq!(solver.is_lost(&position), !position.is_safe(smallest), "{position:?}");
            }
        }
    }

    #[test]
    fn a_sum_is_given_only_if_the_steps_start_at_1_and_go_far_enough() {
        let parts =
            |min, max, end| fibonacci_parts(&Position::start(doubling(Steps::range(min, max).unwrap(), end)));
        assert_eq!([parts(1, 15, 16), parts(1, 13, 33)], [Some(vec![13, 3]), Some(vec![21, 8, 3, 1])]);
        assert_eq!([parts(2, 15, 16), parts(1, 13, 34)], [None, None]);
    }
}
