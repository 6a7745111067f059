//! Every way in which a player leaves a game, or a game ends.

use crate::engine::{Position, Rules, Total};
use crate::flow::{
    Closure, Ending, Exit, Game, MemberId, Mode, Phase, Player, Refusal, SeatNo, Stage, Stakes, Standing,
    Victory,
};

impl Game {
    /// Does what its [time limit](Self::time_limit) threatened.
    pub fn expire(&mut self) {
        match self.phase {
            _ if self.has_ready_check() => self.fail_ready_check(),
            Phase::Waiting => self.phase = Phase::Closed(Closure::Lapsed),
            Phase::Playing { position, turn } if self.clock().is_some() => {
                self.put_out(turn, Exit::TimedOut, position.rules(), position.total());
            }
            Phase::Playing { position, .. } => self.end(position.total(), Ending::Lapsed),
            Phase::Closed(_) | Phase::Ended { .. } => return,
        }
        self.revise();
    }

    /// Resigns a game or between games a match, leaves a lobby, or as its host calls off an offer.
    pub fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        let (number, seat) = self.seat_of(member).ok_or(Refusal::NotYourGame)?;
        match (self.phase, seat.standing) {
            _ if self.has_ready_check() => {
                self.set_match_stage(Stage::Won(number.opponent(), Victory::Resignation));
            }
            (Phase::Closed(_) | Phase::Ended { .. }, _) => return Err(Refusal::Over),
            (_, Standing::Invited) => return Err(Refusal::NotYoursToCancel),
            (_, Standing::Out { .. }) => return Err(Refusal::YouAreOut),
            (Phase::Waiting, _) if number == SeatNo::FIRST => self.phase = Phase::Closed(Closure::Cancelled),
            (Phase::Waiting, _) => self.seats.retain(|seat| seat.player != Player::Member(member)),
            // A restart would rescue whoever is about to lose the round.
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

    /// Whether leaving now gives up more than the game in hand is worth: a rating, a match or a streak.
    pub const fn is_costly_to_leave(&self) -> bool {
        match self.mode {
            Mode::Duel { stakes, .. } => {
                matches!((stakes, self.phase), (Stakes::Rated, Phase::Playing { .. }))
            }
            Mode::Daily { .. } => self.is_live(),
            Mode::Match(_) => matches!(self.phase, Phase::Playing { .. }) || self.has_ready_check(),
            Mode::Solo { .. } | Mode::Party { .. } => false,
        }
    }

    /// A moderator ends the game with no result, unless they sit in it: then they resign.
    pub fn stop(&mut self, moderator: MemberId) -> Result<(), Refusal> {
        let is_awaited = self.has_ready_check() && self.seat_of(moderator).is_some();
        if self.occupies(moderator) || is_awaited { self.leave(moderator) } else { self.call_off() }
    }

    /// Ends the game, and its match, with no result.
    pub fn call_off(&mut self) -> Result<(), Refusal> {
        match self.phase {
            _ if self.has_ready_check() => self.set_match_stage(Stage::Stopped),
            Phase::Waiting => self.phase = Phase::Closed(Closure::Stopped),
            Phase::Playing { position, .. } => self.end(position.total(), Ending::Stopped),
            Phase::Closed(_) | Phase::Ended { .. } => return Err(Refusal::Over),
        }
        self.revise();
        Ok(())
    }

    /// Takes out a member who is to be forgotten. If that ends the game their name stays for now, so
    /// that a rated result counts for the opponent.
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

    /// Takes the member's name off their seat. An invitation to them cannot stand without it.
    pub fn anonymize(&mut self, member: MemberId) {
        for seat in self.seats.iter_mut().filter(|seat| seat.player == Player::Member(member)) {
            (seat.player, seat.language) = (Player::Forgotten, None);
            if self.phase == Phase::Waiting {
                self.phase = Phase::Closed(Closure::Cancelled);
            }
        }
        self.revise();
    }

    /// The last player left wins. With more left, the count restarts with the next of them.
    pub(super) fn put_out(&mut self, loser: SeatNo, exit: Exit, rules: &Rules, total: Total) {
        self.mark_out(loser, exit);
        let next = self.next_in(loser);
        if self.next_in(next) == next {
            self.end(total, Ending::Outlasted(next));
        } else {
            self.phase = Phase::Playing { position: Position::start(*rules), turn: next };
        }
    }

    pub(super) fn end(&mut self, total: Total, ending: Ending) {
        self.phase = Phase::Ended { total, ending, rematched: false };
        self.score_match();
    }

    fn mark_out(&mut self, number: SeatNo, exit: Exit) {
        let round = self.round();
        if let Some(seat) = self.seats.get_mut(usize::from(number.0)) {
            seat.standing = Standing::Out { exit, round };
        }
    }
}
