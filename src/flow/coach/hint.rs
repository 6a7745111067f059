//! Hints, which give more away each time they are asked for.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use super::pair_sum;
use crate::engine::{Computer, Difficulty, Position, Situation, Solver, Step, Total};
use crate::flow::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub grade: Grade,
    pub position: Position,
    pub notation: Notation,
    pub against: Difficulty,
    pub may_go_second: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// Whether the player is winning.
    Verdict,
    /// A key number further on, or the idea of the twist.
    Landmark,
    /// The move, and the pattern behind it.
    Answer,
}

/// What a player in a lost position can expect of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hope {
    /// The player can still press Go second, and would then be winning.
    GoSecond,
    /// The computer never makes a mistake.
    Flawless,
    MaySlip,
    /// The computer has no choice left that it could get wrong.
    TooLate,
}

/// In each method, `solver` must have been built for the rules of the hint's position.
impl Hint {
    /// `None` if the player is winning.
    pub fn hope(&self, solver: &Solver) -> Option<Hope> {
        solver.is_lost(&self.position).then(|| match self.against {
            _ if self.may_go_second => Hope::GoSecond,
            Difficulty::Hard => Hope::Flawless,
            Difficulty::Easy | Difficulty::Medium if may_slip(solver, &self.position) => Hope::MaySlip,
            Difficulty::Easy | Difficulty::Medium => Hope::TooLate,
        })
    }

    /// A key number beyond this move's reach, or the last safe number if nothing lies beyond.
    pub fn landmark(&self, solver: &Solver) -> Total {
        let (rules, total) = (self.position.rules(), self.position.total());
        let (steps, end) = (rules.steps(), rules.last_safe());
        if steps.is_list() {
            return solver.next_key((total + steps.max()).offset(1)).unwrap_or(end);
        }
        // Look a whole round ahead, because the next key number may be in the same run as the winning move.
        solver.best_move(total).unwrap_or(total).offset(pair_sum(steps)).min(end)
    }

    pub fn best_step(&self, solver: &Solver) -> Step {
        // Hard leaves nothing to chance, so the seed makes no difference.
        Computer::Hard.choose(solver, Situation::new(self.position, None, 0), &mut StdRng::seed_from_u64(0))
    }
}

impl Grade {
    pub const fn next(self) -> Self {
        match self {
            Self::Verdict => Self::Landmark,
            Self::Landmark | Self::Answer => Self::Answer,
        }
    }
}

/// Whether the computer may still face a choice that it can get wrong. At every difficulty, it takes a move
/// that wins at once.
fn may_slip(solver: &Solver, position: &Position) -> bool {
    let (rules, steps) = (position.rules(), position.rules().steps());
    if rules.total_decides() && !steps.is_list() {
        let soonest = position.total() + steps.min();
        return steps.count() > 1 && soonest.distance_to(rules.last_safe()) >= pair_sum(steps);
    }
    let followers =
        |from: Position| from.safe_steps().filter_map(move |step| from.play(step).ok()?.position());
    // These are the player's positions, all of them lost, that the computer's right choices can lead to.
    let (mut unvisited, mut seen) = (vec![*position], HashSet::new());
    while let Some(lost) = unvisited.pop() {
        for won in followers(lost).filter(|won| seen.insert((won.total(), won.memory()))) {
            if won.play(won.largest_safe()).is_ok_and(|played| played.position().is_none()) {
                continue;
            }
            if won.safe_steps().any(|step| !solver.wins_with(&won, step)) {
                return true;
            }
            unvisited.extend(followers(won));
        }
    }
    false
}
