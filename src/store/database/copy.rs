//! Copying a database, so that the copy is either whole and checked, or not there at all.
//!
//! A copy is written to a `.partial` file, which is deleted on any failure and renamed on success.

use std::path::{self, Path};
use std::{fs, io};

use rusqlite::Connection;
use tempfile::{Builder, NamedTempFile};

use super::connection::{connect, first_flaw, with_suffix};

const PARTIAL: &str = ".partial";

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("its name is not a file name in valid Unicode")]
    Name,
    #[error("the copy is corrupt ({0}). Check the disk")]
    Corrupt(String),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
}

/// Fails if `target` exists, even if another process created it while the copy was being written.
pub fn to_new_file(connection: &Connection, target: &Path) -> Result<(), CopyError> {
    let partial = write_partial(connection, target, &mut Builder::new())?;
    partial.persist_noclobber(target).map_err(io::Error::from)?;
    sync_folder_of(target)
}

/// Replaces `target` if it exists. The caller must be the only process that writes to it.
pub fn replacing(connection: &Connection, target: &Path) -> Result<(), CopyError> {
    // The partial file's name has no random part, so that one which a kill left behind can be found.
    drop(fs::remove_file(with_suffix(target, PARTIAL)));
    let partial = write_partial(connection, target, Builder::new().rand_bytes(0))?;
    partial.persist(target).map_err(io::Error::from)?;
    sync_folder_of(target)
}

/// Writes, syncs and checks a copy in the folder of `target`. Only its owner can read the file.
fn write_partial<'a>(
    connection: &Connection,
    target: &'a Path,
    naming: &mut Builder<'a, '_>,
) -> Result<NamedTempFile, CopyError> {
    let (folder, name) = target.parent().zip(target.file_name()).ok_or(CopyError::Name)?;
    let partial = naming.prefix(name).suffix(PARTIAL).tempfile_in(folder)?;
    // The path is made absolute so that SQLite cannot take it for a URI.
    let path = path::absolute(partial.path())?;
    connection.execute("VACUUM INTO ?", [path.to_str().ok_or(CopyError::Name)?])?;
    partial.as_file().sync_all()?;
    match first_flaw(&connect(&path)?)? {
        None => Ok(partial),
        Some(flaw) => Err(CopyError::Corrupt(flaw)),
    }
}

/// Makes a new name survive a power cut, on the systems where a folder can be synced.
fn sync_folder_of(file: &Path) -> Result<(), CopyError> {
    if let Some(folder) = path::absolute(file)?.parent() {
        drop(fs::File::open(folder).and_then(|folder| folder.sync_all()));
    }
    Ok(())
}
