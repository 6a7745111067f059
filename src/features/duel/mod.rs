//! Challenges between two members, and the answers to any invitation.

mod queries;
mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::{RequestContext, read_clock};
use crate::commands::{Answer, Opponent, Reply};
use crate::game::{
    Board, Change, Clock, Delivery, Failure, First, Game, Phase, Player, RuleOptions, SeatNo, Slot, Terms,
    refusal,
};
use crate::registry::LockedChannel;

impl RequestContext<'_> {
    pub async fn challenge(
        &mut self,
        opponent: Opponent,
        options: &RuleOptions,
        first: Option<First>,
        clock: Option<String>,
    ) -> Outcome {
        let (first, clock) = (first.unwrap_or(First::Random), read_clock(clock, Clock::DEFAULT)?);
        let opponent = match opponent {
            Opponent::ThisBot => return self.start(options, None, Some(first), false).await,
            Opponent::OtherBot => return Err(refusal!(refused_challenged_bot).into()),
            Opponent::Member(member) => Some(member),
            Opponent::Anyone => None,
        };
        self.check_audience()?;
        let game = Game::invitation(self.draft(), options.chosen()?, Terms { opponent, first, clock })?;
        self.invite(game.drawing_with(options.twist)).await
    }

    pub async fn answer(&mut self, mut channel: LockedChannel<'_>, board: Board, answer: Answer) -> Outcome {
        let (member, offer) = (self.caller.member, &board.game);
        let seated = offer.seat_of(member).is_some();
        match offer.phase {
            Phase::Waiting if answer == Answer::Leave && !seated => {
                return Err(refusal!(refused_not_joined).into());
            }
            Phase::Waiting => {}
            Phase::Playing { .. } | Phase::Ended { .. } if !seated => {
                return Err(refusal!(refused_already_begun).into());
            }
            _ if answer == Answer::Refuse && offer.invitee() == Some(Player::Member(member)) => {
                return self.allow_challenges(Some(false)).await;
            }
            _ => return Ok(Reply::in_place(board)),
        }
        let crossed = if answer == Answer::Accept {
            self.cancel_crossed_challenge(&mut channel, offer).await?
        } else {
            None
        };
        let change = channel.change(offer.id, |game| match answer {
            Answer::Accept => game.accept(member, &mut self.dice),
            Answer::Decline | Answer::Refuse => game.decline(member),
            Answer::Cancel => game.cancel(member),
            Answer::Join => game.join(member),
            Answer::Leave => game.leave(member),
            Answer::Begin => game.begin_party(member, &mut self.dice),
        })?;
        if answer == Answer::Refuse {
            self.allow_challenges(Some(false)).await?;
        }
        let reply = self.commit(&mut channel, crossed, change, Delivery::InPlace).await?;
        if let (Answer::Accept, Some(host)) = (answer, offer.player(SeatNo::FIRST).member()) {
            self.registry.invitation_pings.note_accepted(host, offer.id);
        }
        Ok(reply)
    }

    pub async fn allow_challenges(&self, allow: Option<bool>) -> Outcome {
        let member = self.caller.member;
        if let Some(allow) = allow {
            self.registry.write(move |transaction| transaction.allow_challenges(member, allow)).await?;
        }
        Ok(Reply::Challenges { allowed: self.read(move |reader| reader.takes_challenges(member)).await? })
    }

    /// Posts an invitation, and pings the invitee unless the caller has recently sent too many pings.
    pub async fn invite(&self, invitation: Game) -> Outcome {
        let (sender, id, pings) = (self.caller.member, invitation.id, &self.registry.invitation_pings);
        let (now, delivery) = (self.registry.uptime(), Delivery::Post);
        let invitee = invitation.invitee().and_then(Player::member);
        let mut changes = self.changes(Change::opening(invitation), delivery);
        if let (Some(main), Some(invitee)) = (&mut changes.main, invitee) {
            main.ping.take_if(|_| !pings.allows(sender, invitee, now));
        }
        let ping = changes.main.as_ref().and_then(|main| main.ping);
        let board = self.lock_channel().await.commit(changes).await?;
        if let Some(invitee) = ping.and(invitee) {
            pings.note_sent(sender, invitee, id, now);
        }
        Ok(Reply::Board { board, delivery })
    }

    /// If two members have challenged each other, returns the change that cancels the caller's own challenge.
    async fn cancel_crossed_challenge(
        &self,
        channel: &mut LockedChannel<'_>,
        offer: &Game,
    ) -> Result<Option<Change>, Failure> {
        let member = self.caller.member;
        let invites = |one: &Game, other: &Game| one.invitee() == Some(other.player(SeatNo::FIRST));
        let own = channel.board_in(Slot::People, member).await?.map(|board| board.game);
        let crossed = own.filter(|own| invites(own, offer) && invites(offer, own));
        Ok(crossed.map(|own| Change::to(own, |own| own.leave(member))).transpose()?)
    }
}
