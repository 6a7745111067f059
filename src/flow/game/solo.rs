//! Games against the computer, and the help that only they allow.

use rand::Rng;

use crate::engine::{Computer, Difficulty, Position, Review, Solver};
use crate::flow::rules::daily;
use crate::flow::{
    Day, Draft, First, Game, Grade, Hint, MemberId, Mode, Move, Phase, Player, Refusal, Seat, SeatNo, Setup,
};

impl Game {
    pub fn solo(
        draft: Draft,
        setup: Setup,
        difficulty: Difficulty,
        first: First,
        rng: &mut impl Rng,
    ) -> Self {
        let mode = Mode::Solo { computer: Computer::new(difficulty, rng), assisted: false, hinted: None };
        Self::against_computer(draft, setup, mode, first, rng)
    }

    pub fn daily(draft: Draft, day: Day, rng: &mut impl Rng) -> Option<Self> {
        let mode = Mode::Daily { day, streak: 0 };
        Some(Self::against_computer(draft, daily::for_day(day)?, mode, First::Me, rng))
    }

    fn against_computer(draft: Draft, setup: Setup, mode: Mode, first: First, rng: &mut impl Rng) -> Self {
        let mut game = Self::waiting(draft, setup, mode);
        game.seats.reserve_exact(1);
        game.seats.insert(usize::from(first.is_caller(rng)), Seat::new(Player::Computer));
        game.begin(rng);
        game
    }

    /// Whether help from anywhere would spoil this game for others.
    pub const fn forbids_help(&self) -> bool {
        match self.mode {
            Mode::Duel { .. } | Mode::Daily { .. } => matches!(self.phase, Phase::Playing { .. }),
            Mode::Solo { .. } | Mode::Party { .. } => false,
        }
    }

    /// Marks a live game against the computer as assisted, and says whether it was clean until now.
    pub const fn mark_assisted(&mut self) -> bool {
        let (Phase::Playing { .. }, Mode::Solo { assisted, .. }) = (self.phase, &mut self.mode) else {
            return false;
        };
        !std::mem::replace(assisted, true)
    }

    /// Moves on to the next grade of hint. The board stays in date, since the position has not changed.
    pub fn take_hint(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.accept_help(member)?;
        if let Mode::Solo { hinted, .. } = &mut self.mode {
            *hinted = Some(hinted.map_or(Grade::Verdict, Grade::next));
        }
        Ok(())
    }

    /// The latest hint that was taken in this position.
    pub fn hint(&self) -> Option<Hint> {
        let (Phase::Playing { position, .. }, Mode::Solo { computer, hinted, .. }) = (self.phase, self.mode)
        else {
            return None;
        };
        Some(Hint {
            grade: hinted?,
            position,
            notation: self.setup.notation(),
            against: computer.difficulty(),
        })
    }

    /// Takes back the member's move and the computer's answer.
    pub fn undo(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.accept_help(member)?;
        let [.., own, _] = *self.tail.as_slice() else { return Err(Refusal::NothingToUndo) };
        let position = Position::at(*self.rules(), own.hop().from).ok_or(Refusal::NothingToUndo)?;
        self.tail.retain(|earlier| earlier.number < own.number);
        self.phase = Phase::Playing { position, turn: own.seat };
        if let Mode::Solo { hinted, .. } = &mut self.mode {
            *hinted = None;
        }
        self.revise();
        Ok(())
    }

    /// The move with which a member threw away a game that the computer went on to win.
    pub fn retry_point(&self, moves: &[Move]) -> Option<Move> {
        let (Mode::Solo { .. }, Player::Computer) = (self.mode, self.player(self.winner()?)) else {
            return None;
        };
        let review = Review::new(&Solver::new(*self.rules()), moves.iter().map(|played| played.hop()));
        moves.get(review.last_mistake()?).copied().filter(|mistake| Some(mistake.seat) != self.winner())
    }

    /// A new, assisted game against the same computer, from just before the deciding mistake.
    pub fn retry(&self, draft: Draft, moves: &[Move]) -> Result<Self, Refusal> {
        self.seat_of(draft.host).ok_or(Refusal::NotYourGame)?;
        let (Some(mistake), Mode::Solo { computer, .. }) = (self.retry_point(moves), self.mode) else {
            return Err(Refusal::NothingToRetry);
        };
        let position = Position::at(*self.rules(), mistake.hop().from).ok_or(Refusal::NothingToRetry)?;
        let mut game =
            Self::waiting(draft, self.setup, Mode::Solo { computer, assisted: true, hinted: None });
        game.seats.push(Seat::new(Player::Computer));
        game.phase = Phase::Playing { position, turn: SeatNo::FIRST };
        Ok(game)
    }

    fn accept_help(&mut self, member: MemberId) -> Result<(), Refusal> {
        if !matches!(self.mode, Mode::Solo { .. }) {
            return Err(Refusal::NoHelpHere);
        }
        self.position_for(member)?;
        self.mark_assisted();
        Ok(())
    }
}
