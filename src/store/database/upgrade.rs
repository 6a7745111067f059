//! The copy that an upgrade keeps, so that the operator can go back to the older ngame.
//!
//! A migration cannot be undone, and the older ngame refuses a migrated database. But a member who asks to be
//! forgotten is not removed from a copy, so it is kept only for a week.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use super::connection::with_suffix;
use super::copy;
use super::open::Problem;

/// `PRIVACY.md` states this value.
pub const KEPT_FOR: Duration = Duration::from_hours(7 * 24);

/// The copies that upgrades have left beside a database. They are deleted together, a week after the newest was made.
pub struct OldCopies(Vec<PathBuf>);

impl OldCopies {
    /// Copies a database that is about to be migrated from `format`.
    pub fn make(connection: &Connection, database: &Path, format: usize) -> Result<(), Problem> {
        let kept = name(database, format);
        copy::replacing(connection, &kept).map_err(|error| {
            Problem::Unusable(format!(
                "the database was not upgraded, since a copy could not first be kept in {}: {error}",
                kept.display()
            ))
        })?;
        date_today(&kept);
        tracing::warn!("upgrading the database; the old one is kept in {}", kept.display());
        Ok(())
    }

    /// Finds the copies, deletes them if they are due, and otherwise logs when they will be.
    pub fn find(database: &Path, latest_format: usize) -> Self {
        let names = (1..=latest_format).map(|format| name(database, format));
        let mut copies = Self(names.filter(|copy| copy.is_file()).collect());
        if let Some(due) = copies.delete_if_due().map(humantime::format_rfc3339_seconds) {
            for copy in &copies.0 {
                tracing::warn!("{}, a copy from before an upgrade, will be deleted at {due}", copy.display());
            }
        }
        copies
    }

    /// Returns when the copies are due, if that is still to come.
    pub fn delete_if_due(&mut self) -> Option<SystemTime> {
        let due = self.0.iter().filter_map(|copy| made(copy)).max()? + KEPT_FOR;
        if SystemTime::now() < due {
            return Some(due);
        }
        for copy in self.0.drain(..).filter(|copy| copy.exists()) {
            match fs::remove_file(&copy) {
                Ok(()) => tracing::info!("deleted {}, a copy from before an upgrade", copy.display()),
                Err(error) => tracing::error!("delete {}, because ngame could not: {error}", copy.display()),
            }
        }
        None
    }
}

fn name(database: &Path, format: usize) -> PathBuf {
    with_suffix(database, &format!(".format-{format}"))
}

/// A copy from a time when the host's date was ahead would be kept for too long, so its week begins again now.
fn made(copy: &Path) -> Option<SystemTime> {
    let (modified, now) = (fs::metadata(copy).ok()?.modified().ok()?, SystemTime::now());
    if modified > now {
        date_today(copy);
    }
    Some(modified.min(now))
}

/// Dates a file by the clock that will judge its age, which need not be the file system's.
fn date_today(copy: &Path) {
    drop(File::options().write(true).open(copy).and_then(|file| file.set_modified(SystemTime::now())));
}
