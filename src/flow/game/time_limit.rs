//! How long a game waits for a player to act.

use std::time::Duration;

use crate::flow::{Clock, Game, Mode, Phase, Slot};

/// How long a lobby or a wish for a rematch stays open. An invitation stays open at least this long.
pub const OFFER_LIFE: Duration = Duration::from_mins(10);
const IDLE_LIFE: Duration = Duration::from_hours(7 * 24);
/// The shortest clock that has a reminder. In a group, players look away while the others move.
const REMIND: Duration = Duration::from_mins(2);
const REMIND_IN_GROUP: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLimit {
    /// A player loses when this time runs out, so it starts only once their board has been shown.
    Clock(Duration),
    /// Nobody loses when this time runs out, so it starts at once.
    Span(Duration),
}

impl Game {
    /// When this game [expires](Self::expire), unless it is over.
    pub fn time_limit(&self) -> Option<TimeLimit> {
        let (traits, series) = (self.traits(), self.in_match().filter(|_| self.has_ready_check()));
        Some(match (self.phase, traits.clock.map(Clock::duration), series) {
            (_, _, Some(series)) => TimeLimit::Clock(self.time_to_get_ready(series)),
            (Phase::Closed(_) | Phase::Ended { .. }, ..) => return None,
            (Phase::Playing { .. }, Some(clock), _) => TimeLimit::Clock(clock),
            (Phase::Waiting, Some(clock), _) if traits.is_by_invitation => {
                TimeLimit::Span(OFFER_LIFE.max(clock))
            }
            (Phase::Waiting, ..) if traits.slot == Slot::People => TimeLimit::Span(OFFER_LIFE),
            (Phase::Waiting | Phase::Playing { .. }, ..) => TimeLimit::Span(IDLE_LIFE),
        })
    }

    /// How much of the move clock is left when its player is reminded. `None` if the clock is too short for that.
    pub fn reminder_at(&self) -> Option<Duration> {
        let clock = self.mover().and(self.traits().clock)?.duration();
        let shortest =
            if matches!(self.mode, Mode::Party { .. } | Mode::Table(_)) { REMIND_IN_GROUP } else { REMIND };
        (clock >= shortest).then(|| clock / 2)
    }

    /// Whether the game now waits for a different action than it did `before`, which restarts its time limit.
    pub fn is_new_turn(&self, before: &Self) -> bool {
        if self.table().is_some() {
            // The count starts again when the computer comes or goes, but that gives the mover no more time.
            return self.mover() != before.mover() || self.moves_made() > before.moves_made();
        }
        let turn = |game: &Self| (game.phase, game.moves_made(), game.time_limit());
        turn(self) != turn(before)
    }
}
