//! Playing again, with the next seat starting.

use rand::Rng;

use super::{
    Draft, Exit, First, Game, Match, MemberId, Mode, OFFER_LIFE, Phase, Player, Preset, Refusal, Seat,
    Stakes, Standing, Timestamp, refusal,
};
use crate::engine::Computer;

impl Game {
    /// Whether the game has ended and can be played again by the same players.
    pub fn offers_rematch(&self) -> bool {
        let is_present = |seat: &&Seat| seat.player != Player::Forgotten;
        let complete = self.seats.iter().filter(is_present).count() >= 2
            && self.awaited_for_rematch().all(|seat| is_present(&seat));
        matches!(self.phase, Phase::Ended { .. }) && self.traits().has_rematch && complete
    }

    /// The players without whom there is no rematch. A party does not wait for those who resigned or timed out.
    pub fn awaited_for_rematch(&self) -> impl Iterator<Item = &Seat> {
        let has_gone = |seat: &Seat| {
            matches!(seat.standing, Standing::Out { exit: Exit::Resigned | Exit::Left | Exit::TimedOut, .. })
        };
        let is_party = matches!(self.mode, Mode::Party { .. });
        self.seats.iter().filter(move |seat| !(is_party && has_gone(seat)))
    }

    /// When the oldest wish for a rematch expires.
    pub fn rematch_lapses(&self) -> Option<Timestamp> {
        let earliest = self.seats.iter().filter_map(|seat| seat.ready).min();
        earliest.filter(|_| self.offers_rematch() && !self.is_rematched()).map(|asked| asked + OFFER_LIFE)
    }

    /// Whether everyone has agreed to a rematch.
    pub const fn is_rematched(&self) -> bool {
        matches!(self.phase, Phase::Ended { rematched: true, .. })
    }

    /// Records that the member wants a rematch. A wish expires as an invitation does. Otherwise a player who
    /// left long ago could be pulled into a game with a clock.
    pub fn wish_for_rematch(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        self.check_rematch(member)?;
        for seat in &mut self.seats {
            seat.ready.take_if(|asked| *asked + OFFER_LIFE <= now);
        }
        if self.set_ready(member, Some(now)).is_some() {
            return Err(Refusal::AlreadyWished(self.id));
        }
        let is_agreed = self.awaited_for_rematch().all(|seat| seat.ready.is_some())
            && self.seats.iter().filter(|seat| seat.ready.is_some()).count() >= 2;
        if let Phase::Ended { rematched, .. } = &mut self.phase {
            *rematched = is_agreed;
        }
        Ok(())
    }

    pub fn withdraw_wish(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.check_rematch(member)?;
        self.set_ready(member, None);
        Ok(())
    }

    pub fn check_rematch(&self, member: MemberId) -> Result<(), Refusal> {
        self.seat_of(member).ok_or(refusal!(refused_not_your_game))?;
        match self.phase {
            _ if self.is_daily() => Err(refusal!(refused_no_tries_left)),
            // A game between people has only one rematch. Otherwise a player could choose who starts by
            // choosing which old board to press.
            Phase::Ended { rematched: true, .. } if self.is_between_people() => {
                Err(refusal!(refused_already_rematched))
            }
            Phase::Ended { .. } if self.offers_rematch() => Ok(()),
            Phase::Ended { .. } if self.traits().has_rematch => Err(refusal!(refused_player_gone)),
            Phase::Ended { .. } => Err(refusal!(refused_damaged_button)),
            Phase::Waiting | Phase::Closed(_) | Phase::Playing { .. } => Err(refusal!(refused_not_over)),
        }
    }

    pub fn rematch(&self, draft: Draft, rng: &mut impl Rng) -> Self {
        // Rules that were left to chance are drawn again as the rematch begins.
        let setup =
            self.setup.filter(|setup| setup.preset != Some(Preset::Random) && self.in_match().is_none());
        let mut rotation = 1;
        let mode = match self.mode {
            Mode::Solo { computer, tag, .. } => Mode::solo(Computer::new(computer.difficulty(), rng), tag),
            Mode::Duel { clock, first, .. } => {
                Mode::Duel { clock, first, stakes: Stakes::of(setup, first, draft.place) }
            }
            Mode::Match(Match { length, clock, .. }) => {
                rotation = usize::from(First::Random.is_caller(rng));
                Mode::Match(Match::new(length, clock, draft.place))
            }
            Mode::Party { .. } | Mode::Daily { .. } | Mode::Table(_) => self.mode.clone(),
        };
        self.with_same_players(Self::waiting(draft, setup, mode).drawing_with(self.twist()), rotation, rng)
    }

    /// Begins `next` with these players, the first `rotation` of them moved to the end.
    pub fn with_same_players(&self, mut next: Self, rotation: usize, rng: &mut impl Rng) -> Self {
        let wants_to_play = |seat: &&Seat| seat.ready.is_some() || !self.is_rematched();
        next.seats = self.seats.iter().filter(wants_to_play).map(Seat::fresh).collect();
        next.seats.rotate_left(rotation);
        next.begin(rng);
        next
    }

    /// Sets when the member asked for the next game, and returns the previous value.
    pub fn set_ready(&mut self, member: MemberId, ready: Option<Timestamp>) -> Option<Timestamp> {
        self.revise();
        let seat = self.seat_mut(member)?;
        std::mem::replace(&mut seat.ready, ready)
    }
}
