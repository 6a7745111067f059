//! The SQLite database, which holds everything that must survive a restart.
//!
//! [`database`] looks after the file and its threads. The other folders hold the queries for what is stored.
//!
//! Every rule that spans channels is decided inside a transaction here, so that the registry never has to
//! lock two channels at once. Examples are a member's limit of live games, the daily attempt and ratings.

mod cards;
mod changes;
mod database;
mod downtime;
mod games;
mod outbox;
mod sql;
#[cfg(test)]
mod tests;

use std::path::Path;

use database::migrations;
use database::open::{self, Opened};
use database::threads::{FinishedJob, JobThread, REWRITE_SPACING, Scrub, Scrubber};
use tokio::sync::oneshot;

use crate::game::{Failure, Fault, Refusal, Timestamp};

pub use changes::Deletion;
pub use database::OpenError;
pub use database::copies::backup;
pub use database::damage::{Damage, Health};
pub use database::open::{Condition, examine, examine_folder};
pub use sql::{Json, Reader, Transaction, Word, unless_unreadable};

/// A handle on the threads that own the connections.
#[derive(Debug)]
pub struct Store {
    /// A second connection, so that long reads do not delay moves. A database in memory has none.
    reader: Option<JobThread>,
    writer: JobThread,
    health: Health,
    _lock: Option<open::ExclusiveLock>,
}

/// Why a read or a write did not happen.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("refused")]
    Refused(Box<Refusal>),
    #[error("the stored game is not the one that was changed")]
    Conflict,
    #[error("its rows hold no valid {0}")]
    Invalid(&'static str),
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    /// Opens the database at `path` for this process alone, creating it if there is none.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_with(path, Scrubber::new(REWRITE_SPACING))
    }

    pub fn in_memory() -> Result<Self, OpenError> {
        let connection = open::memory(&migrations::formats()).map_err(|problem| problem.at(":memory:"))?;
        let health = Health::default();
        let writer = JobThread::for_writes(connection, None, Scrubber::new(REWRITE_SPACING), health.clone());
        let writer = writer.map_err(|error| OpenError::unusable(":memory:", error))?;
        Ok(Self { writer, reader: None, health, _lock: None })
    }

    pub fn health(&self) -> Health {
        self.health.clone()
    }

    /// Runs `change` atomically. `Ok` means that the change is on disk, and `Err` that nothing changed.
    pub async fn write<T: Send + 'static>(
        &self,
        now: Timestamp,
        change: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.run(&self.writer, move |reader| {
            let transaction = Transaction::new(reader, now);
            (change(&transaction), transaction.wants_scrub.get().then_some(Scrub::RewriteSoon))
        })
        .await
    }

    /// Runs `query` on one consistent view, which includes every write that has returned.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(Reader<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        self.run(self.reader.as_ref().unwrap_or(&self.writer), move |reader| (query(reader), None)).await
    }

    /// Empties the write-ahead log, and clears what has been deleted out of the file without delay.
    pub async fn tidy(&self) -> Result<(), Failure> {
        self.run(&self.writer, |_| (Ok(()), Some(Scrub::RewriteNow))).await
    }

    fn open_with(path: &Path, mut scrubber: Scrubber) -> Result<Self, OpenError> {
        let Opened { lock, writer, reader, files, was_interrupted } =
            open::file(path, &migrations::formats()).map_err(|problem| problem.at(path))?;
        if was_interrupted {
            // The last process may have been killed before it had cleared deleted data out of the file.
            scrubber.ask(Scrub::RewriteNow);
        }
        let (health, unusable) = (Health::default(), |error| OpenError::unusable(path, error));
        Ok(Self {
            reader: Some(JobThread::for_reads(reader, health.clone()).map_err(unusable)?),
            writer: JobThread::for_writes(writer, Some(files), scrubber, health.clone()).map_err(unusable)?,
            health,
            _lock: Some(lock),
        })
    }

    async fn run<T: Send + 'static>(
        &self,
        thread: &JobThread,
        job: impl FnOnce(Reader<'_>) -> (Result<T>, Option<Scrub>) + Send + 'static,
    ) -> Result<T, Failure> {
        let (sender, receiver) = oneshot::channel();
        thread.submit(Box::new(move |connection| {
            let (result, scrub) = job(Reader::new(connection));
            FinishedJob { keep: result.is_ok(), scrub, report: Box::new(move || drop(sender.send(result))) }
        }))?;
        // If the thread dropped the job, it has logged the reason.
        receiver.await.map_err(|_| Fault::Storage)?.map_err(|error| {
            match error {
                StoreError::Refused(refusal) => return Failure::Refused(*refusal),
                StoreError::Sql(error) => self.health.report("failed", &error),
                error @ StoreError::Invalid(_) => tracing::error!("a game cannot be read: {error}"),
                error @ StoreError::Conflict => tracing::debug!("a change was overtaken: {error}"),
            }
            Fault::Storage.into()
        })
    }
}

impl From<Refusal> for StoreError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}
