//! Clearing the files of what has been deleted.

use std::time::{Duration, Instant};

use rusqlite::Connection;

/// The largest database that is rewritten: moves wait while that is done.
const LARGEST_REWRITE: i64 = 8 << 20;
/// The least time between rewrites, so that nobody can keep every move waiting. `PRIVACY.md` names it.
pub const REWRITE_SPACING: Duration = Duration::from_mins(10);

/// What a job wants done once it has committed. Each empties the write-ahead log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrub {
    LogOnly,
    /// Rewrites the file too, as soon as the last rewrite is long enough ago.
    RewriteSoon,
    RewriteNow,
}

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

    /// It never keeps moves waiting on another program, such as a backup. What it cannot do stays owed.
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

/// Says whether it could. While a backup is reading it cannot.
pub fn empty_the_log(connection: &Connection) -> rusqlite::Result<bool> {
    connection
        .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
        .map(|blocked: bool| !blocked)
}

/// `secure_delete` misses the copy that a row leaves behind when it moves to another page.
fn rewrite_if_small(connection: &Connection) -> rusqlite::Result<()> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if connection.query_row(size, [], |row| row.get::<_, i64>(0))? <= LARGEST_REWRITE {
        connection.execute_batch("VACUUM")?;
    }
    Ok(())
}
