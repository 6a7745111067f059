//! The threads that own the connections, and the jobs that they run in transactions.
//!
//! One thread writes. It commits all the jobs that are waiting in a single transaction, and then *scrubs*: a deleted
//! row stays readable in the write-ahead log until the log is emptied, and can stay in unused parts of the database
//! until the whole file is rewritten.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode};

use super::LOCK_WAIT;
use super::damage::{Files, Health};
use crate::game::Fault;

const QUEUE_CAPACITY: usize = 2_048;
/// The most jobs that share one commit, and so one sync of the disk.
const LARGEST_BATCH: usize = 256;
/// The least time between two commits of a busy bot. Syncs that are shared cost less CPU.
const COMMIT_SPACING: Duration = Duration::from_millis(5);
/// The size in bytes of the largest database that is rewritten. Moves have to wait during a rewrite.
const LARGEST_REWRITE: i64 = 8 << 20;
/// The least time between rewrites, so that repeated erasures cannot keep every move waiting.
///
/// `PRIVACY.md` states this value.
pub const REWRITE_SPACING: Duration = Duration::from_mins(10);

pub type StoreJob = Box<dyn FnOnce(&Connection) -> FinishedJob + Send>;

/// A job that has run, but whose transaction is still open.
pub struct FinishedJob {
    /// Whether the job's changes are committed, rather than rolled back.
    pub keep: bool,
    pub scrub: Option<Scrub>,
    /// Sends the result to the caller. Dropping this instead tells the caller that the commit failed.
    pub report: Box<dyn FnOnce()>,
}

/// The scrubbing that a job asks for once it has committed. Every variant empties the write-ahead log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrub {
    /// Rewrites the file as soon as the last rewrite is long enough ago.
    RewriteSoon,
    RewriteNow,
}

/// A handle on a thread that runs jobs. Dropping it waits for the queued jobs, and closes the connection.
#[derive(Debug)]
pub struct JobThread {
    running: Option<(SyncSender<StoreJob>, JoinHandle<()>)>,
}

struct Writer {
    connection: Connection,
    /// `None` for a database in memory.
    files: Option<Files>,
    health: Health,
    scrubber: Scrubber,
    /// When a write last failed on another program's lock, unless one has succeeded since.
    locked_out: Option<Instant>,
}

/// Remembers the scrubbing that has been asked for, until it can be done.
pub struct Scrubber {
    spacing: Duration,
    log_owed: bool,
    rewrite_owed: bool,
    earliest_rewrite: Instant,
}

impl JobThread {
    pub fn for_writes(
        connection: Connection,
        files: Option<Files>,
        scrubber: Scrubber,
        health: Health,
    ) -> io::Result<Self> {
        let writer = Writer { connection, files, health, scrubber, locked_out: None };
        Self::start("store-writer", move |jobs| writer.serve(jobs))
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

    pub fn submit(&self, job: StoreJob) -> Result<(), Fault> {
        let (sender, _) = self.running.as_ref().ok_or(Fault::ShuttingDown)?;
        sender.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => Fault::Busy,
            TrySendError::Disconnected(_) => Fault::Storage,
        })
    }

    fn start(name: &str, serve: impl FnOnce(&Receiver<StoreJob>) + Send + 'static) -> io::Result<Self> {
        let (sender, jobs) = sync_channel(QUEUE_CAPACITY);
        let thread = thread::Builder::new().name(name.into()).spawn(move || serve(&jobs))?;
        Ok(Self { running: Some((sender, thread)) })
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

impl Writer {
    fn serve(mut self, jobs: &Receiver<StoreJob>) {
        loop {
            match jobs.recv_timeout(self.scrubber.next_rewrite_in().unwrap_or(Duration::MAX)) {
                Err(RecvTimeoutError::Disconnected) => return,
                // A job that is dropped fails, which its caller sees.
                _ if !self.files_are_in_place() => self.scrubber.rewrite_owed = false,
                Ok(first) => self.write([first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH)),
                Err(RecvTimeoutError::Timeout) => self.scrubber.work(&self.connection, &self.health),
            }
        }
    }

    fn files_are_in_place(&mut self) -> bool {
        self.files.as_mut().is_none_or(|files| files.are_in_place(&self.connection, &self.health))
    }

    /// Commits the jobs and reports their results. On a failure they are dropped.
    fn write(&mut self, jobs: impl Iterator<Item = StoreJob>) {
        let began = Instant::now();
        match self.commit(jobs) {
            Ok(done) => {
                let is_busy = (2..LARGEST_BATCH).contains(&done.len());
                self.locked_out = None;
                done.iter().filter_map(|job| job.scrub).for_each(|scrub| self.scrubber.ask(scrub));
                self.scrubber.work(&self.connection, &self.health);
                // A running bot commits at least once a minute. If its database is damaged, a copy may be all that is left.
                if let (Some(files), None) = (&mut self.files, self.health.damage()) {
                    files.old_copies.delete_if_due();
                }
                for job in done {
                    (job.report)();
                }
                // A lone job means a quiet bot, and a full batch means that more jobs are waiting already.
                if is_busy {
                    thread::sleep(COMMIT_SPACING.saturating_sub(began.elapsed()));
                }
            }
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                if self.locked_out.replace(Instant::now()).is_none() {
                    tracing::error!(
                        "another program has locked the database; no move is saved until it lets go"
                    );
                }
            }
            Err(error) => self.health.report("could not commit", &error),
        }
    }

    /// After one write has timed out on another program's lock, the writes queued behind it fail at once.
    /// Otherwise each of them would wait its own five seconds.
    fn commit(&self, jobs: impl Iterator<Item = StoreJob>) -> rusqlite::Result<Vec<FinishedJob>> {
        let recently_locked_out = self.locked_out.is_some_and(|failed| failed.elapsed() < LOCK_WAIT);
        self.connection.busy_timeout(if recently_locked_out { Duration::ZERO } else { LOCK_WAIT })?;
        run_in_transaction(&self.connection, "BEGIN IMMEDIATE", jobs)
    }
}

