//! Hints, which give more away each time they are asked for.

use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::{IntoStaticStr, VariantArray};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Whether the player is winning.
    Verdict,
    /// A key number further on.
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
        solver.is_key(self.position.total()).then(|| match self.against {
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
    let soonest = position.total() + steps.min();
    if !steps.is_list() {
        return steps.count() > 1 && soonest.distance_to(rules.last_safe()) >= pair_sum(steps);
    }
    let later = (soonest.get()..).map_while(|total| Position::at(*rules, Total::new(total)));
    later.filter(|later| !solver.is_key(later.total())).any(|later| {
        let goes_on = Position::at(*rules, later.total() + later.largest_safe()).is_some();
        goes_on && steps.iter().any(|step| later.is_safe(step) && !solver.is_key(later.total() + step))
    })
}
