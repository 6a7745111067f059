//! A copy of a database that is either whole and checked, or not there.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::connection::{connect, create_private, first_flaw};

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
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
pub fn checked_copy(connection: &Connection, partial: &Path, target: &Path) -> Result<(), CopyError> {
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
    let file = create_private(path)?;
    // Absolute, so that SQLite cannot take the name for a URI.
    let name = std::path::absolute(path)?;
    connection.execute("VACUUM INTO ?", [name.to_str().ok_or(CopyError::Name)?])?;
    file.sync_all()?;
    first_flaw(&connect(&name)?)?.map_or(Ok(()), |flaw| Err(CopyError::Corrupt(flaw)))
}
