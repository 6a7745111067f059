//! A party's lobby, where members join until the host begins the game.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Clock, Draft, Exit, Game, MemberId, Mode, Phase, Player, Refusal, Seat, SeatNo, Setup, refusal};

pub const PARTY_SEATS: usize = 10;

impl Game {
    /// Without a `setup`, random rules are drawn when the party begins.
    pub fn lobby(draft: Draft, setup: Option<Setup>, clock: Clock) -> Self {
        Self::waiting(draft, setup, Mode::Party { clock })
    }

    pub fn join(&mut self, member: MemberId) -> Result<(), Refusal> {
        if self.table().is_some() && self.is_live() {
            return self.sit_down(member);
        }
        self.check_lobby()?;
        if self.occupies(member) {
            return Err(refusal!(refused_already_joined));
        }
        if self.seats.len() >= PARTY_SEATS {
            return Err(Refusal::LobbyFull);
        }
        self.seats.push(Seat::new(Player::Member(member)));
        self.revise();
        Ok(())
    }

    pub fn begin_party(&mut self, member: MemberId, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.check_lobby()?;
        let host = self.player(SeatNo::FIRST);
        if host != Player::Member(member) {
            return Err(Refusal::NotHost(host));
        }
        if self.seats.len() < 2 {
            return Err(refusal!(refused_nobody_joined));
        }
        self.seats.shuffle(rng);
        self.begin(rng);
        Ok(())
    }

    /// The member who has lost a round of a party since it was as `before`. Resigning is not losing one.
    pub fn knocked_out_since(&self, before: &Self) -> Option<MemberId> {
        let out = self.last_out().filter(|_| matches!(self.mode, Mode::Party { .. }));
        let (seat, exit, _) = out.filter(|&out| Some(out) != before.last_out())?;
        self.player(seat).member().filter(|_| !matches!(exit, Exit::Resigned | Exit::Left))
    }

    /// Whether this member is the latest to go out, and nobody has moved since.
    pub fn has_just_lost(&self, member: MemberId) -> bool {
        let is_fresh = !self.is_live() || self.total() == self.rules().map(|rules| rules.base());
        is_fresh && self.last_out().is_some_and(|(seat, ..)| self.player(seat) == Player::Member(member))
    }

    /// Who starts after a party's knock-out, if they may have looked away: on a slow clock, or after a timeout.
    pub fn starter_to_call(&self) -> Option<MemberId> {
        let after_timeout = self.last_out().is_some_and(|(_, exit, _)| exit == Exit::TimedOut);
        let is_away = after_timeout || self.traits().clock.is_some_and(Clock::is_slow);
        self.mover()?.member().filter(|_| is_away)
    }

    fn check_lobby(&self) -> Result<(), Refusal> {
        match (self.phase, &self.mode) {
            (Phase::Waiting, Mode::Party { .. }) => Ok(()),
            _ => Err(refusal!(refused_damaged_button)),
        }
    }
}
