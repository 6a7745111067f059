//! A challenge, and the answers to it.

use std::time::Duration;

use rand::Rng;

use super::{
    Clock, Closure, Draft, First, Game, MemberId, Mode, Phase, Player, Refusal, Seat, SeatNo, Setup, Stakes,
    Standing, refusal,
};

/// How long two members must wait after a declined challenge, so that challenges cannot be used to pester.
pub const DECLINE_WAIT: Duration = Duration::from_mins(1);

/// What a challenger proposes besides the rules.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// `None` lets anyone accept.
    pub opponent: Option<MemberId>,
    pub first: First,
    pub clock: Clock,
}

impl Game {
    /// Without a `setup`, random rules are drawn when the opponent accepts.
    pub fn invitation(draft: Draft, setup: Option<Setup>, terms: Terms) -> Result<Self, Refusal> {
        let Terms { opponent, first, clock } = terms;
        let stakes = Stakes::of(setup, first, draft.place);
        Self::waiting(draft, setup, Mode::Duel { clock, first, stakes }).inviting(opponent)
    }

    /// Reserves the invitation for `opponent`, if one is named.
    pub fn inviting(mut self, opponent: Option<MemberId>) -> Result<Self, Refusal> {
        if opponent.is_some_and(|opponent| self.occupies(opponent)) {
            return Err(refusal!(refused_challenged_self));
        }
        self.seats.extend(opponent.map(Seat::invited));
        Ok(self)
    }

    /// The opponent named in an invitation that was not accepted.
    pub fn invitee(&self) -> Option<Player> {
        let invited = self.seats.iter().find(|seat| seat.standing == Standing::Invited);
        invited.filter(|_| self.pairing().is_none()).map(|seat| seat.player)
    }

    pub fn accept(&mut self, member: MemberId, rng: &mut impl Rng) -> Result<(), Refusal> {
        let first = self.check_answer(member)?;
        self.seats.truncate(1);
        self.seats.push(Seat::new(Player::Member(member)));
        if !first.is_caller(rng) {
            self.seats.reverse();
        }
        self.begin(rng);
        Ok(())
    }

    pub fn decline(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.check_answer(member)?;
        self.invitee().ok_or(refusal!(refused_damaged_button))?;
        self.phase = Phase::Closed(Closure::Declined);
        self.revise();
        Ok(())
    }

    pub fn cancel(&mut self, member: MemberId) -> Result<(), Refusal> {
        let host = self.player(SeatNo::FIRST);
        if host != Player::Member(member) && self.invitee() != Some(Player::Member(member)) {
            return Err(Refusal::NotHost(host));
        }
        self.leave(member)
    }

    /// Checks that this member may answer the invitation, and returns who is to start.
    fn check_answer(&self, member: MemberId) -> Result<First, Refusal> {
        let first = match (self.phase, &self.mode) {
            (Phase::Waiting, &Mode::Duel { first, .. }) => first,
            (Phase::Waiting, Mode::Match(_)) if !self.has_ready_check() => First::Random,
            _ => return Err(refusal!(refused_damaged_button)),
        };
        match self.invitee() {
            _ if self.occupies(member) => Err(refusal!(refused_own_invitation)),
            Some(invitee) if invitee != Player::Member(member) => Err(Refusal::NotInvited(invitee)),
            _ => Ok(first),
        }
    }
}
