//! Erasing a member, beginning with their live games.

use super::RequestContext;
use crate::flow::{Board, Failure, Fault, Game, Reply};
use crate::service::Outcome;

/// Others can invite the member between two passes, but not for ever.
const PASSES: usize = 5;

impl RequestContext<'_> {
    pub async fn forget(&self) -> Outcome {
        let member = self.caller.member;
        for pass in 0..PASSES {
            let live = match self
                .service
                .store
                .write(self.service.now(), move |transaction| transaction.erase(member))
                .await
            {
                Ok(live) if live.is_empty() => return Ok(Reply::Forgotten),
                Ok(live) => live,
                Err(failure) if pass == 0 => return Err(failure),
                Err(_) => break,
            };
            for game in &live {
                self.withdraw(game).await.map_err(|_| Fault::Unfinished)?;
            }
        }
        Err(Fault::Unfinished.into())
    }

    /// Leaves first, under their own name, so that a rated duel counts for the opponent.
    async fn withdraw(&self, game: &Game) -> Result<(), Failure> {
        let (member, id) = (self.caller.member, game.id);
        let mut channel = self.service.lock(game.place.channel).await;
        let mut board = match channel.edit(id, None, |game| game.leave(member)).await {
            Ok((board, ())) => board,
            Err(Failure::Refused(_)) => match channel.board(id) {
                Some(board) => board,
                None => return Ok(()),
            },
            Err(fault) => return Err(fault),
        };
        if board.game.is_live() {
            let anonymize = |game: &mut Game| {
                game.anonymize(member);
                Ok(())
            };
            board = channel.edit(id, None, anonymize).await?.0;
        } else {
            // The erasure that follows does the same on disk, without a new revision.
            let revision = board.game.revision;
            board.game.anonymize(member);
            board = Board::at_rest(Game { revision, ..board.game });
        }
        self.service.announce(board);
        Ok(())
    }
}
