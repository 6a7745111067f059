//! Erasing a member, beginning with their live games.

use super::RequestContext;
use crate::flow::{Board, Failure, Fault, Game, Origin, Reply};
use crate::service::Outcome;

/// Others can invite the member between two passes, but not for ever.
const PASSES: usize = 5;

impl RequestContext<'_> {
    pub async fn forget(&self) -> Outcome {
        let member = self.caller.member;
        let mut ended = Vec::new();
        for pass in 0..PASSES {
            let live = match self.service.write(move |transaction| transaction.erase(member)).await {
                Ok(live) => live,
                Err(failure) if pass == 0 => return Err(failure),
                Err(_) => break,
            };
            if live.is_empty() {
                self.redraw_without_name(ended);
                return Ok(Reply::Forgotten);
            }
            for game in &live {
                ended.extend(self.withdraw(game).await.map_err(|_| Fault::Unfinished)?);
            }
        }
        Err(Fault::Unfinished.into())
    }

    /// Leaves first, under their own name, so that a rated duel counts for the opponent.
    /// Returns the game if that ended it, since then only the erasure takes their name off.
    async fn withdraw(&self, game: &Game) -> Result<Option<Game>, Failure> {
        let (member, id) = (self.caller.member, game.id);
        let mut channel = self.lock(game.place.channel).await;
        match channel.edit(id, Origin::Unprompted, |game| game.leave(member)).await {
            Ok(left) if !left.board.game.is_live() => return Ok(Some(left.board.game)),
            Err(fault @ Failure::Fault(_)) => return Err(fault),
            Ok(_) | Err(Failure::Refused(_)) => {}
        }
        if channel.board(id).is_some_and(|board| board.game.is_live()) {
            let anonymized = channel.edit(id, Origin::Unprompted, |game| {
                game.anonymize(member);
                Ok(())
            });
            anonymized.await?;
        }
        Ok(None)
    }

    fn redraw_without_name(&self, ended: Vec<Game>) {
        for mut game in ended {
            game.anonymize(self.caller.member);
            self.service.outbox.redraw(Board::at_rest(game));
        }
    }
}
