//! A try at a daily puzzle: a private game against Hard, with no help.

use rand::Rng;

use crate::engine::{Review, Solver, Verdict};
use crate::flow::rules::daily;
use crate::flow::{Attempt, Day, Draft, First, Game, Mode, Player, SeatNo, Setup};

impl Attempt {
    /// The rules of this try on `day`.
    pub fn setup_on(self, day: Day) -> Option<Setup> {
        daily::setup(day, self)
    }
}

impl Game {
    pub fn daily(draft: Draft, day: Day, attempt: Attempt, rng: &mut impl Rng) -> Option<Self> {
        let mode = Mode::Daily { day, attempt, streak: 0 };
        Some(Self::against_computer(draft, attempt.setup_on(day)?, mode, First::Me, rng))
    }

    /// Turns a try that has had no move into `other`. It keeps its id, so that its board shows the new puzzle.
    pub fn switched_to(&self, other: &Self) -> Self {
        Self {
            revision: self.revision.next(),
            place: other.place,
            setup: other.setup,
            mode: other.mode,
            phase: other.phase,
            ..self.clone()
        }
    }

    pub const fn attempt(&self) -> Option<Attempt> {
        if let Mode::Daily { attempt, .. } = self.mode { Some(attempt) } else { None }
    }

    /// The verdict on each of the member's moves in a daily puzzle. A wrong choice of start counts as throwing
    /// the win away with the first move, even if that move was never made.
    pub fn own_verdicts(&self) -> Vec<Verdict> {
        let (Some(rules), Some(first)) = (self.rules(), self.tail.first()) else { return Vec::new() };
        let review = Review::new(&Solver::new(rules), self.tail.iter().map(|played| played.hop()));
        let own = review.judgements().iter().skip(self.went_second().into()).step_by(2);
        let verdicts = own.map(|judgement| judgement.verdict);
        if self.chose_losing_start(first.hop().from) {
            [Verdict::ThrewWin].into_iter().chain(verdicts.skip(1)).collect()
        } else {
            verdicts.collect()
        }
    }

    /// Whether a member has beaten the computer in this game.
    pub fn is_solved(&self) -> bool {
        self.winner().is_some_and(|seat| self.player(seat) != Player::Computer)
    }

    /// The computer takes the first seat of a daily puzzle only when the member goes second.
    pub(super) fn went_second_in_daily(&self) -> bool {
        self.is_daily() && self.player(SeatNo::FIRST) == Player::Computer
    }
}
