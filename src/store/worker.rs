//! A thread that owns a connection, and commits together whatever is waiting for it.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

use super::open::PATIENCE;
use crate::flow::Fault;

const QUEUE: usize = 2_048;
/// The most jobs that share one sync.
const BATCH: usize = 256;

pub type Job = Box<dyn FnOnce(&Connection) -> Done + Send>;

/// A job that has run, but whose transaction is still open.
pub struct Done {
    /// Whether its changes should stay.
    pub keep: bool,
    /// Whether it deleted something that must leave the write-ahead log too.
    pub scrub: bool,
    /// Tells the caller. Dropped instead if the commit fails.
    pub report: Box<dyn FnOnce()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Reader,
    Writer,
}

/// Dropping it finishes the queue and closes the connection.
#[derive(Debug)]
pub struct Worker {
    running: Option<(SyncSender<Job>, JoinHandle<()>)>,
}

impl Worker {
    pub fn start(connection: Connection, role: Role) -> io::Result<Self> {
        let (sender, jobs) = sync_channel(QUEUE);
        let name = format!("store-{role:?}").to_lowercase();
        let thread = thread::Builder::new().name(name).spawn(move || serve(&connection, role, &jobs))?;
        Ok(Self { running: Some((sender, thread)) })
    }

    pub fn submit(&self, job: Job) -> Result<(), Fault> {
        let (sender, _) = self.running.as_ref().ok_or(Fault::ShuttingDown)?;
        sender.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => Fault::Busy,
            TrySendError::Disconnected(_) => Fault::Storage,
        })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            if thread.join().is_err() {
                tracing::error!("a database thread panicked");
            }
        }
    }
}

fn serve(connection: &Connection, role: Role, jobs: &Receiver<Job>) {
    // Reads gain nothing from company, and each must see the writes that came before it.
    let (begin, batch) = if role == Role::Writer { ("BEGIN IMMEDIATE", BATCH) } else { ("BEGIN", 1) };
    let mut scrub_owed = false;
    while let Ok(first) = jobs.recv() {
        let waiting = [first].into_iter().chain(jobs.try_iter()).take(batch);
        match transact(connection, begin, waiting) {
            Ok(done) => {
                scrub_owed |= done.iter().any(|job| job.scrub);
                scrub_owed = scrub_owed && !empty_the_log(connection).unwrap_or(false);
                for job in done {
                    (job.report)();
                }
            }
            Err(error) => {
                tracing::error!("the database could not commit: {error}");
                // This fails, harmlessly, where SQLite has already rolled back.
                drop(execute(connection, "ROLLBACK"));
            }
        }
    }
}

/// If a full disk makes SQLite abandon the transaction, the savepoint is gone and so this fails whole.
fn transact(
    connection: &Connection,
    begin: &str,
    jobs: impl Iterator<Item = Job>,
) -> rusqlite::Result<Vec<Done>> {
    execute(connection, begin)?;
    let mut finished = Vec::new();
    for job in jobs {
        execute(connection, "SAVEPOINT job")?;
        let done = catch_unwind(AssertUnwindSafe(|| job(connection))).ok();
        if !done.as_ref().is_some_and(|done| done.keep) {
            let undone = execute(connection, "ROLLBACK TO job");
            if let Err(error) = undone {
                // Its own error is the one that says what went wrong.
                if let Some(job) = done {
                    (job.report)();
                }
                return Err(error);
            }
        }
        execute(connection, "RELEASE job")?;
        finished.extend(done);
    }
    execute(connection, "COMMIT")?;
    Ok(finished)
}

/// Says whether it could. While a backup is reading it cannot, and does not keep moves waiting.
fn empty_the_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection.busy_timeout(Duration::ZERO)?;
    let blocked = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(PATIENCE)?;
    Ok(!blocked?)
}

fn execute(connection: &Connection, sql: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute([]).map(drop)
}
