//! SQLite: the one place where games last.
//!
//! Whatever spans channels (the limit of ten, the daily attempt, ratings, forgetting) is decided
//! inside a transaction here, so the service never has to hold two channels at once.

mod backup;
mod columns;
mod downtime;
mod erase;
mod games;
mod limits;
mod migrations;
mod open;
mod reader;
mod results;
mod rows;
mod standings;
#[cfg(test)]
mod tests;
mod transaction;
mod worker;

use std::path::Path;

use tokio::sync::oneshot;

pub use backup::backup;
pub use open::OpenError;
pub use reader::Reader;
pub use transaction::Transaction;
use worker::{Done, Worker};

use crate::flow::{Failure, Fault, Refusal, Timestamp};

/// A handle on the threads that own the connections.
#[derive(Debug)]
pub struct Store {
    /// Keeps long reads from delaying moves. A database in memory has only the writer.
    reader: Option<Worker>,
    writer: Worker,
    _claim: Option<open::Claim>,
}

/// Why a read or a write did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused")]
    Refused(Box<Refusal>),
    #[error("the stored game is not the one that was changed")]
    Conflict,
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Store {
    /// Opens the database at `path` for this process alone, creating it if there is none.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let (claim, writer, reader) = open::file(path)?;
        let start = |connection, role| {
            Worker::start(connection, role).map_err(|error| OpenError::unusable(path, error))
        };
        let reader = Some(start(reader, worker::Role::Reader)?);
        Ok(Self { writer: start(writer, worker::Role::Writer)?, reader, _claim: Some(claim) })
    }

    pub fn in_memory() -> Result<Self, OpenError> {
        let writer = Worker::start(open::memory()?, worker::Role::Writer);
        Ok(Self {
            writer: writer.map_err(|error| OpenError::unusable(":memory:", error))?,
            reader: None,
            _claim: None,
        })
    }

    /// Runs `change` atomically. `Ok` means that it is on disk, and `Err` that nothing changed.
    pub async fn write<T: Send + 'static>(
        &self,
        now: Timestamp,
        change: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        run(&self.writer, move |reader| {
            let transaction = Transaction::new(reader, now);
            (change(&transaction), transaction.wants_scrub())
        })
        .await
    }

    /// Runs `query` on one consistent view, which includes every write that has returned.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(Reader<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        run(self.reader.as_ref().unwrap_or(&self.writer), move |reader| (query(reader), false)).await
    }
}

async fn run<T: Send + 'static>(
    worker: &Worker,
    job: impl FnOnce(Reader<'_>) -> (Result<T>, bool) + Send + 'static,
) -> Result<T, Failure> {
    let (sender, receiver) = oneshot::channel();
    worker.submit(Box::new(move |connection| {
        let (result, scrub) = job(Reader::new(connection));
        Done { keep: result.is_ok(), scrub, report: Box::new(move || drop(sender.send(result))) }
    }))?;
    match receiver.await {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(Error::Refused(refusal))) => Err(Failure::Refused(*refusal)),
        Ok(Err(error)) => {
            tracing::error!("the database failed: {error}");
            Err(Fault::Storage.into())
        }
        // The worker has logged why it dropped the job.
        Err(_) => Err(Fault::Storage.into()),
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}
