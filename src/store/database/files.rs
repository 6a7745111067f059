//! Noticing that the files under an open database have been taken away.
//!
//! SQLite goes on writing to a file that has lost its name, and a restart would find none of it.
//! Nothing here opens the files: closing one would release SQLite's locks on it.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::connection::beside;
use super::health::Damage;
use super::{copy, scrub};

/// Another program's checkpoint writes to the file first, and is counted only when it has finished.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(1_500);
const CHECKPOINT_POLLS: u32 = 50;

pub struct Files {
    database: Watched,
    log: Watched,
    last_seen: Option<Contents>,
    damage: Option<Damage>,
}

struct Watched {
    path: PathBuf,
    identity: (u64, u64),
}

/// SQLite writes to the database itself only in a checkpoint, so `file` never changes without `progress`.
#[derive(Clone, Copy)]
struct Contents {
    /// Frames of the log that have been checkpointed, and a number that other programs' work changes.
    progress: (i64, i64),
    file: (u64, SystemTime),
}

impl Files {
    pub fn watch(path: &Path, connection: &Connection) -> io::Result<Self> {
        let (database, log) = (Watched::new(path.into())?, Watched::new(beside(path, "-wal"))?);
        Ok(Self { database, log, last_seen: Contents::read(path, connection), damage: None })
    }

    /// Once this has failed it always fails. The first failure saves what it can, and logs the cure.
    pub fn check(&mut self, connection: &Connection) -> Result<(), Damage> {
        if self.damage.is_none()
            && let Some(damage) = self.find_damage(connection)
        {
            self.damage = Some(damage);
            self.salvage(connection, damage);
        }
        self.damage.map_or(Ok(()), Err)
    }

    /// For after the log has been emptied, which resets the count of its frames.
    pub fn accept_changes(&mut self, connection: &Connection) {
        self.last_seen = Contents::read(&self.database.path, connection);
    }

    fn find_damage(&mut self, connection: &Connection) -> Option<Damage> {
        match (self.database.damage(), self.log.damage()) {
            (Some(damage), _) => Some(damage),
            (None, Some(_)) => Some(Damage::LogGone),
            (None, None) => self.was_overwritten(connection).then_some(Damage::Overwritten),
        }
    }

    /// `cp` onto the database keeps its identity, and changes its contents behind SQLite's back.
    fn was_overwritten(&mut self, connection: &Connection) -> bool {
        for _ in 0..CHECKPOINT_POLLS {
            let Some(now) = Contents::read(&self.database.path, connection) else { return false };
            if self.last_seen.is_none_or(|last| last.file == now.file || last.progress != now.progress) {
                self.last_seen = Some(now);
                return false;
            }
            thread::sleep(CHECKPOINT_WAIT / CHECKPOINT_POLLS);
        }
        true
    }

    /// Unless it was overwritten, the connection can still read the whole of the old database.
    fn salvage(&self, connection: &Connection, damage: Damage) {
        let path = self.database.path.display();
        tracing::error!(
            "{path}: {damage} while ngame ran, so no more moves are accepted. Stop ngame, delete {path}-wal and \
             {path}-shm, put the database that you want at {path}, and start it again"
        );
        if damage == Damage::Overwritten {
            // Closing would fold the old database's log into the new one.
            drop(connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true));
            return;
        }
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let rescued = beside(&self.database.path, &format!(".rescued-{seconds}"));
        match copy::checked_copy(connection, &beside(&rescued, ".partial"), &rescued) {
            Ok(()) => tracing::error!("every move that was shown has been saved in {}", rescued.display()),
            Err(error) => tracing::error!("the old database could not be saved: {error}"),
        }
        if damage == Damage::Replaced {
            // The next start would apply the old database's log to the new one.
            drop(scrub::empty_the_log(connection));
        }
    }
}

impl Watched {
    fn new(path: PathBuf) -> io::Result<Self> {
        Ok(Self { identity: identity(&fs::metadata(&path)?), path })
    }

    fn damage(&self) -> Option<Damage> {
        match fs::metadata(&self.path) {
            Ok(found) => (identity(&found) != self.identity).then_some(Damage::Replaced),
            Err(error) => (error.kind() == io::ErrorKind::NotFound).then_some(Damage::Gone),
        }
    }
}

impl Contents {
    /// The progress is read first, so that a checkpoint which it counts has finished with the file.
    fn read(path: &Path, connection: &Connection) -> Option<Self> {
        let number = |sql, column: usize| {
            connection.prepare_cached(sql).ok()?.query_row([], |row| row.get(column)).ok()
        };
        let progress = (number("PRAGMA wal_checkpoint(NOOP)", 2)?, number("PRAGMA data_version", 0)?);
        let found = fs::metadata(path).ok()?;
        Some(Self { progress, file: (found.len(), found.modified().ok()?) })
    }
}

#[cfg(unix)]
fn identity(file: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;

    (file.dev(), file.ino())
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
const fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}
