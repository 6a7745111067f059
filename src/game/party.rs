//! A party's lobby, where members join until the host begins the game.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Clock, Draft, Game, MemberId, Mode, Phase, Player, Refusal, Seat, SeatNo, Setup, refusal};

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

    fn check_lobby(&self) -> Result<(), Refusal> {
        match (self.phase, self.mode) {
            (Phase::Waiting, Mode::Party { .. }) => Ok(()),
            _ => Err(refusal!(refused_damaged_button)),
        }
    }
}
