//! The ready check, which waits for both players of a match to press Ready. One is held between the games of
//! a match, and when a tournament pairs two players.

use std::cmp::Ordering;
use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::flow::{
    Game, Match, MemberId, Phase, Refusal, Seat, SeatNo, Stage, Standing, Timestamp, Victory, refusal,
};

/// The least time that a player has to press Ready after their opponent has.
const BETWEEN_GAMES: Duration = Duration::from_mins(2);
const AFTER_PAIRING: Duration = Duration::from_mins(5);

impl Game {
    pub const fn has_ready_check(&self) -> bool {
        self.is_between_games() || (matches!(self.phase, Phase::Waiting) && self.pairing().is_some())
    }

    /// The seat of the player who is ready, while the other player is not.
    pub fn ready_seat(&self) -> Option<SeatNo> {
        self.numbered_seats()
            .find(|(_, seat)| self.has_ready_check() && seat.ready.is_some())
            .map(|(number, _)| number)
    }

    pub fn get_ready(&mut self, member: MemberId, now: Timestamp, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.seat_of(member).ok_or(refusal!(refused_not_your_game))?;
        if !self.has_ready_check() {
            return Err(refusal!(refused_damaged_button));
        }
        if self.set_ready(member, Some(now)).is_some() {
            return Err(refusal!(refused_already_ready));
        }
        let all_ready = self.seats.iter().all(|seat| seat.ready.is_some());
        match self.phase {
            Phase::Waiting if all_ready => {
                self.seats = self.seats.iter().map(Seat::fresh).collect();
                self.seats.shuffle(rng);
                self.begin(rng);
            }
            // A tournament match counts as a player's game in the channel only once that player is ready.
            Phase::Waiting => {
                let ready = self.seats.iter_mut().filter(|seat| seat.ready.is_some());
                ready.for_each(|seat| seat.standing = Standing::In);
            }
            _ if all_ready => self.set_match_stage(Stage::Continued),
            _ => {}
        }
        Ok(())
    }

    pub(in crate::flow) fn time_to_get_ready(&self, series: Match) -> Duration {
        if self.phase == Phase::Waiting {
            return AFTER_PAIRING.max(series.clock.duration());
        }
        let to_answer = BETWEEN_GAMES.max(series.clock.duration());
        if self.ready_seat().is_some() { to_answer } else { 2 * to_answer }
    }

    pub(in crate::flow) fn fail_ready_check(&mut self) {
        let [first, second] = self.score();
        self.set_match_stage(match (self.ready_seat(), first.cmp(&second)) {
            (Some(present), _) => Stage::Won(present, Victory::Absence),
            (None, Ordering::Greater) => Stage::Won(SeatNo::FIRST, Victory::Lead),
            (None, Ordering::Less) => Stage::Won(SeatNo::SECOND, Victory::Lead),
            (None, Ordering::Equal) => Stage::Abandoned,
        });
    }
}
