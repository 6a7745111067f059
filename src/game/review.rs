//! Where a finished game turned, and a sample of best play to compare it with.

use super::{Game, Move, Player, SeatNo, pair_sum};
use crate::engine::{Hop, Played, Position, Review, Rules, Solver, Step, Total, Verdict};

/// How many rounds are kept at the end of a long game.
const ROUNDS_KEPT: i64 = 24;

/// A finished two-player game, to be reviewed.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedGame {
    pub game: Game,
    pub rules: Rules,
    /// The total at which play stopped.
    pub total: Total,
    /// Every move. The first seat made the first one, from the base unless the game is a retry.
    pub moves: Vec<Move>,
    /// Whether the caller may retry from the deciding mistake.
    pub retry: bool,
    /// Whether the review marked one of the caller's live games as assisted.
    pub assisted: bool,
}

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

impl ReviewedGame {
    /// `None` if the game never began.
    pub fn new(game: Game, moves: Vec<Move>) -> Option<Self> {
        Some(Self { rules: game.rules()?, total: game.total()?, game, moves, retry: false, assisted: false })
    }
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

    /// The position in which the loser made the choice that lost.
    pub fn missed(self, reviewed: &ReviewedGame) -> Option<Position> {
        match self {
            Self::Mistake(_, played) => played.position(reviewed.rules),
            Self::WrongStart(_) => Some(Position::start(reviewed.rules)),
            Self::Forfeit(_) => reviewed.game.position(),
            Self::Hopeless(_) | Self::Open(_) => None,
        }
    }

    /// The member who played this game to a win without a mistake, in a move or in the choice of who starts.
    pub fn flawless_winner(
        self,
        ReviewedGame { game, moves, .. }: &ReviewedGame,
        review: &Review,
    ) -> Option<SeatNo> {
        let winner = game.winner().filter(|&seat| game.player(seat) != Player::Computer)?;
        let mut own =
            moves.iter().zip(review.judgements()).filter(|(played, _)| played.seat == winner).peekable();
        let is_earned = own.peek().is_some() && matches!(self, Self::Mistake(..) | Self::Hopeless(_));
        let erred = own.any(|(_, judgement)| judgement.verdict == Verdict::ThrewWin)
            || game.chose_losing_start(moves.first()?.hop().from);
        (is_earned && !erred).then_some(winner)
    }

    /// The win that the loser had and did not take, if a move would have taken it.
    pub fn fork(self, reviewed: &ReviewedGame, solver: &Solver) -> Option<Fork> {
        let (seat, said) = match self {
            Self::Mistake(_, played) => (played.seat, Some(played.total)),
            Self::Forfeit(seat) => (seat, None),
            Self::WrongStart(_) | Self::Hopeless(_) | Self::Open(_) => return None,
        };
        let position = self.missed(reviewed)?;
        let from = position.total();
        Some(Fork { seat, from, said, better: nearest_win(solver, &position, said.unwrap_or(from))? })
    }
}

/// Judges every move of a two-player game. A retry's first move is made in the middle of a count.
pub fn judge(solver: &Solver, moves: &[Move]) -> Review {
    let rules = *solver.rules();
    let start = moves.first().and_then(|first| first.position(rules)).unwrap_or(Position::start(rules));
    Review::starting_from(solver, start, moves.iter().map(|played| played.hop()))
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
    use crate::engine::Goal;
    use crate::engine::Rules;
    use crate::engine::Steps;
    use crate::engine::Total;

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
