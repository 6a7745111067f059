//! A game in memory, with its timers. The timers are not stored, so a restart resets them.

use std::time::Duration;

use super::clocks::{Due, PlayTime};
use super::{Clocks, Registry};
use crate::game::{Board, Game, Revision, TimeLimit, Uptime};

pub struct HeldGame {
    pub game: Game,
    timer: Timer,
    /// When the computer's pause ends and its move may be shown. If that move ended the game, the game stays
    /// in memory until then.
    pub pause: Option<Uptime>,
    pub alarm: Option<Uptime>,
    /// Whether the player to move has been pinged for this turn.
    pub mover_pinged: bool,
}

#[derive(Clone, Copy)]
enum Timer {
    /// The clock starts once a board of this revision, or a later one, has been shown.
    Waiting(Revision),
    Running(PlayTime),
}

impl HeldGame {
    /// Starts the game's time limit. A move clock is the exception: it waits until the board has been shown.
    pub fn new(game: Game, clocks: &Clocks) -> Self {
        let timer = match game.time_limit() {
            Some(TimeLimit::Span(span)) => Timer::Running(clocks.deadline_in(span)),
            Some(TimeLimit::Clock(_)) | None => Timer::Waiting(game.revision),
        };
        Self { game, timer, pause: None, alarm: None, mover_pinged: false }
    }

    /// A game read back at start-up, which had already been `idle` for this long.
    pub fn restored(game: Game, idle: Duration, clocks: &Clocks) -> Self {
        let mut held = Self { mover_pinged: true, ..Self::new(game, clocks) };
        if let Some(TimeLimit::Span(span)) = held.game.time_limit() {
            held.timer = Timer::Running(clocks.deadline_in(span.saturating_sub(idle)));
        }
        held
    }

    /// Replaces the game with its next state. The time limit restarts only if that state is a new turn.
    pub fn replace(&mut self, game: Game, clocks: &Clocks) {
        if game.is_new_turn(&self.game) {
            *self = Self { alarm: self.alarm, ..Self::new(game, clocks) };
        } else {
            self.game = game;
        }
    }

    /// Starts the move clock, if it was waiting for a board of this revision to be shown.
    pub fn note_shown(&mut self, revision: Revision, clocks: &Clocks) {
        if let (Timer::Waiting(wanted), Some(TimeLimit::Clock(span))) = (self.timer, self.game.time_limit())
            && revision >= wanted
        {
            self.timer = Timer::Running(clocks.deadline_in(span));
        }
    }

    /// Makes sure that the player has time to try again, after a change to this game could not be stored.
    pub fn top_up(&mut self, clocks: &Clocks) {
        if let (Timer::Running(deadline), Some(TimeLimit::Clock(span) | TimeLimit::Span(span))) =
            (self.timer, self.game.time_limit())
        {
            self.timer = Timer::Running(deadline.max(clocks.deadline_after_outage(span)));
        }
    }

    /// When the game's time limit runs out, or `None` if the game is over.
    pub fn due(&self, clocks: &Clocks) -> Option<Due> {
        let (TimeLimit::Clock(span) | TimeLimit::Span(span)) = self.game.time_limit()?;
        Some(match self.timer {
            Timer::Waiting(_) => Due::In(span),
            Timer::Running(deadline) => clocks.due(deadline, span),
        })
    }

    /// How long until the player to move is reminded. `None` if they will not be.
    pub fn reminder_in(&self, clocks: &Clocks) -> Option<Duration> {
        let at = self.game.reminder_at().filter(|_| !self.mover_pinged)?;
        let Due::In(left) = self.due(clocks)? else { return None };
        Some(left.saturating_sub(at))
    }

    pub fn board(&self, registry: &Registry) -> Board {
        let clocks = &registry.clocks;
        let held_back = self.pause.and_then(|_| self.game.before_computer_moved());
        let thinking = held_back.is_some();
        let game = held_back.unwrap_or_else(|| self.game.clone());
        let deadline = self.due(clocks).map(|due| match due {
            Due::In(left) => clocks.now().wall + left,
            Due::Ago(over) => clocks.now().wall.earlier_by(over),
        });
        Board { deadline, thinking, ..registry.board_at_rest(game) }
    }
}
