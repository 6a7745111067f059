//! A thread that owns a connection, and the jobs that it runs in transactions.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;

use super::health::Health;
use super::scrub::Scrub;
use crate::flow::Fault;

const QUEUE_CAPACITY: usize = 2_048;

pub type Job = Box<dyn FnOnce(&Connection) -> FinishedJob + Send>;

/// A job that has run, but whose transaction is still open.
pub struct FinishedJob {
    /// Whether the job's changes are committed, rather than rolled back.
    pub keep: bool,
    pub scrub: Option<Scrub>,
    /// Sends the result to the caller. Dropping this instead tells the caller that the commit failed.
    pub report: Box<dyn FnOnce()>,
}

/// A handle on a thread that runs jobs. Dropping it waits for the queued jobs, and closes the connection.
#[derive(Debug)]
pub struct JobThread {
    running: Option<(SyncSender<Job>, JoinHandle<()>)>,
}

impl JobThread {
    pub fn start(name: &str, serve: impl FnOnce(&Receiver<Job>) + Send + 'static) -> io::Result<Self> {
        let (sender, jobs) = sync_channel(QUEUE_CAPACITY);
        let thread = thread::Builder::new().name(name.into()).spawn(move || serve(&jobs))?;
        Ok(Self { running: Some((sender, thread)) })
    }

    /// Runs each job in a transaction of its own, so that it sees every write that came before it.
    pub fn for_reads(connection: Connection, health: Health) -> io::Result<Self> {
        Self::start("store-reader", move |jobs| {
            for job in jobs {
                match run_in_transaction(&connection, "BEGIN", [job]) {
                    Ok(done) => done.into_iter().for_each(|job| (job.report)()),
                    Err(error) => health.report("could not be read", &error),
                }
            }
        })
    }

    pub fn submit(&self, job: Job) -> Result<(), Fault> {
        let (sender, _) = self.running.as_ref().ok_or(Fault::ShuttingDown)?;
        sender.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => Fault::Busy,
            TrySendError::Disconnected(_) => Fault::Storage,
        })
    }
}

impl Drop for JobThread {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            if thread.join().is_err() {
                tracing::error!("a database thread panicked");
            }
        }
    }
}

/// Runs `jobs` in one transaction, each in a savepoint of its own.
pub fn run_in_transaction(
    connection: &Connection,
    begin: &str,
    jobs: impl IntoIterator<Item = Job>,
) -> rusqlite::Result<Vec<FinishedJob>> {
    execute(connection, begin)?;
    let done = run_and_commit(connection, jobs);
    if done.is_err() {
        // This fails, harmlessly, where SQLite has already rolled back.
        drop(execute(connection, "ROLLBACK"));
    }
    done
}

/// A job that fails is rolled back alone, unless a full disk has made SQLite abandon the whole transaction.
/// The savepoint is then gone, so every job fails.
fn run_and_commit(
    connection: &Connection,
    jobs: impl IntoIterator<Item = Job>,
) -> rusqlite::Result<Vec<FinishedJob>> {
    let mut finished = Vec::new();
    for job in jobs {
        execute(connection, "SAVEPOINT job")?;
        let done = catch_unwind(AssertUnwindSafe(|| job(connection))).ok();
        if !done.as_ref().is_some_and(|done| done.keep) {
            let undone = execute(connection, "ROLLBACK TO job");
            if let Err(error) = undone {
                // The job's own error names the cause, which the rollback's error does not.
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

fn execute(connection: &Connection, sql: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute([]).map(drop)
}
