//! Erasing a server, and deleting what is older than the operator wants kept.
//!
//! An erasure covers the server's games and cards up to the id `last`, which is drawn as the erasure
//! begins. What members play afterwards has a higher id, and stays.

use std::time::Duration;

use tokio::time::sleep;

use super::Service;
use crate::flow::{Card, CardId, Failure, Game, GameId, Origin, ServerId, Timestamp};
use crate::store::{Deletion, Purge};

/// The pause between two batches of deletions, in which players' moves have the database to themselves.
const REST: Duration = Duration::from_millis(5);

impl Service {
    /// Ends all that is live in a server and deletes its records. A worker then deletes its games and cards.
    pub(super) async fn begin_erasure(&self, server: ServerId, asked: Timestamp) -> Result<(), Failure> {
        let last = self.next_id();
        self.write(move |transaction| {
            transaction.spend_confirmation(asked)?;
            transaction.begin_erasure(server, last)
        })
        .await?;
        self.settings.remove(&server);
        // The erasure is stored, so it goes ahead even if this step fails: the worker repeats the step.
        drop(self.clear_server(server, last).await);
        Ok(())
    }

    /// Does as much of an erasure as can be done without waiting. Every step is safe to repeat.
    pub(super) async fn continue_erasure(&self, server: ServerId, last: GameId) -> Result<Deletion, Failure> {
        self.clear_server(server, last).await?;
        let deletion = self.purge(Purge::Server(server, last)).await?;
        if deletion == Deletion::Done {
            self.write(move |transaction| transaction.finish_erasure(server, last)).await?;
        }
        Ok(deletion)
    }

    pub(super) async fn delete_old_games(&self) -> Result<(), Failure> {
        let Some(keep) = self.keep else { return Ok(()) };
        self.purge(Purge::OlderThan(self.now().earlier_by(keep))).await.map(drop)
    }

    /// Closes a server's cards, calls off its games and deletes its ratings and other records.
    async fn clear_server(&self, server: ServerId, last: GameId) -> Result<(), Failure> {
        // Every attempt looks for open cards, because a card can draw its id before the erasure begins and
        // be committed after the first attempt. The erasure would otherwise wait a week for it to close.
        self.close_cards(server, last).await?;
        if self.store.read(move |reader| reader.erasure_has_records_left(server, last)).await? {
            self.call_off_games(server, last).await?;
            while self.write(move |transaction| transaction.delete_server_records(server, last)).await?
                == Deletion::Partial
            {
                sleep(REST).await;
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
