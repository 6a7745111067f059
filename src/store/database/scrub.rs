//! Scrubbing: removing the traces that deleted rows leave in the database's files.
//!
//! A deleted row stays readable in the write-ahead log until the log is emptied, and can stay in unused
//! parts of the database until the whole file is rewritten.

use std::time::{Duration, Instant};

use rusqlite::Connection;

/// The size in bytes of the largest database that is rewritten. Moves have to wait during a rewrite.
const LARGEST_REWRITE: i64 = 8 << 20;
/// The least time between rewrites, so that repeated erasures cannot keep every move waiting.
///
/// `PRIVACY.md` states this value.
pub const REWRITE_SPACING: Duration = Duration::from_mins(10);

/// The scrubbing that a job asks for once it has committed. Every variant empties the write-ahead log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrub {
    LogOnly,
    /// Rewrites the file too, as soon as the last rewrite is long enough ago.
    RewriteSoon,
    RewriteNow,
}

/// Remembers the scrubbing that has been asked for, until it can be done.
pub struct Scrubber {
    spacing: Duration,
    log_owed: bool,
    rewrite_owed: bool,
    earliest_rewrite: Instant,
}

impl Scrubber {
    pub fn new(spacing: Duration) -> Self {
        Self { spacing, log_owed: false, rewrite_owed: false, earliest_rewrite: Instant::now() }
    }

    pub fn ask(&mut self, scrub: Scrub) {
        self.log_owed = true;
        self.rewrite_owed |= scrub != Scrub::LogOnly;
        if scrub == Scrub::RewriteNow {
            self.earliest_rewrite = Instant::now();
        }
    }

    pub const fn give_up(&mut self) {
        (self.log_owed, self.rewrite_owed) = (false, false);
    }

    pub fn next_rewrite_in(&self) -> Option<Duration> {
        self.rewrite_owed.then(|| self.earliest_rewrite.saturating_duration_since(Instant::now()))
    }

    pub fn has_work(&self) -> bool {
        self.log_owed || self.rewrite_is_due()
    }

    /// Does the scrubbing that is due. Whatever cannot be done now is tried again later.
    ///
    /// This never waits for another program, such as a backup, because moves would have to wait too.
    pub fn work(&mut self, connection: &Connection) -> rusqlite::Result<()> {
        connection.busy_timeout(Duration::ZERO)?;
        let mut rewritten = Ok(());
        if self.rewrite_is_due() {
            self.earliest_rewrite = Instant::now() + self.spacing;
            rewritten = rewrite_if_small(connection);
            self.rewrite_owed = rewritten.is_err();
        }
        self.log_owed = !empty_the_log(connection).unwrap_or(false);
        rewritten
    }

    fn rewrite_is_due(&self) -> bool {
        self.next_rewrite_in() == Some(Duration::ZERO)
    }
}

/// Moves the write-ahead log into the database. Returns false if a reader, such as a backup, prevented that.
pub fn empty_the_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection
        .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
        .map(|blocked: bool| !blocked)
}

/// A rewrite is needed because `secure_delete` misses the copy that a row leaves behind when it moves to
/// another page.
fn rewrite_if_small(connection: &Connection) -> rusqlite::Result<()> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if connection.query_row(size, [], |row| row.get::<_, i64>(0))? <= LARGEST_REWRITE {
        connection.execute_batch("VACUUM")?;
    }
    Ok(())
}
