//! Every way in which a game ends other than by a move: its time runs out, a player leaves, or it is stopped.

use std::time::Duration;

use super::{
    Clock, Closure, Ending, Exit, Game, MemberId, Mode, Phase, Player, Refusal, SeatNo, Slot, Stage, Stakes,
    Standing, Victory, refusal,
};
use crate::engine::{Memory, Position, Rules, Total};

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
    /// Applies the consequence of a [time limit](Self::time_limit) that has run out.
    pub fn expire(&mut self) {
        match self.phase {
            _ if self.has_ready_check() => self.fail_ready_check(),
            Phase::Waiting => self.phase = Phase::Closed(Closure::Lapsed),
            Phase::Playing { turn, .. } if self.table().is_some() => {
                return self.stand_up(turn, Exit::TimedOut);
            }
            Phase::Playing { position, turn } if self.traits().clock.is_some() => {
                self.put_out(turn, Exit::TimedOut, position.rules(), position.total());
            }
            Phase::Playing { position, .. } => self.end(position.total(), Ending::Lapsed),
            Phase::Closed(_) | Phase::Ended { .. } => return,
        }
        self.revise();
    }

    /// Takes the member out. In play they resign the game, and at a ready check they resign the match. Before
    /// play begins, the host cancels the invitation or lobby, and a guest only leaves it.
    pub fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        if self.table().is_some() && self.is_live() {
            let (number, _) =
                self.seat_of(member).filter(|(_, seat)| seat.is_in()).ok_or(refusal!(refused_not_seated))?;
            self.stand_up(number, Exit::Left);
            return Ok(());
        }
        let (number, seat) = self.seat_of(member).ok_or(refusal!(refused_not_your_game))?;
        match (self.phase, seat.standing) {
            _ if self.has_ready_check() => {
                self.set_match_stage(Stage::Won(number.opponent(), Victory::Resignation));
            }
            (Phase::Closed(_) | Phase::Ended { .. }, _) => return Err(refusal!(refused_over)),
            (_, Standing::Invited) => return Err(refusal!(refused_not_yours_to_cancel)),
            (_, Standing::Out { .. }) => return Err(refusal!(refused_out)),
            (Phase::Waiting, _) if number == SeatNo::FIRST => self.phase = Phase::Closed(Closure::Cancelled),
            (Phase::Waiting, _) => self.seats.retain(|seat| seat.player != Player::Member(member)),
            // The round goes on, because restarting the count would rescue whoever is about to lose it.
            (Phase::Playing { turn, .. }, _) if turn != number && self.occupants().count() > 2 => {
                self.mark_out(number, Exit::Left);
            }
            (Phase::Playing { position, .. }, _) => {
                self.put_out(number, Exit::Resigned, position.rules(), position.total());
            }
        }
        self.revise();
        Ok(())
    }

    /// Whether leaving now would cost a rating, a match or a streak, and so should be confirmed first.
    pub const fn is_costly_to_leave(&self) -> bool {
        match self.mode {
            Mode::Duel { stakes, .. } => {
                matches!((stakes, self.phase), (Stakes::Rated, Phase::Playing { .. }))
            }
            Mode::Daily { .. } => self.is_live(),
            Mode::Match(_) => matches!(self.phase, Phase::Playing { .. }) || self.has_ready_check(),
            Mode::Solo { .. } | Mode::Party { .. } | Mode::Table(_) => false,
        }
    }

    /// A moderator ends a member's game with no result. A moderator who is playing in the game resigns instead.
    /// At a table only that member loses their seat, and in a tournament only that member is out.
    pub fn stop(&mut self, member: MemberId, moderator: MemberId) -> Result<(), Refusal> {
        if self.table().is_some() {
            return self.leave(member);
        }
        let is_awaited = self.has_ready_check() && self.seat_of(moderator).is_some();
        if self.occupies(moderator) || is_awaited {
            return self.leave(moderator);
        }
        self.call_off()?;
        if let Some((seat, _)) = self.seat_of(member).filter(|_| self.pairing().is_some()) {
            self.set_match_stage(Stage::PutOut(seat));
        }
        Ok(())
    }

    /// Ends the game, and its match, with no result.
    pub fn call_off(&mut self) -> Result<(), Refusal> {
        match self.phase {
            _ if self.has_ready_check() => self.set_match_stage(Stage::Stopped),
            Phase::Waiting => self.phase = Phase::Closed(Closure::Stopped),
            Phase::Playing { position, .. } => self.end(position.total(), Ending::Stopped),
            Phase::Closed(_) | Phase::Ended { .. } => return Err(refusal!(refused_over)),
        }
        self.revise();
        Ok(())
    }

    /// Takes out a member whose data is about to be erased. If that ends the game, the member stays in their
    /// seat for now, so that a rated result can still be counted for their opponent.
    pub fn drop_out(&mut self, member: MemberId) -> Result<(), Refusal> {
        let left = self.leave(member);
        if self.is_between_games() {
            return self.leave(member);
        }
        if !self.is_live() {
            return left;
        }
        self.anonymize(member);
        Ok(())
    }

    /// Replaces the member with [`Player::Forgotten`]. An invitation or lobby that names them is cancelled.
    pub fn anonymize(&mut self, member: MemberId) {
        let is_table = self.table().is_some();
        for seat in self.seats.iter_mut().filter(|seat| seat.player == Player::Member(member)) {
            (seat.player, seat.language, seat.tally) = (Player::Forgotten, None, 0);
            if self.phase == Phase::Waiting && !is_table {
                self.phase = Phase::Closed(Closure::Cancelled);
            }
        }
        self.revise();
    }

    /// Puts the loser out. If one player is left, that player wins. Otherwise the count restarts from the
    /// base, and the player after the loser moves first.
    pub fn put_out(&mut self, loser: SeatNo, exit: Exit, rules: &Rules, total: Total) {
        self.mark_out(loser, exit);
        let next = self.seat_after(loser, 0);
        if self.seat_after(next, 0) == next {
            self.end(total, Ending::Outlasted(next));
        } else {
            self.phase = Phase::Playing { position: Position::start(*rules), turn: next };
        }
    }

    pub fn end(&mut self, total: Total, ending: Ending) {
        let memory = self.position().map_or(Memory::EMPTY, |position| position.memory());
        self.phase = Phase::Ended { total, memory, ending, rematched: false };
        self.score_match();
    }

    pub fn mark_out(&mut self, number: SeatNo, exit: Exit) {
        let round = if self.table().is_some() { 1 } else { self.round() };
        if let Some(seat) = self.seats.get_mut(usize::from(number.0)) {
            seat.standing = Standing::Out { exit, round };
        }
    }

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
