//! The registry's background workers, which do what no request asks for.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{Outage, Registry};
use crate::background::{Setbacks, catch_panic, supervise};
use crate::game::{CardId, Failure, GameId, ServerId};
use crate::store::Deletion;
use crate::sync::locked;

const TICK: Duration = Duration::from_secs(1);
/// How often the store is told that the bot is running. A kill makes up to this much count as downtime.
const NOTE_RUNNING_EVERY: Duration = Duration::from_mins(1);
const DELETE_OLD_EVERY: Duration = Duration::from_hours(1);

impl Registry {
    /// Starts every worker on the current runtime. They run until the runtime is shut down.
    pub fn start_workers(self: &Arc<Self>) {
        supervise("alarms", self, Self::ring_alarms);
        supervise("ticks", self, |registry| async move {
            loop {
                registry.clocks.tick(TICK);
                sleep(TICK).await;
            }
        });
        supervise("store", self, |registry| async move {
            loop {
                sleep(TICK).await;
                registry.tend_store().await;
            }
        });
        supervise("cards", self, |registry| async move {
            let mut setbacks = Setbacks::new();
            loop {
                registry.settle_cards(&mut setbacks).await;
                drop(timeout(TICK, registry.tournament_changed.notified()).await);
            }
        });
        supervise("erasures", self, |registry| async move {
            let mut setbacks = Setbacks::new();
            loop {
                registry.continue_erasures(&mut setbacks).await;
                sleep(TICK).await;
            }
        });
        supervise("old-games", self, |registry| async move {
            loop {
                // The store has logged any failure, and the next pass starts over.
                drop(registry.delete_old_games().await);
                sleep(DELETE_OLD_EVERY).await;
            }
        });
    }

    /// Leaves the database as one file, for whoever copies it after a shutdown.
    pub async fn tidy(&self) -> Result<(), Failure> {
        self.flush_outbox().await;
        self.note_running().await?;
        self.store.tidy().await
    }

    /// Tries each card that may have to close or to pair matches. The store logs a read that fails.
    pub async fn settle_cards(&self, setbacks: &mut Setbacks<CardId>) {
        let now = self.now();
        let due = self.store.read(move |reader| reader.cards_to_settle(now)).await.unwrap_or_default();
        let attempt = |id| async move {
            let settled = catch_panic(self.settle_card(id)).await;
            matches!(settled, Some(Ok(()) | Err(Failure::Refused(_))))
        };
        setbacks.try_each(due, attempt).await;
    }

    /// Deletes all that can be deleted now of the servers that are being erased.
    pub async fn continue_erasures(&self, setbacks: &mut Setbacks<(ServerId, GameId)>) {
        let due = self.store.read(|reader| reader.unfinished_erasures()).await.unwrap_or_default();
        let attempt = |(server, last)| async move {
            let erased = catch_panic(self.continue_erasure(server, last)).await;
            matches!(erased, Some(Ok(Deletion::Done)))
        };
        setbacks.try_each(due, attempt).await;
    }

    /// Ends an outage of the store once it takes writes again, and makes the writes that are due regularly.
    pub async fn tend_store(&self) {
        if self.clocks.is_held_by(Outage::Store) {
            if !self.takes_writes().await {
                return;
            }
            self.clocks.release(Outage::Store);
        }
        self.flush_outbox().await;
        self.invitation_pings.prune(self.uptime());
        self.downloads.retain(|_, until| self.uptime() < *until);
        let noted = *locked(&self.noted_running);
        if noted.until(self.uptime()) >= NOTE_RUNNING_EVERY {
            // The store has logged any failure, and the next tick tries again.
            drop(self.note_running().await);
        }
    }

    /// Records that the bot is running, so that a later start can tell how long it was down.
    pub async fn note_running(&self) -> Result<(), Failure> {
        let now = self.uptime();
        let ran = locked(&self.noted_running).until(now);
        self.write(move |transaction| {
            transaction.note_running(ran)?;
            transaction.delete_spent_pairs()?;
            transaction.delete_spent_help()
        })
        .await?;
        *locked(&self.noted_running) = now;
        Ok(())
    }
}
