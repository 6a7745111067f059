//! Opening a database, or finding out whether it could be. A file that cannot be used is refused with the reason, and
//! is left unchanged.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

use super::copies::OldCopies;
use super::damage::Files;
use super::{OpenError, Problem, connect, first_flaw, migrations, with_suffix};

/// Written into the file's header, to tell ngame's databases from those of other programs.
const APPLICATION_ID: [u8; 4] = *b"NGAM";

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

/// A database that the bot can open. It displays as the end of a sentence about the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Condition {
    #[strum(to_string = "will be created at the first start")]
    NotCreated,
    #[strum(to_string = "is sound, and will be upgraded at the next start")]
    OldFormat,
    #[strum(to_string = "is sound")]
    Sound,
}

pub fn file(path: &Path, formats: &[M<'_>]) -> Result<Opened, Problem> {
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
}

pub fn memory(formats: &[M<'_>]) -> Result<Connection, Problem> {
    let mut connection = Connection::open_in_memory()?;
    prepare(&mut connection, formats).map(|()| connection)
}

/// Finds out whether the bot could use a database, without changing it or disturbing a bot that has it open.
pub fn examine(path: &Path) -> Result<Condition, Problem> {
    if is_new(path)? {
        return Ok(Condition::NotCreated);
    }
    let path = dunce::canonicalize(path)?;
    for file in ["", "-wal", "-shm", ".lock"].map(|suffix| with_suffix(&path, suffix)) {
        let refusal = OpenOptions::new().write(true).open(&file).err();
        if let Some(error) = refusal.filter(|error| error.kind() != io::ErrorKind::NotFound) {
            let cure = "Give it to the user that ngame runs as";
            return Err(Problem::Unusable(format!("{} cannot be written ({error}). {cure}", file.display())));
        }
    }
    let (had_log, latest, connection) =
        (log_of(&path).exists(), migrations::formats().len(), connect(&path)?);
    let format = inspect(&connection, &path, latest)?;
    // Closing would otherwise move a killed bot's log into the database.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
    Ok(if format < latest { Condition::OldFormat } else { Condition::Sound })
}

/// Checks that SQLite can keep its files beside the database at `path`, and returns their folder.
pub fn examine_folder(path: &Path) -> Result<PathBuf, OpenError> {
    refuse_if_mounted_alone(path).map_err(|problem| problem.at(path))?;
    let database =
        dunce::canonicalize(path).or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.into());
    let folder = database.parent().unwrap_or(&database);
    let Some(kind) = tempfile::tempfile_in(folder).err().map(|error| error.kind()) else {
        return Ok(folder.into());
    };
    let cure = match kind {
        io::ErrorKind::NotFound => "Create it",
        _ => "Let the user that ngame runs as write to it",
    };
    let or_else = "or set NGAME_DATABASE to a file in another folder";
    Err(OpenError::unusable(folder, format!("this folder cannot be written ({kind}). {cure}, {or_else}")))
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

/// Refuses a database that is mounted into a container without its folder.
fn refuse_if_mounted_alone(database: &Path) -> Result<(), Problem> {
    // Only Linux has this list, and containers run on Linux.
    let mounts = fs::read("/proc/self/mountinfo").unwrap_or_default();
    let is_mounted =
        |file: PathBuf| file.is_file() && is_mount_point(&String::from_utf8_lossy(&mounts), &file);
    if fs::canonicalize(database).is_ok_and(is_mounted) { Err(Problem::MountedAlone) } else { Ok(()) }
}

fn is_mount_point(mounts: &str, path: &Path) -> bool {
    const MOUNT_POINT_FIELD: usize = 4;
    let escapes = [('\\', r"\134"), (' ', r"\040"), ('\t', r"\011"), ('\n', r"\012")];
    let listed = escapes.iter().fold(path.display().to_string(), |path, &(from, to)| path.replace(from, to));
    mounts.lines().any(|mount| mount.split(' ').nth(MOUNT_POINT_FIELD) == Some(&listed))
}

/// Opens a file, creating it if need be so that only its owner can read it.
///
/// SQLite gives the write-ahead log the same permissions as its database.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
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
        .map_err(|error| Problem::Unusable(error.to_string()))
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

    #[test]
    fn a_mounted_file_is_told_from_a_file_in_a_mounted_folder() {
        let mounts = "61 50 8:1 /srv/safe /safe rw - ext4 /dev/sda1 rw\n\
                      62 50 8:1 /srv/ngame.db /my\\040data/ngame.db rw - ext4 /dev/sda1 rw\n";
        let found = ["/my data/ngame.db", "/safe/ngame.db", "/srv/ngame.db"];
        assert_eq!(found.map(|path| is_mount_point(mounts, path.as_ref())), [true, false, false]);
    }
}
