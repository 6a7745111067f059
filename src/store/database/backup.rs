//! Making a consistent copy of a database, which a bot may be using.

use std::ffi::c_int;
use std::path::Path;

use super::open::{self, OpenError, Problem};
use super::{connection, copy};

/// How many steps of its virtual machine SQLite takes between two looks at whether to stop.
const STEPS_BETWEEN_LOOKS: c_int = 1_000;

/// Copies `source` to the new file `target`, if both pass SQLite's full check.
///
/// The backup fails, and leaves no file, if `should_stop` returns true while it is being written.
pub fn backup(
    source: &Path,
    target: &Path,
    should_stop: impl FnMut() -> bool + Send + 'static,
) -> Result<(), OpenError> {
    let connect = || {
        if open::is_new(source)? {
            return Err(Problem::Missing);
        }
        let mut connection = connection::connect(source)?;
        connection.progress_handler(STEPS_BETWEEN_LOOKS, Some(should_stop))?;
        Ok(connection)
    };
    let connection = connect().map_err(|problem| OpenError::new(source, problem))?;
    // The copy refuses to overwrite a file too, but only after all the work has been done.
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::unusable(target, "this already exists. Name a new file for the backup"));
    }
    open::inspect(&connection, source, usize::MAX).map_err(|problem| OpenError::new(source, problem))?;
    copy::to_new_file(&connection, target).map_err(|error| {
        OpenError::unusable(target, format_args!("the backup could not be written: {error}"))
    })
}
