//! The database file: opening, checking, copying and upgrading it, and the threads that read and write it.

pub mod copies;
pub mod damage;
pub mod migrations;
pub mod open;
pub mod threads;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use self::damage::is_corruption;

/// How long a statement waits while another program has locked the database.
pub const LOCK_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    pub(super) problem: Problem,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("this is not an ngame database. It was left untouched: set NGAME_DATABASE to another file")]
    Foreign,
    #[error(
        "this database is corrupt ({0}). It was left untouched: restore a backup, or start afresh by moving it \
         to another folder, together with any -wal file"
    )]
    Corrupt(String),
    #[error("this database is from a newer version of ngame. It was left untouched: upgrade ngame")]
    Newer,
    #[error(
        "this database is in use by another running ngame. Stop that one, or set NGAME_DATABASE to another file"
    )]
    InUse,
    #[error(
        "this database is missing or empty, but its -wal file is not. Both were left untouched. Keep the -wal \
         file, which may hold the only copy of the latest moves, and put the database back. If the database is \
         lost, restore a backup, or start afresh by moving the -wal file to another folder"
    )]
    OnlyLog,
    #[error(
        "this database is mounted without its folder, so its -wal file, which holds the latest moves, would be lost \
         with the container. It was left untouched: move it into a folder, together with any -wal file that is in \
         the container, and mount that whole folder"
    )]
    MountedAlone,
    #[error("there is no database here. Set NGAME_DATABASE to the bot's file")]
    Missing,
    #[error("{0}")]
    Unusable(String),
}

impl OpenError {
    pub(super) fn unusable(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Problem::Unusable(cause.to_string()).at(path)
    }
}

impl Problem {
    pub fn at(self, path: impl AsRef<Path>) -> OpenError {
        OpenError { path: path.as_ref().into(), problem: self }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Unusable(format!(
            "the database cannot be opened: {error}. Check NGAME_DATABASE, and its folder"
        ))
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        if is_corruption(&error) {
            Self::Corrupt(error.to_string())
        } else {
            Self::Unusable(format!("the database cannot be used: {error}"))
        }
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(LOCK_WAIT)?;
    connection.set_prepared_statement_cache_capacity(64);
    // Without this, SQLite plans some cached statements again whenever their parameters are bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

/// Appends to a file's whole name, as `-wal` turns `ngame.db` into `ngame.db-wal`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Describes the first sign of corruption in the database, if there is one.
///
/// This runs `integrity_check`, because `quick_check` does not compare each index with its table.
fn first_flaw(connection: &Connection) -> rusqlite::Result<Option<String>> {
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    Ok((verdict != "ok").then(|| verdict.replace('\n', " ")))
}
