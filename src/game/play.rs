//! Making a move, and the computer's answer to it.

use rand::Rng;

use super::{
    Ending, Exit, Game, MemberId, Mode, Move, Phase, Player, Refusal, Seat, SeatNo, Setup, Standing,
    fresh_rules, refusal,
};
use crate::engine::{Computer, Finish, IllegalStep, Played, Position, Situation, Solver, Step};

impl Game {
    /// The current position if it is this member's turn, or else the reason why they cannot move.
    pub fn position_for(&self, member: MemberId) -> Result<Position, Refusal> {
        let (number, seat) = self.seat_of(member).ok_or(refusal!(refused_not_your_game))?;
        match self.phase {
            _ if self.has_ready_check() => Err(refusal!(refused_not_ready)),
            Phase::Closed(_) | Phase::Ended { .. } => Err(refusal!(refused_over)),
            _ if self.table().is_some() && !seat.is_in() => Err(refusal!(refused_not_seated)),
            Phase::Waiting => Err(refusal!(refused_not_begun)),
            Phase::Playing { position, turn } if turn == number => Ok(position),
            Phase::Playing { .. } if self.hides_turn() => Err(refusal!(refused_turn_hidden)),
            Phase::Playing { turn, .. } if seat.standing == Standing::In => {
                Err(Refusal::NotYourTurn(self.player(turn)))
            }
            Phase::Playing { .. } => Err(refusal!(refused_out)),
        }
    }

    /// Plays a member's move, and then the computer's reply if the computer is next.
    pub fn play(&mut self, member: MemberId, step: Step, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.position_for(member)?;
        // A typed move was checked when it was read, so an illegal step here can come only from a damaged
        // button.
        self.advance(step).map_err(|_| refusal!(refused_damaged_button))?;
        self.let_computer_move(rng);
        self.revise();
        Ok(())
    }

    pub fn computer_moved_last(&self) -> bool {
        self.tail.last().is_some_and(|last| self.player(last.seat) == Player::Computer)
    }

    /// This game as it stood before the computer's move. `None` unless the computer made the latest move.
    pub fn before_computer_moved(&self) -> Option<Self> {
        let (last, earlier) = self.tail.split_last()?;
        let position = last.position(self.rules()?)?;
        self.computer_moved_last().then(|| Self {
            phase: Phase::Playing { position, turn: last.seat },
            seats: if self.is_live() {
                self.seats.clone()
            } else {
                self.seats.iter().map(Seat::fresh).collect()
            },
            tail: earlier.to_vec(),
            mode: self.mode.clone(),
            ..*self
        })
    }

    /// Starts the count with the first seat. Rules that are left to chance are drawn only now.
    pub fn begin(&mut self, rng: &mut impl Rng) {
        let (is_match, twist) = (self.in_match().is_some(), self.twist_to_draw.take());
        let draw =
            || if is_match { Setup::without_preset(fresh_rules(rng)) } else { Setup::random(twist, rng) };
        let rules = self.setup.get_or_insert_with(draw).rules;
        self.phase = Phase::Playing { position: Position::start(rules), turn: SeatNo::FIRST };
        self.let_computer_move(rng);
        self.revise();
    }

    pub fn let_computer_move(&mut self, rng: &mut impl Rng) {
        let (Phase::Playing { position, .. }, Some(Player::Computer)) = (self.phase, self.mover()) else {
            return;
        };
        let last_step = self.tail.last().map(|last| last.step);
        let situation = Situation::new(position, last_step, self.moves_made() / 2);
        let computer = match &mut self.mode {
            Mode::Solo { computer, .. } => computer,
            Mode::Table(table) => &mut table.computer,
            Mode::Daily { .. } => &mut Computer::Hard,
            Mode::Duel { .. } | Mode::Party { .. } | Mode::Match(_) => return,
        };
        let step = computer.choose(&Solver::new(*position.rules()), situation, rng);
        let legal = self.advance(step);
        debug_assert!(legal.is_ok(), "the computer takes only safe steps");
    }

    fn advance(&mut self, step: Step) -> Result<(), IllegalStep> {
        let Phase::Playing { position, turn } = self.phase else { return Err(IllegalStep(step)) };
        let played = position.play(step)?;
        let (rules, total) = (position.rules(), position.total() + step);
        self.record(turn, &position, step);
        match played {
            _ if self.table().is_some() => self.follow_table_move(turn, step, total, played),
            Played::On(position) => self.phase = Phase::Playing { position, turn: self.seat_after(turn, 0) },
            Played::Over(Finish::Landed) => self.end(total, Ending::Landed(turn)),
            Played::Over(Finish::Overshot) => self.put_out(turn, Exit::Overshot, rules, total),
            Played::Over(Finish::Cornered) => {
                self.put_out(self.seat_after(turn, 0), Exit::Cornered, rules, total);
            }
        }
        Ok(())
    }

    fn record(&mut self, seat: SeatNo, from: &Position, step: Step) {
        let number = self.moves_made().saturating_add(1);
        let round = match self.table() {
            Some(table) => table.round,
            None if self.seats.len() > 2 => self.round().into(),
            None => number.div_ceil(2),
        };
        let played = Move { number, round, seat, step, total: from.total() + step, memory: from.memory() };
        if self.tail.len() >= self.tail_length() {
            self.tail.remove(0);
        }
        // Reserve exactly, because spare capacity in every live game's tail would add up.
        self.tail.reserve_exact(1);
        self.tail.push(played);
    }
}
