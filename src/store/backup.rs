//! A consistent copy of a database, which a bot may be using.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::OpenError;
use super::open::{self, Problem};

/// Copies `source` to a new file, if both pass SQLite's full check.
pub fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    let connect = || if open::is_new(source)? { Err(Problem::Missing) } else { Ok(open::connect(source)?) };
    let connection = connect().map_err(|problem| OpenError::new(source, problem))?;
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::unusable(target, "this already exists. Name a new file for the backup"));
    }
    open::inspect(&connection, source, usize::MAX).map_err(|problem| OpenError::new(source, problem))?;
    let partial = open::beside(target, &format!(".{}.partial", std::process::id()));
    checked_copy(&connection, &partial, target).map_err(|error| {
        OpenError::unusable(target, format_args!("the backup could not be written: {error}"))
    })
}

#[derive(Debug, thiserror::Error)]
pub(super) enum CopyError {
    #[error("its name is not valid Unicode")]
    Name,
    #[error("the copy is corrupt ({0}). Check the disk")]
    Corrupt(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
}

/// The copy is made at `partial`, and takes its name only once it is whole, checked and on disk.
pub(super) fn checked_copy(connection: &Connection, partial: &Path, target: &Path) -> Result<(), CopyError> {
    // A kill may have left one.
    drop(fs::remove_file(partial));
    let copied = copy(connection, partial).and_then(|()| Ok(fs::rename(partial, target)?));
    if copied.is_err() {
        drop(fs::remove_file(partial));
    }
    copied?;
    // Makes the new name last, on the systems where a folder can be synced.
    if let Some(folder) = std::path::absolute(target)?.parent() {
        drop(fs::File::open(folder).and_then(|folder| folder.sync_all()));
    }
    Ok(())
}

fn copy(connection: &Connection, path: &Path) -> Result<(), CopyError> {
    let file = open::create_private(path)?;
    // Absolute, so that SQLite cannot take the name for a URI.
    let name = std::path::absolute(path)?;
    connection.execute("VACUUM INTO ?", [name.to_str().ok_or(CopyError::Name)?])?;
    file.sync_all()?;
    open::first_flaw(&open::connect(&name)?)?.map_or(Ok(()), |flaw| Err(CopyError::Corrupt(flaw)))
}
