//! Hints, undoing and retrying, which only games against the computer allow.

use crate::engine::{Position, Solver};
use crate::flow::{
    Draft, Game, Grade, Hint, MemberId, Mode, Move, Phase, Player, Refusal, Seat, SeatNo, judge, refusal,
};

impl Game {
    /// Only a game for two can be reviewed, because the solver cannot judge a party.
    pub const fn has_review(&self) -> bool {
        self.seats.len() == 2 && self.table().is_none()
    }

    pub const fn mark_assisted(&mut self) {
        if let Mode::Solo { assisted, .. } = &mut self.mode {
            *assisted = true;
        }
    }

    /// Advances to the next grade of hint. The revision stays the same, because the position has not changed.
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
            notation: self.notation(),
            against: computer.difficulty(),
            may_go_second: self.offers_going_second(),
        })
    }

    pub fn has_something_to_undo(&self) -> bool {
        self.moves_made() >= 2 || self.went_second()
    }

    /// Takes back the member's last move and the computer's reply. It also undoes Go second.
    pub fn undo(&mut self, member: MemberId) -> Result<(), Refusal> {
        let rules = *self.accept_help(member)?.rules();
        match *self.tail.as_slice() {
            [.., own, _] => {
                let position = own.position(rules).ok_or(refusal!(refused_nothing_to_undo))?;
                self.tail.retain(|earlier| earlier.number < own.number);
                self.phase = Phase::Playing { position, turn: own.seat };
            }
            [_] if self.went_second() => {
                self.tail.clear();
                self.swap_start(rules);
            }
            _ => return Err(refusal!(refused_nothing_to_undo)),
        }
        if let Mode::Solo { hinted, .. } = &mut self.mode {
            *hinted = None;
        }
        self.revise();
        Ok(())
    }

    /// The position in which the member made the mistake that lost them this game against the computer.
    pub fn retry_point(&self, moves: &[Move]) -> Option<Position> {
        let (Mode::Solo { .. }, Player::Computer) = (self.mode, self.player(self.winner()?)) else {
            return None;
        };
        let rules = self.rules()?;
        let deciding = match judge(&Solver::new(rules), moves).last_mistake() {
            Some(index) => moves.get(index).filter(|mistake| Some(mistake.seat) != self.winner()),
            None => moves.first().filter(|first| self.chose_losing_start(first.hop().from)),
        };
        deciding?.position(rules)
    }

    /// A new, assisted game against the same computer, from just before the deciding mistake.
    pub fn retry(&self, draft: Draft, moves: &[Move]) -> Result<Self, Refusal> {
        self.seat_of(draft.host).ok_or(refusal!(refused_not_your_game))?;
        self.check_card_closed()?;
        let (Some(position), Mode::Solo { computer, tag, .. }) = (self.retry_point(moves), self.mode) else {
            return Err(refusal!(refused_nothing_to_retry));
        };
        let mut game = Self::waiting(draft, self.setup, Mode::solo(computer, tag));
        game.seats.push(Seat::new(Player::Computer));
        game.phase = Phase::Playing { position, turn: SeatNo::FIRST };
        game.mark_assisted();
        Ok(game)
    }

    /// Refuses help with a puzzle that others are still trying.
    pub fn check_card_closed(&self) -> Result<(), Refusal> {
        self.open_card().map_or(Ok(()), |_| Err(refusal!(refused_card_open).into()))
    }

    fn accept_help(&mut self, member: MemberId) -> Result<Position, Refusal> {
        if !self.traits().has_help {
            return Err(refusal!(refused_no_help_here));
        }
        let position = self.position_for(member)?;
        self.check_card_closed()?;
        self.mark_assisted();
        Ok(position)
    }
}
