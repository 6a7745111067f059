//! Copies of a database: backups, and the one that an upgrade keeps. A copy is either whole and checked, or not there.
//!
//! It is written to a `.partial` file, which is deleted on any failure and renamed on success.

use std::error::Error;
use std::ffi::c_int;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::Connection;
use tempfile::Builder;

use super::open::{inspect, is_new};
use super::{OpenError, Problem, connect, first_flaw, with_suffix};

const PARTIAL: &str = ".partial";
/// How many steps of its virtual machine SQLite takes between two looks at whether to stop.
const STEPS_BETWEEN_LOOKS: c_int = 1_000;
/// How long an upgrade's copy is kept. `PRIVACY.md` states this value.
pub const KEPT_FOR: Duration = Duration::from_hours(7 * 24);

/// What a copy does about a file that has its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfTaken {
    /// Fails, even if another process creates that file while the copy is being written.
    Fail,
    /// The caller must be the only process that writes to that name.
    Replace,
}

/// The copies that upgrades have left beside a database, so that the operator can go back to an older ngame.
///
/// A member who asks to be forgotten is not removed from them, so all are deleted a week after the newest was made.
pub struct OldCopies(Vec<PathBuf>);

/// Copies `source`, which a bot may be using, to the new file `target`, if both pass SQLite's full check.
///
/// The backup fails, and leaves no file, if `should_stop` returns true while it is being written.
pub fn backup(
    source: &Path,
    target: &Path,
    should_stop: impl FnMut() -> bool + Send + 'static,
) -> Result<(), OpenError> {
    let open = || {
        let mut connection = if is_new(source)? { return Err(Problem::Missing) } else { connect(source)? };
        connection.progress_handler(STEPS_BETWEEN_LOOKS, Some(should_stop))?;
        inspect(&connection, source, usize::MAX).map(|_| connection)
    };
    // The copy refuses to overwrite a file too, but only after all the work has been done.
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::unusable(target, "this already exists. Name a new file for the backup"));
    }
    copy(&open().map_err(|problem| problem.at(source))?, target, IfTaken::Fail)
        .map_err(|error| OpenError::unusable(target, format!("the backup could not be written: {error}")))
}

/// Writes, syncs and checks a copy that only its owner can read.
pub fn copy(connection: &Connection, target: &Path, if_taken: IfTaken) -> Result<(), Box<dyn Error>> {
    const BAD_NAME: &str = "its name is not a file name in valid Unicode";
    // The path is made absolute so that SQLite cannot take it for a URI.
    let target = path::absolute(target)?;
    let (folder, name) = target.parent().zip(target.file_name()).ok_or(BAD_NAME)?;
    let mut naming = Builder::new();
    if if_taken == IfTaken::Replace {
        // The partial file's name has no random part, so that one which a kill left behind can be found.
        naming.rand_bytes(0);
        drop(fs::remove_file(with_suffix(&target, PARTIAL)));
    }
    let partial = naming.prefix(name).suffix(PARTIAL).tempfile_in(folder)?;
    connection.execute("VACUUM INTO ?", [partial.path().to_str().ok_or(BAD_NAME)?])?;
    partial.as_file().sync_all()?;
    if let Some(flaw) = first_flaw(&connect(partial.path())?)? {
        return Err(format!("the copy is corrupt ({flaw}). Check the disk").into());
    }
    let named =
        if if_taken == IfTaken::Fail { partial.persist_noclobber(&target) } else { partial.persist(&target) };
    named.map_err(|failure| failure.error)?;
    // This makes the new name survive a power cut, on the systems where a folder can be synced.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

impl OldCopies {
    /// Copies a database that is about to be migrated from `format`.
    pub fn make(connection: &Connection, database: &Path, format: usize) -> Result<(), Problem> {
        let kept = name(database, format);
        copy(connection, &kept, IfTaken::Replace).map_err(|error| {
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
        if let Some(due) = copies.delete_if_due().and_then(|due| jiff::Timestamp::try_from(due).ok()) {
            for copy in &copies.0 {
                tracing::warn!(
                    "{}, a copy from before an upgrade, will be deleted at {due:.0}",
                    copy.display()
                );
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
