//! Who should be notified of a change. Nobody is, of their own act.

use super::{Delivery, Origin};
use crate::flow::{Clock, Game, MemberId, Mode, Phase, Player, SeatNo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    Challenged(MemberId),
    Accepted(MemberId),
    Turn(MemberId),
}

impl Ping {
    pub(super) fn about(before: Option<&Game>, after: &Game, origin: Origin) -> Option<Self> {
        match (before.map(|before| before.phase), after.phase, after.mode) {
            (None, Phase::Waiting, _) => after.invitee()?.member().map(Self::Challenged),
            (Some(Phase::Waiting), Phase::Playing { .. }, Mode::Duel { .. }) => {
                before?.player(SeatNo::FIRST).member().map(Self::Accepted)
            }
            (None | Some(Phase::Waiting), Phase::Playing { .. }, _) => Self::turn(after, origin.member()),
            (_, Phase::Playing { .. }, _) if after.is_new_turn(before?) => {
                // Between quick presses on one board, everyone is watching it.
                let is_watched = matches!(origin, Origin::Request { delivery: Delivery::InPlace, .. })
                    && !after.clock().is_some_and(Clock::is_slow);
                Self::turn(after, origin.member()).filter(|_| !is_watched)
            }
            _ => None,
        }
    }

    /// For the player to move, unless that is the `actor`.
    pub fn turn(game: &Game, actor: Option<MemberId>) -> Option<Self> {
        let mover = game.mover()?.member()?;
        (game.is_between_people() && Some(mover) != actor).then_some(Self::Turn(mover))
    }

    pub const fn member(self) -> MemberId {
        let (Self::Challenged(member) | Self::Accepted(member) | Self::Turn(member)) = self;
        member
    }

    /// Whether a ping that is late is still worth sending.
    pub fn still_matters(self, game: &Game) -> bool {
        match self {
            Self::Challenged(_) => game.phase == Phase::Waiting,
            Self::Accepted(member) => game.occupies(member),
            Self::Turn(_) => self.reaches_mover(game),
        }
    }

    pub fn reaches_mover(self, game: &Game) -> bool {
        game.mover() == Some(Player::Member(self.member()))
    }
}
