//! What the service does with nobody asking.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{Outage, Service};
use crate::flow::Failure;
use crate::sync::locked;

const TICK: Duration = Duration::from_secs(1);
/// How often the store is told that the bot is running. A kill makes up to this much count as downtime.
const NOTE_RUNNING_EVERY: Duration = Duration::from_mins(1);
pub(super) const SWEEP_EVERY: Duration = Duration::from_mins(1);
const DELETE_OLD_EVERY: Duration = Duration::from_hours(1);

impl Service {
    /// Wakes games and tends the store, for as long as it is polled.
    pub async fn keep_time(self: Arc<Self>) {
        let ticking = async {
            loop {
                self.clocks.tick(TICK);
                sleep(TICK).await;
            }
        };
        let tending = async {
            loop {
                drop(timeout(TICK, self.outbox.ping_sent.notified()).await);
                self.tend_store().await;
            }
        };
        let settling = async {
            loop {
                let id = self.unsettled_cards.take().await;
                if let Err(Failure::Fault(_)) = self.settle_card(id).await {
                    sleep(TICK).await;
                    self.unsettled_cards.add(id);
                }
            }
        };
        let erasing = async {
            loop {
                let (server, last) = self.erasures.take().await;
                if self.finish_erasure(server, last).await.is_err() {
                    sleep(TICK).await;
                    self.erasures.add((server, last));
                }
            }
        };
        let sweeping = async {
            loop {
                sleep(SWEEP_EVERY).await;
                self.sweep().await;
            }
        };
        let pruning = async {
            loop {
                // The store has logged a failure, and the next pass starts over.
                drop(self.delete_old_games().await);
                sleep(DELETE_OLD_EVERY).await;
            }
        };
        tokio::join!(self.ring_alarms(), ticking, tending, settling, erasing, sweeping, pruning);
    }

    /// Leaves the database as one file, for whoever copies it after a shutdown.
    pub async fn tidy(&self) -> Result<(), Failure> {
        self.flush_outbox().await;
        self.note_running().await?;
        self.store.tidy().await
    }

    pub(super) async fn sweep(&self) {
        self.invitation_pings.prune(self.clocks.now().up);
        // The store has logged a failure, and the next sweep tries again.
        drop(self.take_over_lost_replies().await);
    }

    pub(super) async fn tend_store(&self) {
        if self.clocks.is_held_by(Outage::Store) {
            if !self.takes_writes().await {
                return;
            }
            self.clocks.release(Outage::Store);
        }
        self.flush_outbox().await;
        let noted = *locked(&self.noted_running);
        if noted.until(self.clocks.now().up) >= NOTE_RUNNING_EVERY {
            // The store has logged a failure, and the next tick tries again.
            drop(self.note_running().await);
            drop(self.find_cards_to_settle().await);
        }
    }

    pub(super) async fn note_running(&self) -> Result<(), Failure> {
        let now = self.clocks.now().up;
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
