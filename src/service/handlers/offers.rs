//! Answers to invitations and lobbies.

use super::RequestContext;
use crate::flow::{Answer, Board, Delivery, Failure, Game, Phase, Ping, Refusal, Reply, SeatNo};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn answer(&mut self, mut channel: LockedChannel<'_>, board: Board, answer: Answer) -> Outcome {
        let (member, offer) = (self.caller.member, &board.game);
        let seated = offer.seat_of(member).is_some();
        match offer.phase {
            Phase::Waiting if answer == Answer::Leave && !seated => return Err(Refusal::NotJoined.into()),
            Phase::Waiting => {}
            Phase::Playing { .. } | Phase::Ended { .. } if !seated => {
                return Err(Refusal::AlreadyBegun.into());
            }
            _ => return Ok(Reply::in_place(board)),
        }
        if answer == Answer::Accept {
            self.uncross(&mut channel, offer).await?;
        }
        let apply = |game: &mut Game| match answer {
            Answer::Accept => game.accept(member, &mut self.dice),
            Answer::Decline => game.decline(member),
            Answer::Cancel => game.cancel(member),
            Answer::Join => game.join(member),
            Answer::Leave => game.leave(member),
            Answer::Begin => game.begin_party(member, &mut self.dice),
        };
        let (board, ()) = channel.edit(offer.id, Some(member), apply).await?;
        let host = offer.player(SeatNo::FIRST).member();
        let ping =
            if answer == Answer::Accept { host.map(Ping::Accepted) } else { self.turn_ping(&board.game) };
        Ok(Reply::Board { board, delivery: Delivery::InPlace, ping })
    }

    /// Where two people have challenged each other, accepting cancels the caller's own challenge.
    async fn uncross(&self, channel: &mut LockedChannel<'_>, offer: &Game) -> Result<(), Failure> {
        let invites = |one: &Game, other: &Game| one.invitee() == Some(other.player(SeatNo::FIRST));
        let own = channel.board_of(self.caller.member).await?.map(|board| board.game);
        if let Some(own) = own.filter(|own| invites(own, offer) && invites(offer, own)) {
            self.service.announce(self.leave(channel, own.id).await?);
        }
        Ok(())
    }
}
