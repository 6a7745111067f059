//! The service's background workers, which do what no request asks for.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Outage, Service, alarms};
use crate::background::Completion;
use crate::flow::Failure;
use crate::sync::locked;

const TICK: Duration = Duration::from_secs(1);
/// How often the store is told that the bot is running. A kill makes up to this much count as downtime.
const NOTE_RUNNING_EVERY: Duration = Duration::from_mins(1);
const DELETE_OLD_EVERY: Duration = Duration::from_hours(1);

const CARDS_WORKER: &str = "cards";
const ERASURES_WORKER: &str = "erasures";

impl Service {
    /// Starts every worker on the current runtime. They run until the runtime is shut down.
    pub fn start_workers(self: &Arc<Self>) {
        let supervisor = &self.supervisor;
        supervisor.spawn(alarms::WORKER, self, Self::ring_alarms);
        supervisor.spawn("ticks", self, |service| async move {
            loop {
                service.clocks.tick(TICK);
                sleep(TICK).await;
            }
        });
        supervisor.spawn("store", self, |service| async move {
            loop {
                sleep(TICK).await;
                service.tend_store().await;
            }
        });
        supervisor.spawn(CARDS_WORKER, self, |service| async move {
            loop {
                service.settle_next_card().await;
            }
        });
        supervisor.spawn(ERASURES_WORKER, self, |service| async move {
            loop {
                service.continue_next_erasure().await;
            }
        });
        supervisor.spawn("old-games", self, |service| async move {
            loop {
                // The store has logged any failure, and the next pass starts over.
                drop(service.delete_old_games().await);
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

    /// Waits for a card that may have to close or to pair matches, and makes one attempt at that.
    pub(super) async fn settle_next_card(&self) {
        let id = self.unsettled_cards.take().await;
        let completion = match self.supervisor.catch_panic(CARDS_WORKER, self.settle_card(id)).await {
            Some(Ok(()) | Err(Failure::Refused(_))) => Completion::Finished,
            Some(Err(Failure::Fault(_))) | None => Completion::NotYet,
        };
        self.unsettled_cards.report(id, completion);
    }

    /// Waits for a server that is being erased, and deletes all of its data that can be deleted now.
    pub(super) async fn continue_next_erasure(&self) {
        let (server, last) = self.erasures.take().await;
        let outcome = self.supervisor.catch_panic(ERASURES_WORKER, self.continue_erasure(server, last)).await;
        self.erasures.report((server, last), outcome.and_then(Result::ok).unwrap_or(Completion::NotYet));
    }

    /// Ends an outage of the store once it takes writes again, and makes the writes that are due regularly.
    pub(super) async fn tend_store(&self) {
        if self.clocks.is_held_by(Outage::Store) {
            if !self.takes_writes().await {
                return;
            }
            self.clocks.release(Outage::Store);
        }
        self.flush_outbox().await;
        // The store has logged any failure, and the next tick covers this one's time too.
        drop(self.find_closing_cards().await);
        self.invitation_pings.prune(self.uptime());
        self.downloads.retain(|_, until| self.uptime() < *until);
        let noted = *locked(&self.noted_running);
        if noted.until(self.clocks.now().up) >= NOTE_RUNNING_EVERY {
            // The store has logged any failure, and the next tick tries again.
            drop(self.note_running().await);
            drop(self.find_cards_to_settle().await);
        }
    }

    /// Records that the bot is running, so that a later start can tell how long it was down.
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