impl Scrubber {
    pub fn new(spacing: Duration) -> Self {
        Self { spacing, log_owed: false, rewrite_owed: false, earliest_rewrite: Instant::now() }
    }

    pub fn ask(&mut self, scrub: Scrub) {
        self.log_owed = true;
        self.rewrite_owed = true;
        if scrub == Scrub::RewriteNow {
            self.earliest_rewrite = Instant::now();
        }
    }

    fn next_rewrite_in(&self) -> Option<Duration> {
        self.rewrite_owed.then(|| self.earliest_rewrite.saturating_duration_since(Instant::now()))
    }

    /// Does the scrubbing that is due. Whatever cannot be done now is tried again later.
    ///
    /// This never waits for another program, such as a backup, because moves would have to wait too.
    fn work(&mut self, connection: &Connection, health: &Health) {
        if self.next_rewrite_in() == Some(Duration::ZERO) {
            self.earliest_rewrite = Instant::now() + self.spacing;
            let failure = rewrite_if_small(connection).err();
            (self.log_owed, self.rewrite_owed) = (true, failure.is_some());
            failure.inspect(|error| health.report("was not cleared of what was deleted", error));
        }
        if self.log_owed {
            self.log_owed =
                connection.busy_timeout(Duration::ZERO).and_then(|()| empty_the_log(connection)) != Ok(true);
        }
    }
}

/// Runs `jobs` in one transaction, each in a savepoint of its own.
///
/// A job that fails is rolled back alone, unless a full disk has made SQLite abandon the whole transaction.
/// The savepoint is then gone, so every job fails.
fn run_in_transaction(
    connection: &Connection,
    begin: &str,
    jobs: impl IntoIterator<Item = StoreJob>,
) -> rusqlite::Result<Vec<FinishedJob>> {
    let execute = |sql| connection.prepare_cached(sql)?.execute([]);
    let run_and_commit = || {
        let mut finished = Vec::new();
        for job in jobs {
            execute("SAVEPOINT job")?;
            let done = catch_unwind(AssertUnwindSafe(|| job(connection))).ok();
            if !done.as_ref().is_some_and(|done| done.keep)
                && let Err(error) = execute("ROLLBACK TO job")
            {
                // The job's own error names the cause, which the rollback's error does not.
                if let Some(job) = done {
                    (job.report)();
                }
                return Err(error);
            }
            execute("RELEASE job")?;
            finished.extend(done);
        }
        execute("COMMIT").map(|_| finished)
    };
    execute(begin)?;
    // The rollback fails, harmlessly, where SQLite has already rolled back.
    run_and_commit().inspect_err(|_| drop(execute("ROLLBACK")))
}

/// Moves the write-ahead log into the database. Returns false if a reader, such as a backup, prevented that.
pub fn empty_the_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| Ok(!row.get::<_, bool>(0)?))
}

/// A rewrite is needed because `secure_delete` misses the copy that a row leaves behind when it moves to
/// another page.
fn rewrite_if_small(connection: &Connection) -> rusqlite::Result<()> {
    connection.busy_timeout(Duration::ZERO)?;
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if connection.query_row(size, [], |row| row.get::<_, i64>(0))? <= LARGEST_REWRITE {
        connection.execute_batch("VACUUM")?;
    }
    Ok(())
}
