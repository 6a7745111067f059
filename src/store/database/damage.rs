//! Damage that a running bot finds in its database. Only the operator can repair it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode};

use super::copies::{IfTaken, OldCopies, copy};
use super::threads::empty_the_log;
use super::with_suffix;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("the database is corrupt")]
    Corrupt,
    #[error("the database was deleted or moved")]
    Gone,
    #[error("the database was replaced")]
    Replaced,
    #[error("the database's write-ahead log was deleted or replaced")]
    LogGone,
}

/// Holds the first damage that was found, until the bot is restarted. Clones share the value.
#[derive(Clone, Debug, Default)]
pub struct Health(Arc<OnceLock<Damage>>);

/// Notices that an open database or its write-ahead log has been deleted, moved or replaced.
///
/// SQLite goes on writing to a file that has lost its name, and a restart would find none of those writes.
/// Nothing here opens the files, because closing one would release SQLite's locks on it.
pub struct Files {
    database: (PathBuf, Identity),
    log: (PathBuf, Identity),
    are_lost: bool,
    pub old_copies: OldCopies,
}

/// A file's device and inode, which tell it from any other, whatever its name and contents.
type Identity = (u64, u64);

impl Health {
    pub fn damage(&self) -> Option<Damage> {
        self.0.get().copied()
    }

    /// Logs an error, and remembers it if it is a sign of corruption.
    ///
    /// `what` completes a sentence that starts with "the database".
    pub(in crate::store) fn report(&self, what: &str, error: &rusqlite::Error) {
        tracing::error!("the database {what}: {error}");
        if is_corruption(error) && self.0.set(Damage::Corrupt).is_ok() {
            tracing::error!(
                "the database is corrupt, and will be refused at the next start. Stop ngame, and restore a backup"
            );
        }
    }
}

impl Files {
    pub fn watch(path: &Path, old_copies: OldCopies) -> io::Result<Self> {
        let watch = |path: PathBuf| identity(&path).map(|identity| (path, identity));
        let (database, log) = (watch(path.into())?, watch(with_suffix(path, "-wal"))?);
        Ok(Self { database, log, are_lost: false, old_copies })
    }

    /// Whether a commit now would still be there after a restart. Once this is false, it always is.
    ///
    /// The first failure saves what it can, and logs what the operator should do.
    pub fn are_in_place(&mut self, connection: &Connection, health: &Health) -> bool {
        let damage = damage_to(&self.database).or_else(|| damage_to(&self.log).map(|_| Damage::LogGone));
        if let Some(damage) = damage.filter(|_| !self.are_lost) {
            self.are_lost = true;
            self.rescue(connection, damage);
            health.0.get_or_init(|| damage);
        }
        !self.are_lost
    }

    /// Copies the old database to a new file. The open connection can still read all of it.
    fn rescue(&self, connection: &Connection, damage: Damage) {
        let path = self.database.0.display();
        tracing::error!("{path}: {damage} while ngame ran, so no more moves are accepted");
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let rescued = with_suffix(&self.database.0, &format!(".rescued-{seconds}"));
        // The next start would apply the old database's log to a replacement, and so corrupt it.
        let log_must_go = damage == Damage::Replaced;
        match copy(connection, &rescued, IfTaken::Fail) {
            Ok(()) => {
                tracing::error!("every move that was shown has been saved in {}", rescued.display());
                tracing::error!("stop ngame, restore that file as you would a backup, and start ngame again");
                if log_must_go {
                    drop(empty_the_log(connection));
                }
            }
            Err(error) => {
                let aside = with_suffix(&rescued, "-wal");
                let was_moved = log_must_go && fs::rename(&self.log.0, &aside).is_ok();
                let log = if was_moved { &aside } else { &self.log.0 }.display();
                tracing::error!(
                    "the old database could not be saved: {error}. Keep {log}, which may hold the only copy of \
                     the latest moves. Stop ngame, put the old database back at {path} and its log at {path}-wal, \
                     and start ngame again"
                );
            }
        }
    }
}

pub fn is_corruption(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

fn damage_to((path, known): &(PathBuf, Identity)) -> Option<Damage> {
    match identity(path) {
        Ok(found) => (found != *known).then_some(Damage::Replaced),
        Err(error) => (error.kind() == io::ErrorKind::NotFound).then_some(Damage::Gone),
    }
}

fn identity(path: &Path) -> io::Result<Identity> {
    #[cfg(unix)]
    use std::os::unix::fs::MetadataExt;

    fs::metadata(path).map(cfg_select! {
        unix => |file| (file.dev(), file.ino()),
        // Windows lets nobody delete or rename a file that SQLite has open, so there is nothing to notice.
        _ => |_| (0, 0),
    })
}
