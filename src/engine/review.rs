//! Judges each move of a two-player game against best play.

use super::{Position, Solver, Step, Total};

/// One move, as the totals before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// The total that the player found.
    pub from: Total,
    /// The total that the player said.
    pub to: Total,
}

impl Hop {
    /// What the player added, unless the totals are not a step apart.
    #[must_use]
    pub const fn step(self) -> Option<Step> {
        Step::new(self.from.distance_to(self.to))
    }
}

/// What a move did to its player's prospects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The player could force a win, and still can.
    KeptWin,
    /// The player could force a win, but chose a move that loses.
    ThrewWin,
    /// The player had no winning move.
    WasLost,
}

/// A move with its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The move.
    pub hop: Hop,
    /// What it did.
    pub verdict: Verdict,
    /// Whether some legal moves won and others did not.
    pub mattered: bool,
}

/// How often a player chose well when the choice mattered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accuracy {
    /// The choices that kept the win.
    pub right: usize,
    /// The choices that mattered.
    pub chances: usize,
}

/// The moves of a game, judged. The two players alternate from the first.
#[derive(Clone, Debug)]
pub struct Review {
    judgements: Vec<Judgement>,
}

impl Review {
    /// Judges `hops`, which are legal moves in the order played.
    ///
    /// Under a twist, the first hop is taken to be the first move of the game. For moves that begin
    /// in the middle of a game, use [`Self::starting_from`].
    pub fn new(solver: &Solver, hops: impl IntoIterator<Item = Hop>) -> Self {
        Self::starting_from(solver, Position::start(*solver.rules()), hops)
    }

    /// Judges `hops`, which are legal moves in the order played from `start`.
    ///
    /// A hop from any other total than the one reached so far begins a new count at that total.
    pub fn starting_from(solver: &Solver, start: Position, hops: impl IntoIterator<Item = Hop>) -> Self {
        let mut reached = Some(start);
        let mut judgements = Vec::new();
        for hop in hops {
            let position = reached
                .filter(|position| position.total() == hop.from)
                .or_else(|| Position::at(*solver.rules(), hop.from));
            judgements.push(match position {
                Some(position) => judge(solver, &position, hop),
                None => Judgement { hop, verdict: Verdict::WasLost, mattered: false },
            });
            reached = position.and_then(|position| position.play(hop.step()?).ok()?.position());
        }
        Self { judgements }
    }

    /// A judgement for each move.
    #[must_use]
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The index of the last move that threw a win away, after which best play decided the game.
    #[must_use]
    pub fn last_mistake(&self) -> Option<usize> {
        self.judgements.iter().rposition(|judgement| judgement.verdict == Verdict::ThrewWin)
    }

    /// The accuracy of the player who moved first, and of the other.
    #[must_use]
    pub fn accuracy(&self) -> [Accuracy; 2] {
        let mut sides = [Accuracy::default(); 2];
        for (index, judgement) in self.judgements.iter().enumerate().filter(|(_, j)| j.mattered) {
            let side = &mut sides[index % 2];
            side.chances += 1;
            side.right += usize::from(judgement.verdict == Verdict::KeptWin);
        }
        sides
    }
}

fn judge(solver: &Solver, position: &Position, hop: Hop) -> Judgement {
    let runs = solver.winning_moves_from(position);
    let winners: i64 = runs.iter().map(|run| run.start().distance_to(*run.end()) + 1).sum();
    let wins = if position.rules().total_decides() {
        solver.is_key(hop.to)
    } else {
        runs.iter().any(|run| run.contains(&hop.to))
    };
    let verdict = match winners {
        0 => Verdict::WasLost,
        _ if wins => Verdict::KeptWin,
        _ => Verdict::ThrewWin,
    };
    Judgement { hop, verdict, mattered: 0 < winners && winners < position.legal_steps().count() }
}
