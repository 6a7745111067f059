//! `ngame backup`: copies the database, and leaves no partial file if a signal stops it.

use std::io::{self, Write};
use std::path::Path;

use tokio::{runtime, task};

use crate::error::Error;
use crate::{signals, store};

pub fn run(database: &Path, target: &Path) -> Result<(), Error> {
    let runtime = runtime::Builder::new_current_thread().enable_io().build().map_err(Error::runtime)?;
    runtime.block_on(async {
        let stop = task::spawn(signals::stop_requested().map_err(Error::runtime)?).abort_handle();
        let (database, target, signal) = (database.to_owned(), target.to_owned(), stop.clone());
        let copying =
            task::spawn_blocking(move || store::backup(&database, &target, move || signal.is_finished()));
        match copying.await.map_err(Error::runtime)? {
            Err(_) if stop.is_finished() => {
                Err(Error::runtime("the backup was stopped, and no file was written"))
            }
            outcome => outcome.map_err(Error::runtime),
        }
    })?;
    drop(writeln!(io::stdout(), "Backed up to {}", target.display()));
    Ok(())
}
