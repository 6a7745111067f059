//! A consistent copy of a database, which a bot may be using.

use std::path::Path;

use super::connection::{self, beside};
use super::copy::checked_copy;
use super::open::{self, OpenError, Problem};

/// Copies `source` to a new file, if both pass SQLite's full check.
pub fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    let connect =
        || if open::is_new(source)? { Err(Problem::Missing) } else { Ok(connection::connect(source)?) };
    let connection = connect().map_err(|problem| OpenError::new(source, problem))?;
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::unusable(target, "this already exists. Name a new file for the backup"));
    }
    open::inspect(&connection, source, usize::MAX).map_err(|problem| OpenError::new(source, problem))?;
    let partial = beside(target, &format!(".{}.partial", std::process::id()));
    checked_copy(&connection, &partial, target).map_err(|error| {
        OpenError::unusable(target, format_args!("the backup could not be written: {error}"))
    })
}
