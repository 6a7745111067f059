//! Who should be notified of a change. As a rule, nobody is notified of their own act.

use super::{Clock, Delivery, Game, MemberId, Origin, Phase, Player, SeatNo};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ping {
    Challenged(MemberId),
    Accepted(MemberId),
    /// To all but the member who began the game, since they agreed to it some time ago.
    BegunBy(MemberId),
    Turn(MemberId),
    /// To a player whose match waits for them to press Ready.
    Awaited(MemberId),
    /// To both players of a match whose ready check began by no act of theirs.
    Paired,
    /// To the player to move, who has used half of their clock without being pinged.
    Reminder(MemberId),
    /// To the player who has lost a round of a party.
    KnockedOut(MemberId),
}

impl Game {
    /// Every member who has a seat, whether or not they are still in the game.
    pub fn people(&self) -> Vec<MemberId> {
        self.seats.iter().filter_map(|seat| seat.player.member()).collect()
    }
}

impl Ping {
    pub fn about(before: Option<&Game>, after: &Game, origin: Origin) -> Option<Self> {
        if !after.is_between_people() || before.is_some_and(|before| !after.is_new_turn(before)) {
            return None;
        }
        if let Some(loser) = before.and_then(|before| after.knocked_out_since(before)) {
            return Some(Self::KnockedOut(loser));
        }
        match (before.map(|before| before.phase), after.phase) {
            // The loser of a round is pinged even for their own move, because the new board announces the loss.
            (None, _) if after.mover_lost_last_round() => Self::turn(after, None),
            _ if matches!(origin, Origin::Chat { .. }) => None,
            (None, _) if after.table().is_some() => Self::turn(after, origin.member()),
            // At a table, a turn that passes because somebody came or went pings nobody.
            (Some(_), _) if after.table().is_some() && after.moves_made() <= before?.moves_made() => {
                let has_timed_out =
                    after.timed_out_seats().any(|seat| Some(seat.player) == before.and_then(Game::mover));
                Self::turn(after, None).filter(|_| has_timed_out)
            }
            (None, Phase::Waiting) if after.has_ready_check() => Some(Self::Paired),
            (None, Phase::Waiting) => after.invitee()?.member().map(Self::Challenged),
            (Some(Phase::Waiting), Phase::Playing { .. }) if after.traits().is_by_invitation => {
                before?.player(SeatNo::FIRST).member().map(Self::Accepted)
            }
            (None | Some(Phase::Waiting), Phase::Playing { .. }) => origin.member().map(Self::BegunBy),
            (_, Phase::Playing { .. }) => {
                // Between quick presses on one board, everyone is watching it.
                let is_watched = matches!(origin, Origin::Request { delivery: Delivery::InPlace, .. })
                    && !after.traits().clock.is_some_and(Clock::is_slow)
                    && after.moves_made() > before?.moves_made();
                Self::turn(after, origin.member()).filter(|_| !is_watched)
            }
            (Some(Phase::Playing { .. }), Phase::Ended { .. }) if after.has_ready_check() => {
                // The ready check is a clock, and the leader wins if nobody notices it.
                let Some(actor) = origin.member() else { return Some(Self::Paired) };
                let other = after.occupants().find(|&member| member != actor);
                other.filter(|_| after.traits().clock.is_some_and(Clock::is_slow)).map(Self::Awaited)
            }
            (_, Phase::Ended { .. }) => {
                after.player(after.ready_seat()?.opponent()).member().map(Self::Awaited)
            }
            (_, Phase::Waiting | Phase::Closed(_)) => None,
        }
    }

    /// For the player to move, unless that is the `actor` or the board hides whose turn it is.
    pub fn turn(game: &Game, actor: Option<MemberId>) -> Option<Self> {
        let mover = game.mover()?.member().filter(|_| !game.hides_turn())?;
        (game.is_between_people() && Some(mover) != actor).then_some(Self::Turn(mover))
    }

    /// The members whom this ping notifies.
    pub fn members(self, game: &Game) -> Vec<MemberId> {
        match self {
            Self::Paired => game.people(),
            Self::BegunBy(actor) => game.occupants().filter(|&member| member != actor).collect(),
            Self::KnockedOut(loser) => [loser].into_iter().chain(game.starter_to_call()).collect(),
            Self::Challenged(member)
            | Self::Accepted(member)
            | Self::Turn(member)
            | Self::Reminder(member)
            | Self::Awaited(member) => vec![member],
        }
    }

    /// Whether a ping that is late is still worth sending.
    pub fn still_matters(self, game: &Game) -> bool {
        match self {
            Self::Challenged(_) => game.phase == Phase::Waiting,
            Self::Accepted(_) | Self::BegunBy(_) => matches!(game.phase, Phase::Playing { .. }),
            Self::Turn(member) | Self::Reminder(member) => game.mover() == Some(Player::Member(member)),
            Self::KnockedOut(loser) => game.has_just_lost(loser),
            Self::Awaited(_) | Self::Paired => game.has_ready_check(),
        }
    }

    /// Whether a ping that has not gone out yet is still owed after `actor` has changed the game.
    pub fn outlasts(self, game: &Game, actor: Option<MemberId>) -> bool {
        self.still_matters(game) && !self.reaches(actor, game)
    }

    pub fn reaches(self, member: Option<MemberId>, game: &Game) -> bool {
        member.is_some_and(|member| self.members(game).contains(&member))
    }
}
