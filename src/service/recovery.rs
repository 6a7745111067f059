//! Picking up after a restart.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::Service;
use crate::flow::{Board, ChannelId, Failure, Game, GameId};

/// Games are loaded this many at a time, so that they are never all in memory twice.
const CHUNK: usize = 512;
/// How long after its pause a board's edit may still have been on its way.
const DELIVERY: Duration = Duration::from_secs(3);

impl Service {
    pub(super) async fn recover(&self) -> Result<(), Failure> {
        let now = self.now();
        let overview = self
            .store
            .read(move |reader| Ok((reader.newest_id()?, reader.live_games()?, reader.downtimes(now)?)));
        let (newest, live, downtimes) = overview.await?;
        self.last_id.store(newest.map_or(0, |id| id.0), Ordering::Relaxed);

        for ids in live.chunks(CHUNK).map(<[GameId]>::to_vec) {
            for (game, touched) in self.store.read(move |reader| reader.dated_games(&ids)).await? {
                // Clocks start afresh. Idle days do not, or weekly restarts would keep a game for ever.
                let since = if game.is_between_people() { now } else { downtimes.discount(touched) };
                self.lock(game.place.channel).await.restore(game, since);
            }
        }
        // On a full disk the bot should still start, and the store has logged the failure.
        drop(self.store.write(now, move |transaction| transaction.note_downtime(&downtimes)).await);
        Ok(())
    }

    /// The games whose boards a restart may have left wrong, the most pressing first: those that
    /// could be stuck in a pause, then those that show a clock.
    pub async fn outdated_boards(&self) -> Result<Vec<(ChannelId, GameId)>, Failure> {
        let locate = |game: &Game| (game.place.channel, game.id);
        let mut outdated = Vec::new();
        if !self.pause.end().is_zero() {
            let span = *self.pause.end() + DELIVERY;
            outdated
                .extend(self.store.read(move |reader| reader.last_played(span)).await?.iter().map(locate));
        }
        let mut timed = Vec::new();
        for channel in self.channels.keys() {
            let here = self.lock(channel).await;
            let games = here.games.iter().map(|held| &held.game).filter(|game| game.address.is_some());
            timed.extend(games.filter_map(|game| Some((game.clock()?, locate(game)))));
        }
        timed.sort_unstable();
        outdated.extend(timed.into_iter().map(|(_, game)| game));
        Ok(outdated)
    }

    /// A game's board as it stands now, live or not.
    pub async fn board(&self, channel: ChannelId, id: GameId) -> Result<Option<Board>, Failure> {
        self.lock(channel).await.find(id).await
    }
}
