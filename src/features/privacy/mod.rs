//! Deleting data: `/ngame forget`, erasing a server, and games that are too old to keep.

mod queries;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use tokio::time::sleep;

use self::queries::Purge;
use super::Outcome;
use super::context::RequestContext;
use crate::commands::Reply;
use crate::game::{
    Card, CardId, ChangeSet, Delivery, Failure, Fault, Game, GameId, Origin, ServerId, Timestamp,
};
use crate::registry::Registry;
use crate::store::Deletion;

/// How often to try the erasure. Someone may invite the member to a new game between two tries.
const PASSES: usize = 5;
/// The pause between two batches of deletions, in which players' moves have the database to themselves.
const REST: Duration = Duration::from_millis(5);
/// How many batches of a server's records are deleted before its admin is answered. That is all of them in most servers.
const BATCHES_BEFORE_ANSWER: usize = 6;

impl RequestContext<'_> {
    pub async fn forget(&self, asked: Timestamp) -> Outcome {
        let mut ended = Vec::new();
        let erased = self.erase(asked, &mut ended).await;
        for mut game in ended {
            game.anonymize(self.caller.member);
            self.registry.show_erased(game);
        }
        erased.map(|()| Reply::Forgotten)
    }

    /// Takes the member out of their live games, and erases their data. Each game that this ends is added to
    /// `ended`, so that its board can be shown after the erasure, without the member's name.
    async fn erase(&self, asked: Timestamp, ended: &mut Vec<Game>) -> Result<(), Failure> {
        let member = self.caller.member;
        for pass in 0..PASSES {
            let live = match self.registry.write(move |transaction| transaction.erase(member, asked)).await {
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

impl Registry {
    /// Ends all that is live in a server, and begins to delete its records. A worker then deletes all the rest.
    pub async fn begin_erasure(&self, server: ServerId, asked: Timestamp) -> Result<(), Failure> {
        let last = self.next_id();
        self.write(move |transaction| {
            transaction.spend_confirmation(asked)?;
            transaction.begin_erasure(server, last)
        })
        .await?;
        self.settings.remove(&server);
        // The erasure is stored, so it goes ahead even if this step fails: the worker repeats the step.
        drop(self.clear_server(server, last, BATCHES_BEFORE_ANSWER).await);
        Ok(())
    }

    /// Does as much of an erasure as can be done without waiting. Every step is safe to repeat.
    pub async fn continue_erasure(&self, server: ServerId, last: GameId) -> Result<Deletion, Failure> {
        self.clear_server(server, last, usize::MAX).await?;
        let deletion = self.purge(Purge::Server(server, last)).await?;
        if deletion == Deletion::Done {
            self.write(move |transaction| transaction.finish_erasure(server, last)).await?;
        }
        Ok(deletion)
    }

    pub async fn delete_old_games(&self) -> Result<(), Failure> {
        let Some(keep) = self.keep else { return Ok(()) };
        self.purge(Purge::OlderThan(self.now().earlier_by(keep))).await.map(drop)
    }

    /// Closes a server's cards, calls off its games and deletes at most so many `batches` of its ratings and other records.
    async fn clear_server(&self, server: ServerId, last: GameId, batches: usize) -> Result<(), Failure> {
        // Every attempt looks for open cards, because a card can draw its id before the erasure begins and
        // be committed after the first attempt. The erasure would otherwise wait a week for it to close.
        self.close_cards(server, last).await?;
        if self.store.read(move |reader| reader.erasure_has_records_left(server, last)).await? {
            self.call_off_games(server, last).await?;
            for _ in 0..batches {
                match self.write(move |transaction| transaction.delete_server_records(server, last)).await? {
                    Deletion::Partial => sleep(REST).await,
                    Deletion::Done | Deletion::NotYet => break,
                }
            }
        }
        Ok(())
    }

    async fn close_cards(&self, server: ServerId, last: GameId) -> Result<(), Failure> {
        for id in self.store.read(move |reader| reader.open_cards(server, last)).await? {
            // The card is not settled first: that could pair matches, with ids too new for this erasure.
            if let Some((mut channel, card)) = self.lock_card(id).await?.filter(|(_, card)| card.is_open()) {
                channel.edit_card(card, Card::close).await?;
            }
        }
        Ok(())
    }

    async fn call_off_games(&self, server: ServerId, last: GameId) -> Result<(), Failure> {
        let is_covered =
            |game: &&Game| game.place.server == Some(server) && game.id <= last && game.is_live();
        for channel in self.channels.keys() {
            let mut here = self.lock(channel).await;
            let covered: Vec<_> =
                here.games.iter().map(|held| &held.game).filter(is_covered).map(|game| game.id).collect();
            for id in covered {
                here.edit(id, Origin::Unprompted, Game::call_off).await?;
            }
        }
        Ok(())
    }

    /// Deletes finished games and closed cards. One whose end players have not been shown is left for later.
    async fn purge(&self, purge: Purge) -> Result<Deletion, Failure> {
        let mut deletion = Deletion::Done;
        let mut cursor = Some(GameId(i64::MIN));
        while let Some(after) = cursor {
            let (games, resume_after) =
                self.store.read(move |reader| reader.games_to_purge(purge, after)).await?;
            cursor = resume_after;
            if !games.is_empty() {
                let unshown =
                    self.write(move |transaction| transaction.delete_finished_games(&games)).await?;
                if unshown == Deletion::NotYet {
                    deletion = Deletion::NotYet;
                }
                sleep(REST).await;
            }
        }
        for id in self.store.read(move |reader| reader.cards_to_purge(purge)).await? {
            if self.delete_card(id).await? == Deletion::NotYet {
                deletion = Deletion::NotYet;
            }
        }
        Ok(deletion)
    }

    async fn delete_card(&self, id: CardId) -> Result<Deletion, Failure> {
        loop {
            match self.write(move |transaction| transaction.delete_closed_card(id)).await? {
                Deletion::Partial => sleep(REST).await,
                ended => return Ok(ended),
            }
        }
    }
}
