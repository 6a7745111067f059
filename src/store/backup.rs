//! A consistent copy of a database, which a bot may be using.

use std::error::Error;
use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::OpenError;
use super::open::{self, Problem};

/// Copies `source` to a new file. The copy takes that name only once it is whole and on disk.
pub fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    let connect = || if open::is_new(source)? { Err(Problem::Missing) } else { Ok(open::connect(source)?) };
    let connection = connect().map_err(|problem| OpenError::new(source, problem))?;
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::unusable(target, "this already exists. Name a new file for the backup"));
    }
    let partial = open::beside(target, &format!(".{}.partial", std::process::id()));
    copy(&connection, &partial, target).map_err(|error| {
        drop(fs::remove_file(&partial));
        OpenError::unusable(target, format_args!("the backup could not be written: {error}"))
    })
}

fn copy(connection: &Connection, partial: &Path, target: &Path) -> Result<(), Box<dyn Error>> {
    let file = open::create_private(partial)?;
    // Absolute, so that SQLite cannot take the name for a URI.
    let name = std::path::absolute(partial)?;
    connection.execute("VACUUM INTO ?", [name.to_str().ok_or("its name is not valid Unicode")?])?;
    file.sync_all()?;
    Ok(fs::rename(partial, target)?)
}
