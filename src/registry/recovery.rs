//! Picking up after a restart.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::Registry;
use super::held_game::HeldGame;
use crate::delivery::{FirstTry, Notice, Snapshot, Update};
use crate::game::{Failure, GameId, Pending, Subject};

/// Games are loaded this many at a time, so that they are never all in memory twice.
const CHUNK: usize = 512;

impl Registry {
    pub async fn recover(&self) -> Result<(), Failure> {
        let now = self.now();
        let overview = self.store.read(move |reader| {
            Ok((reader.newest_id()?, reader.live_games()?, reader.downtimes(now)?, reader.pending()?))
        });
        let (newest, live, downtimes, pending) = overview.await?;
        self.last_id.store(newest.map_or(0, |id| id.0), Ordering::Relaxed);
        let unshown: HashSet<_> = pending.iter().map(|pending| pending.game).collect();
        self.recover_outbox(pending).await?;
        self.recover_servers_and_cards().await?;

        for ids in live.chunks(CHUNK).map(<[GameId]>::to_vec) {
            let read =
                self.store.read(move |reader| ids.into_iter().map(|id| reader.dated_game(id)).collect());
            for (game, touched) in Vec::into_iter(read.await?).flatten() {
                // Clocks start afresh. Idle days do not, or weekly restarts would keep a game for ever.
                let idle = if game.is_between_people() && game.table().is_none() {
                    Duration::ZERO
                } else {
                    downtimes.running_since(touched)
                };
                let mut held = HeldGame::restored(game, idle, &self.clocks);
                if !unshown.contains(&held.game.id) {
                    held.note_shown(held.game.revision, &self.clocks);
                }
                self.lock(held.game.place.channel).await.insert(held);
            }
        }
        // On a full disk the bot should still start, and the store has logged the failure.
        drop(self.note_running().await);
        Ok(())
    }

    /// Hands the delivery machine the changes that an earlier run did not finish showing.
    async fn recover_outbox(&self, pending: Vec<Pending>) -> Result<(), Failure> {
        for Pending { game: id, revision, may_post, ping, .. } in pending {
            let Some(game) = self.store.read(move |reader| reader.game(id)).await? else {
                self.note_settled(Subject::Game(id), revision);
                continue;
            };
            let update = Update {
                notice: ping.map(Notice::Game),
                needs_post: may_post && game.address.is_none(),
                first_try: FirstTry::Unknown,
                ..Update::of(Snapshot::of_game(&game))
            };
            self.show(update);
        }
        Ok(())
    }

    async fn recover_servers_and_cards(&self) -> Result<(), Failure> {
        for (server, settings) in self.store.read(|reader| reader.settings(None)).await? {
            self.settings.insert(server, settings);
        }
        for (_, last) in self.store.read(|reader| reader.unfinished_erasures()).await? {
            // If the system's time has been set back, a new game could otherwise get an id that is erased.
            self.last_id.fetch_max(last.0, Ordering::Relaxed);
        }
        for pending in self.store.read(|reader| reader.unshown_cards()).await? {
            self.show_card(&pending, true);
        }
        Ok(())
    }
}
