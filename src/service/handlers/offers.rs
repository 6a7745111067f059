//! Answers to invitations and lobbies.

use super::RequestContext;
use crate::flow::{
    Answer, Board, Change, Delivery, Failure, Game, Phase, Player, Reply, SeatNo, Slot, refusal,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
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
            self.service.invitation_pings.note_accepted(host, offer.id);
        }
        Ok(reply)
    }

    pub async fn allow_challenges(&self, allow: Option<bool>) -> Outcome {
        let member = self.caller.member;
        if let Some(allow) = allow {
            self.service.write(move |transaction| transaction.allow_challenges(member, allow)).await?;
        }
        Ok(Reply::Challenges {
            allowed: self.service.store.read(move |reader| reader.takes_challenges(member)).await?,
        })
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
