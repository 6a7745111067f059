//! Erasing a member, beginning with their live games.

use super::RequestContext;
use crate::flow::{ChangeSet, Delivery, Failure, Fault, Game, Origin, Reply};
use crate::service::Outcome;

/// Others can invite the member between two passes, but not for ever.
const PASSES: usize = 5;

impl RequestContext<'_> {
    pub async fn forget(&self) -> Outcome {
        let mut ended = Vec::new();
        let erased = self.erase(&mut ended).await;
        for mut game in ended {
            game.anonymize(self.caller.member);
            self.service.outbox.note_reply_over(&self.service.board_at_rest(game), None);
        }
        erased.map(|()| Reply::Forgotten)
    }

    /// The boards of the games that this `ended` wait for the erasure, which takes the member's name off.
    async fn erase(&self, ended: &mut Vec<Game>) -> Result<(), Failure> {
        let member = self.caller.member;
        for pass in 0..PASSES {
            let live = match self.service.write(move |transaction| transaction.erase(member)).await {
                Ok(live) if live.is_empty() => return Ok(()),
                Ok(live) => live,
                Err(failure) if pass == 0 => return Err(failure),
                Err(_) => break,
            };
            for game in &live {
                ended.extend(self.withdraw(game).await.map_err(|_| Fault::Unfinished)?);
            }
        }
        Err(Fault::Unfinished.into())
    }

    /// Returns the game if it has ended with the member's name still on it.
    async fn withdraw(&self, game: &Game) -> Result<Option<Game>, Failure> {
        let member = self.caller.member;
        let mut channel = self.lock(game.place.channel).await;
        let Ok(change) = channel.change(game.id, |game| game.drop_out(member)) else { return Ok(None) };
        let named = change.after.seat_of(member).is_some();
        let origin = if named { self.origin(Delivery::InPlace) } else { Origin::Unprompted };
        let committed = channel.commit(ChangeSet::new(origin, change)).await?;
        Ok(named.then_some(committed.board.game))
    }
}
