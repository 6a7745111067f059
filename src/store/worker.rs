//! A thread that owns a connection, and commits together whatever is waiting for it.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::open::LOCK_WAIT;
use crate::flow::Fault;

const QUEUE: usize = 2_048;
/// The most jobs that share one sync.
const BATCH: usize = 256;

/// A busy writer begins its commits at least this far apart.
const GATHER: Duration = Duration::from_millis(2);
/// The largest database that is rewritten after an erasure: moves wait while that is done.
const LARGEST_REWRITE: i64 = 8 << 20;

pub type Job = Box<dyn FnOnce(&Connection) -> Done + Send>;

/// A job that has run, but whose transaction is still open.
pub struct Done {
    /// Whether its changes should stay.
    pub keep: bool,
    /// Whether it deleted something that must leave no trace in the files.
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

/// A sync costs more CPU than the moves in it, so a busy writer lets a few gather first.
#[derive(Default)]
struct Pace {
    last_began: Option<Instant>,
    /// Whether the last commit was shared. A player who has the bot to themselves never waits.
    had_company: bool,
}

impl Pace {
    fn wait_for_company(&mut self) {
        if let Some(last) = self.last_began.filter(|_| self.had_company) {
            thread::sleep(GATHER.saturating_sub(last.elapsed()));
        }
        self.last_began = Some(Instant::now());
    }
}

fn serve(connection: &Connection, role: Role, jobs: &Receiver<Job>) {
    // Reads gain nothing from company, and each must see the writes that came before it.
    let (begin, batch) = if role == Role::Writer { ("BEGIN IMMEDIATE", BATCH) } else { ("BEGIN", 1) };
    let mut scrub_owed = false;
    let mut pace = Pace::default();
    while let Ok(first) = jobs.recv() {
        if role == Role::Writer {
            pace.wait_for_company();
        }
        let waiting = [first].into_iter().chain(jobs.try_iter()).take(batch);
        match transact(connection, begin, waiting) {
            Ok(done) => {
                pace.had_company = done.len() > 1;
                if done.iter().any(|job| job.scrub) {
                    scrub_owed = true;
                    rewrite_if_small(connection)
                        .unwrap_or_else(|error| tracing::warn!("the database was not rewritten: {error}"));
                }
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

/// `secure_delete` misses the copy that a row leaves behind when it moves to another page.
fn rewrite_if_small(connection: &Connection) -> rusqlite::Result<()> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if connection.query_row(size, [], |row| row.get::<_, i64>(0))? <= LARGEST_REWRITE {
        connection.execute_batch("VACUUM")?;
    }
    Ok(())
}

/// Says whether it could. While a backup is reading it cannot, and does not keep moves waiting.
fn empty_the_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection.busy_timeout(Duration::ZERO)?;
    let blocked = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(LOCK_WAIT)?;
    Ok(!blocked?)
}

fn execute(connection: &Connection, sql: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute([]).map(drop)
}
