//! A game in memory, with the times that a restart forgets.

use std::time::Duration;

use super::Service;
use super::clocks::{Clocks, Due, PlayTime};
use super::time::Uptime;
use crate::flow::{Board, Game, Revision, TimeLimit};

pub struct HeldGame {
    pub game: Game,
    timer: Timer,
    /// Until when the computer's move is held back. A game that this move ended stays until then.
    pub pause: Option<Uptime>,
    pub alarm: Option<Uptime>,
    /// Whether the player to move has been pinged for this turn.
    pub mover_pinged: bool,
}

#[derive(Clone, Copy)]
enum Timer {
    /// It starts once a board of this revision, or a later one, has been shown.
    Waiting(Revision),
    Running(PlayTime),
}

impl HeldGame {
    /// A game whose time starts now: at once, or for a clock when its board is shown.
    pub fn new(game: Game, clocks: &Clocks) -> Self {
        let timer = match game.time_limit() {
            Some(TimeLimit::Span(span)) => Timer::Running(clocks.deadline_in(span)),
            Some(TimeLimit::Clock(_) | TimeLimit::Until(_)) | None => Timer::Waiting(game.revision),
        };
        Self { game, timer, pause: None, alarm: None, mover_pinged: false }
    }

    /// A stored game that has already been `idle` for a while.
    pub fn restored(game: Game, idle: Duration, clocks: &Clocks) -> Self {
        let mut held = Self { mover_pinged: true, ..Self::new(game, clocks) };
        if let Some(TimeLimit::Span(span)) = held.game.time_limit() {
            held.timer = Timer::Running(clocks.deadline_in(span.saturating_sub(idle)));
        }
        held
    }

    /// Takes the game's next state. Only a new turn gets new time.
    pub fn replace(&mut self, game: Game, clocks: &Clocks) {
        if game.is_new_turn(&self.game) {
            *self = Self { alarm: self.alarm, ..Self::new(game, clocks) };
        } else {
            self.game = game;
        }
    }

    /// Starts the clock, if a board of this revision is what it was waiting for.
    pub fn note_shown(&mut self, revision: Revision, clocks: &Clocks) {
        if let (Timer::Waiting(wanted), Some(TimeLimit::Clock(span))) = (self.timer, self.game.time_limit())
            && revision >= wanted
        {
            self.timer = Timer::Running(clocks.deadline_in(span));
        }
    }

    /// Leaves time to try again, after a change to this game could not be stored.
    pub fn top_up(&mut self, clocks: &Clocks) {
        if let (Timer::Running(deadline), Some(TimeLimit::Clock(span) | TimeLimit::Span(span))) =
            (self.timer, self.game.time_limit())
        {
            self.timer = Timer::Running(deadline.max(clocks.deadline_after_outage(span)));
        }
    }

    /// `None` once the game is over.
    pub fn due(&self, clocks: &Clocks) -> Option<Due> {
        Some(match (self.game.time_limit()?, self.timer) {
            (TimeLimit::Until(moment), _) => clocks.due_on(moment),
            (TimeLimit::Clock(span) | TimeLimit::Span(span), Timer::Waiting(_)) => Due::In(span),
            (TimeLimit::Clock(span) | TimeLimit::Span(span), Timer::Running(deadline)) => {
                clocks.due(deadline, span)
            }
        })
    }

    pub fn board(&self, service: &Service) -> Board {
        let clocks = &service.clocks;
        let held_back = self.pause.and_then(|_| self.game.before_computer_moved());
        let thinking = held_back.is_some();
        let game = held_back.unwrap_or_else(|| self.game.clone());
        let deadline = match (game.time_limit(), self.due(clocks)) {
            (Some(TimeLimit::Until(moment)), _) => Some(moment),
            (_, Some(Due::In(left))) => Some(clocks.now().wall + left),
            (_, Some(Due::Ago(over))) => Some(clocks.now().wall.earlier_by(over)),
            (_, None) => None,
        };
        Board { deadline, thinking, ..service.board_at_rest(game) }
    }
}

#[cfg(test)]
mod tests {
    /// The allocator's next size is 384.
    #[test]
    fn a_live_game_fits_in_320_bytes() {
        assert!(size_of::<super::HeldGame>() <= 320, "{}", size_of::<super::HeldGame>());
    }
}
