//! What decided a game, which is not always a move.

use crate::engine::{Position, Review, Solver, Total};
use crate::flow::{Move, Player, ReviewedGame, SeatNo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// The loser's last mistake, at this index. The winner made none after it.
    Mistake(usize, Move),
    /// This seat chose who starts, wrongly, and never had another chance.
    WrongStart(SeatNo),
    /// This seat lost without ever having a winning move.
    Hopeless(SeatNo),
    /// This seat resigned or ran out of time while the win was theirs.
    Forfeit(SeatNo),
    /// Nobody won, but this seat would have with best play.
    Open(SeatNo),
}

/// A position in which a player had a win, and did not take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    pub seat: SeatNo,
    pub from: Total,
    /// The total that the player said, or `None` if they left the game instead of moving.
    pub said: Option<Total>,
    pub better: Total,
}

/// Judges every move of a two-player game. A retry's first move is made in the middle of a count.
pub fn judge(solver: &Solver, moves: &[Move]) -> Review {
    let rules = *solver.rules();
    let start = moves.first().and_then(|first| first.position(rules)).unwrap_or(Position::start(rules));
    Review::starting_from(solver, start, moves.iter().map(|played| played.hop()))
}

impl Turning {
    pub fn of(reviewed: &ReviewedGame, solver: &Solver, review: &Review) -> Self {
        let (game, start) = (&reviewed.game, reviewed.moves.first().map(|first| first.hop().from));
        let is_cornered = reviewed.total <= reviewed.rules.last_safe();
        let mover_is_lost = game.position().map_or(is_cornered, |position| solver.is_lost(&position));
        let leader = if mover_is_lost { mover(reviewed).opponent() } else { mover(reviewed) };
        match (game.winner(), last_mistake(reviewed, review)) {
            (None, _) => Self::Open(leader),
            (Some(winner), _) if winner != leader => Self::Forfeit(leader),
            (Some(_), Some((index, played))) => Self::Mistake(index, played),
            (Some(winner), None)
                if game.player(winner) == Player::Computer
                    && start.is_some_and(|from| game.chose_losing_start(from)) =>
            {
                Self::WrongStart(winner.opponent())
            }
            (Some(winner), None) => Self::Hopeless(winner.opponent()),
        }
    }

    /// The index of the move that the review is centred on.
    pub fn focus(self, reviewed: &ReviewedGame) -> usize {
        match self {
            Self::Mistake(index, _) => index,
            Self::WrongStart(_) | Self::Hopeless(_) => 0,
            Self::Forfeit(_) | Self::Open(_) => reviewed.moves.len().saturating_sub(1),
        }
    }

    /// The position in which the loser missed a win, if they had one.
    pub fn fork(self, reviewed: &ReviewedGame, solver: &Solver) -> Option<Fork> {
        let (seat, position, said) = match self {
            Self::Mistake(_, played) => (played.seat, played.position(reviewed.rules)?, Some(played.total)),
            Self::Forfeit(seat) => (seat, reviewed.game.position()?, None),
            Self::WrongStart(_) | Self::Hopeless(_) | Self::Open(_) => return None,
        };
        let from = position.total();
        Some(Fork { seat, from, said, better: nearest_win(solver, &position, said.unwrap_or(from))? })
    }
}

fn last_mistake(reviewed: &ReviewedGame, review: &Review) -> Option<(usize, Move)> {
    let index = review.last_mistake()?;
    Some((index, *reviewed.moves.get(index)?))
}

fn nearest_win(solver: &Solver, from: &Position, near: Total) -> Option<Total> {
    let ends = solver.winning_moves_from(from).into_iter().flat_map(|run| [*run.start(), *run.end()]);
    ends.min_by_key(|end| end.distance_to(near).abs())
}

fn mover(reviewed: &ReviewedGame) -> SeatNo {
    reviewed.moves.last().map_or(SeatNo::FIRST, |last| last.seat.opponent())
}
