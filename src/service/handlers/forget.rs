//! Erasing a member, beginning with their live games.

use super::RequestContext;
use crate::flow::{ChangeSet, Delivery, Failure, Fault, Game, Origin, Reply, Timestamp};
use crate::service::Outcome;

/// How often to try the erasure. Someone may invite the member to a new game between two tries.
const PASSES: usize = 5;

impl RequestContext<'_> {
    pub async fn forget(&self, asked: Timestamp) -> Outcome {
        let mut ended = Vec::new();
        let erased = self.erase(asked, &mut ended).await;
        for mut game in ended {
            game.anonymize(self.caller.member);
            self.service.show_erased(game);
        }
        erased.map(|()| Reply::Forgotten)
    }

    /// Takes the member out of their live games, and erases their data. Each game that this ends is added to
    /// `ended`, so that its board can be shown after the erasure, without the member's name.
    async fn erase(&self, asked: Timestamp, ended: &mut Vec<Game>) -> Result<(), Failure> {
        let member = self.caller.member;
        for pass in 0..PASSES {
            let live = match self.service.write(move |transaction| transaction.erase(member, asked)).await {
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

    /// Takes the member out of one game. Returns the game if it has ended with the member's name still on it.
    async fn withdraw(&self, game: &Game) -> Result<Option<Game>, Failure> {
        let member = self.caller.member;
        let mut channel = self.lock(game.place.channel).await;
        let Ok(change) = channel.change(game.id, |game| game.drop_out(member)) else { return Ok(None) };
        let named = change.after.seat_of(member).is_some();
        let origin = if named { self.origin(Delivery::InPlace) } else { Origin::Unprompted };
        let committed = channel.commit(ChangeSet::new(origin, change)).await?;
        Ok(named.then_some(committed.game))
    }
}
