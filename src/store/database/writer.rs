//! The one thread that writes. It commits all the jobs that are waiting in a single transaction.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode};

use super::connection::LOCK_WAIT;
use super::files::Files;
use super::health::Health;
use super::jobs::{FinishedJob, Job, JobThread, run_in_transaction};
use super::scrub::Scrubber;

/// The most jobs that share one commit, and so one sync of the disk.
const LARGEST_BATCH: usize = 256;

pub struct Writer {
    connection: Connection,
    /// `None` for a database in memory.
    files: Option<Files>,
    health: Health,
    scrubber: Scrubber,
    /// When a write last failed on another program's lock, unless one has succeeded since.
    locked_out: Option<Instant>,
}

impl Writer {
    pub fn new(connection: Connection, files: Option<Files>, scrubber: Scrubber, health: Health) -> Self {
        Self { connection, files, health, scrubber, locked_out: None }
    }

    pub fn start(self) -> io::Result<JobThread> {
        JobThread::start("store-writer", move |jobs| self.serve(jobs))
    }

    fn serve(mut self, jobs: &Receiver<Job>) {
        loop {
            match jobs.recv_timeout(self.scrubber.next_rewrite_in().unwrap_or(Duration::MAX)) {
                Ok(first) => self.write([first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH)),
                Err(RecvTimeoutError::Timeout) if self.files_are_in_place() => self.scrub(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Commits the jobs and reports their results. On a failure they are dropped, which their callers see.
    fn write(&mut self, jobs: impl Iterator<Item = Job>) {
        if !self.files_are_in_place() {
            return;
        }
        match self.commit(jobs) {
            Ok(done) => {
                self.locked_out = None;
                done.iter().filter_map(|job| job.scrub).for_each(|scrub| self.scrubber.ask(scrub));
                self.scrub();
                // A running bot commits at least once a minute. If its database is damaged, a copy may be all that is left.
                if let (Some(files), None) = (&mut self.files, self.health.damage()) {
                    files.old_copies.delete_if_due();
                }
                for job in done {
                    (job.report)();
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
    fn commit(&self, jobs: impl Iterator<Item = Job>) -> rusqlite::Result<Vec<FinishedJob>> {
        let recently_locked_out = self.locked_out.is_some_and(|failed| failed.elapsed() < LOCK_WAIT);
        self.connection.busy_timeout(if recently_locked_out { Duration::ZERO } else { LOCK_WAIT })?;
        run_in_transaction(&self.connection, "BEGIN IMMEDIATE", jobs)
    }

    fn scrub(&mut self) {
        if !self.scrubber.has_work() {
            return;
        }
        if let Err(error) = self.scrubber.work(&self.connection) {
            self.health.report("was not cleared of what was deleted", &error);
        }
    }

    /// Whether a commit now would still be there after a restart.
    fn files_are_in_place(&mut self) -> bool {
        let Some(Err(damage)) = self.files.as_mut().map(|files| files.check(&self.connection)) else {
            return true;
        };
        self.health.mark(damage);
        self.scrubber.give_up();
        false
    }
}
