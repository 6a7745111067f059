//! Playing again, with the next seat starting.

use rand::Rng;

use super::time_limit::OFFER_LIFE;
use crate::engine::Computer;
use crate::flow::rules::random;
use crate::flow::{Draft, Game, MemberId, Mode, Phase, Player, Preset, Refusal, Seat, Stakes, Timestamp};

impl Game {
    /// Whether a finished board has a Rematch button that could lead to one.
    pub fn offers_rematch(&self) -> bool {
        let complete = self.seats.iter().all(|seat| seat.player != Player::Forgotten);
        matches!(self.phase, Phase::Ended { .. }) && !self.is_daily() && complete
    }

    /// When the first of the standing wishes for a rematch runs out.
    pub fn rematch_lapses(&self) -> Option<Timestamp> {
        let earliest = self.seats.iter().filter_map(|seat| seat.rematch).min();
        earliest.filter(|_| self.offers_rematch()).map(|asked| asked + OFFER_LIFE)
    }

    /// Whether everyone has agreed to a rematch.
    pub const fn is_rematched(&self) -> bool {
        matches!(self.phase, Phase::Ended { rematched: true, .. })
    }

    /// A wish lapses like an invitation, or someone long gone could be pulled into a timed game.
    pub fn wish_for_rematch(&mut self, member: MemberId, now: Timestamp) -> Result<(), Refusal> {
        self.check_rematch(member)?;
        for seat in &mut self.seats {
            let standing = seat.rematch.filter(|&asked| now < asked + OFFER_LIFE);
            seat.rematch = if seat.player == Player::Member(member) { Some(now) } else { standing };
        }
        if let Phase::Ended { rematched, .. } = &mut self.phase
            && self.seats.iter().all(|seat| seat.rematch.is_some())
        {
            *rematched = true;
            self.seats.iter_mut().for_each(|seat| seat.rematch = None);
        }
        self.revise();
        Ok(())
    }

    pub fn check_rematch(&self, member: MemberId) -> Result<(), Refusal> {
        self.seat_of(member).ok_or(Refusal::NotYourGame)?;
        match self.phase {
            _ if self.is_daily() => Err(Refusal::OneAttempt),
            // Between people it is played once, or an old board would let them pick their seats.
            Phase::Ended { rematched: true, .. } if self.is_between_people() => {
                Err(Refusal::AlreadyRematched)
            }
            Phase::Ended { .. } if self.offers_rematch() => Ok(()),
            Phase::Ended { .. } => Err(Refusal::PlayerGone),
            _ => Err(Refusal::NotOver),
        }
    }

    /// The rematch.
    pub fn successor(&self, draft: Draft, rng: &mut impl Rng) -> Self {
        let mut setup = self.setup;
        if setup.preset == Preset::Random {
            setup.rules = random::rules(rng);
        }
        let mode = match self.mode {
            Mode::Solo { computer, .. } => Mode::Solo {
                computer: Computer::new(computer.difficulty(), rng),
                assisted: false,
                hinted: None,
            },
            Mode::Duel { clock, first, .. } => {
                Mode::Duel { clock, first, stakes: Stakes::of(&setup.rules, first, draft.place) }
            }
            unchanged @ (Mode::Party { .. } | Mode::Daily { .. }) => unchanged,
        };
        let mut game = Self::waiting(draft, setup, mode);
        game.seats = self.seats.iter().map(|seat| Seat::new(seat.player)).collect();
        game.seats.rotate_left(1);
        game.begin(rng);
        game
    }
}
