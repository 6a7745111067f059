//! Opening a database. A file that cannot be used is refused with the reason, and is left unchanged.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

use super::connection::{connect, create_private, first_flaw, with_suffix};
use super::files::{Files, refuse_if_mounted_alone};
use super::health::is_corruption;
use super::upgrade::OldCopies;
use crate::store::deletion::erase;

/// Written into the file's header, to tell ngame's databases from those of other programs.
const APPLICATION_ID: [u8; 4] = *b"NGAM";

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    pub(in crate::store) problem: Problem,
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
    pub(super) fn new(path: impl AsRef<Path>, problem: Problem) -> Self {
        Self { path: path.as_ref().into(), problem }
    }

    pub(in crate::store) fn unusable(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self::new(path, Problem::Unusable(cause.to_string()))
    }
}

/// Keeps a second ngame from opening the database, by locking a `.lock` file beside it.
///
/// The operating system releases the lock however the process ends.
#[derive(Debug)]
pub struct ExclusiveLock(File);

impl Drop for ExclusiveLock {
    /// Closing the file is not enough: a child process shares the lock between its fork and its exec.
    fn drop(&mut self) {
        drop(self.0.unlock());
    }
}

/// A database that has been checked, and brought to the latest format.
pub struct Opened {
    pub lock: ExclusiveLock,
    pub writer: Connection,
    pub reader: Connection,
    pub files: Files,
    /// Whether the last process that used the database ended without closing it.
    pub was_interrupted: bool,
}

pub fn file(path: &Path, formats: &[M<'_>]) -> Result<Opened, OpenError> {
    let open = || {
        refuse_if_mounted_alone(path)?;
        let is_new = is_new(path)?;
        create_private(path)?;
        // Links are resolved, so that every name of the database leads to the same lock file.
        let path = dunce::canonicalize(path)?;
        let lock = take_lock(&path)?;
        let was_interrupted = log_of(&path).exists();
        let mut writer = connect(&path)?;
        if is_new {
            // This comes before the write-ahead log is switched on, so that the id is written to the
            // database file itself, where `is_new` reads it.
            writer.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
        }
        let format = inspect(&writer, &path, formats.len())?;
        if (1..formats.len()).contains(&format) {
            OldCopies::make(&writer, &path, format)?;
        }
        prepare(&mut writer, formats)?;
        let reader = connect(&path)?;
        reader.execute_batch("PRAGMA query_only = ON; PRAGMA cache_size = -512")?;
        let files = Files::watch(&path, OldCopies::find(&path, formats.len()))?;
        Ok(Opened { lock, writer, reader, files, was_interrupted })
    };
    open().map_err(|problem| OpenError::new(path, problem))
}

pub fn memory(formats: &[M<'_>]) -> Result<Connection, OpenError> {
    let open = || {
        let mut connection = Connection::open_in_memory()?;
        prepare(&mut connection, formats).map(|()| connection)
    };
    open().map_err(|problem| OpenError::new(":memory:", problem))
}

/// Whether there is no database at `path` yet. Fails if the file there is not one of ngame's.
///
/// The header is read without SQLite, which might change a file that belongs to another program.
pub fn is_new(path: &Path) -> Result<bool, Problem> {
    let mut header = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        file => file?.take(100).read_to_end(&mut header)?,
    };
    match (header.starts_with(b"SQLite format 3\0"), header.get(68..72)) {
        // SQLite would delete a log that has no database, and the moves in it would be lost.
        _ if header.is_empty() && fs::metadata(log_of(path)).is_ok_and(|log| log.len() > 0) => {
            Err(Problem::OnlyLog)
        }
        _ if header.is_empty() => Ok(true),
        (true, Some(mark)) if mark == APPLICATION_ID => Ok(false),
        (true, Some(_)) => Err(Problem::Foreign),
        _ => Err(Problem::Corrupt("or is not a database at all".into())),
    }
}

fn take_lock(path: &Path) -> Result<ExclusiveLock, Problem> {
    let file = create_private(&with_suffix(path, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(ExclusiveLock(file)),
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn log_of(path: &Path) -> PathBuf {
    with_suffix(&dunce::canonicalize(path).unwrap_or_else(|_| path.into()), "-wal")
}

/// Checks the whole database, and returns its format.
pub fn inspect(connection: &Connection, path: &Path, latest_format: usize) -> Result<usize, Problem> {
    // A refused database must stay unchanged, but closing it would copy a leftover log into it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log_of(path).exists())?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let format =
        usize::try_from(version).ok().filter(|&format| format <= latest_format).ok_or(Problem::Newer)?;
    if let Some(flaw) = first_flaw(connection)? {
        return Err(Problem::Corrupt(flaw));
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(format)
}

/// Configures the connection that writes, and migrates its database to the latest format.
fn prepare(connection: &mut Connection, formats: &[M<'_>]) -> Result<(), Problem> {
    connection.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON;
         PRAGMA temp_store = MEMORY;
         PRAGMA cache_size = -1024;
         PRAGMA journal_size_limit = 16777216;",
    )?;
    Migrations::from_slice(formats)
        .to_latest(connection)
        .map_err(|error| Problem::Unusable(error.to_string()))?;
    Ok(connection.execute_batch(erase::LEAVERS)?)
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_lock_ends_even_while_a_copy_of_its_file_is_open() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("ngame.db");
        let first = take_lock(&path).unwrap();
        let _as_a_child_has_it = first.0.try_clone().unwrap();
        drop(first);
        take_lock(&path).unwrap();
    }
}
