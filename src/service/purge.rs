//! Erasing a server, and deleting what is older than the operator wants kept.

use std::time::Duration;

use tokio::time::sleep;

use super::Service;
use crate::flow::{Card, Failure, Game, GameId, Origin, ServerId, Timestamp};
use crate::store::{Deletion, Purge};

/// Between two batches, the writer is left to the players for this long.
const REST: Duration = Duration::from_millis(5);
/// How long to wait for players to be shown that a game or a card has ended.
const LOOK_AGAIN: Duration = Duration::from_millis(250);

impl Service {
    /// Ends all that is live in a server and deletes its records. Its games go in the background.
    pub(super) async fn begin_erasure(&self, server: ServerId, asked: Timestamp) -> Result<(), Failure> {
        let last = self.next_id();
        self.write(move |transaction| {
            transaction.spend_confirmation(asked)?;
            transaction.begin_erasure(server, last)
        })
        .await?;
        self.settings.remove(&server);
        // From here it goes ahead whatever fails, since the background repeats this step.
        drop(self.clear_server(server, last).await);
        self.erasures.add((server, last));
        Ok(())
    }

    /// A restart takes this up again, so every step can be repeated.
    pub(super) async fn finish_erasure(&self, server: ServerId, last: GameId) -> Result<(), Failure> {
        if self.store.read(move |reader| reader.is_clearing(server, last)).await? {
            self.clear_server(server, last).await?;
        }
        self.purge(Purge::Server(server, last)).await?;
        self.write(move |transaction| transaction.finish_erasure(server, last)).await
    }

    pub(super) async fn delete_old_games(&self) -> Result<(), Failure> {
        let Some(keep) = self.keep else { return Ok(()) };
        self.purge(Purge::OlderThan(self.now().earlier_by(keep))).await
    }

    async fn clear_server(&self, server: ServerId, last: GameId) -> Result<(), Failure> {
        for id in self.store.read(move |reader| reader.open_cards(server, last)).await? {
            // Settling it first could pair matches, which would be too new for this erasure.
            if let Some((mut channel, card)) = self.lock_card(id).await?.filter(|(_, card)| card.is_open()) {
                channel.edit_card(card, Card::close).await?;
            }
        }
        for channel in self.channels.keys() {
            let mut here = self.lock(channel).await;
            let is_doomed =
                |game: &&Game| game.place.server == Some(server) && game.id <= last && game.is_live();
            let doomed: Vec<_> =
                here.games.iter().map(|held| &held.game).filter(is_doomed).map(|game| game.id).collect();
            for id in doomed {
                here.edit(id, Origin::Unprompted, Game::call_off).await?;
            }
        }
        while self.write(move |transaction| transaction.delete_server_records(server, last)).await?
            == Deletion::Partial
        {
            sleep(REST).await;
        }
        Ok(())
    }

    /// What players have yet to see end is passed over for its age, but waited for in an erasure.
    async fn purge(&self, purge: Purge) -> Result<(), Failure> {
        let waits = matches!(purge, Purge::Server(..));
        let mut cursor = Some(GameId(i64::MIN));
        while let Some(after) = cursor {
            let batch = self.store.read(move |reader| reader.games_to_purge(purge, after)).await?;
            let mut games = batch.games;
            while !games.is_empty() {
                games = self.write(move |transaction| transaction.delete_finished_games(&games)).await?;
                games.retain(|_| waits);
                sleep(if games.is_empty() { REST } else { LOOK_AGAIN }).await;
            }
            cursor = batch.resume_after;
        }
        for id in self.store.read(move |reader| reader.cards_to_purge(purge)).await? {
            loop {
                match self.write(move |transaction| transaction.delete_closed_card(id)).await? {
                    Deletion::Partial => sleep(REST).await,
                    Deletion::NotYet if waits => sleep(LOOK_AGAIN).await,
                    Deletion::NotYet | Deletion::Done => break,
                }
            }
        }
        Ok(())
    }
}
