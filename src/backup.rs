//! `ngame backup`: copies the database, and leaves no partial file if a signal stops it.

use std::path::PathBuf;

use tokio::task;

use crate::error::{Error, tell};
use crate::{signals, store};

pub async fn run(database: PathBuf, target: PathBuf) -> Result<(), Error> {
    let stop = task::spawn(signals::stop_requested()?).abort_handle();
    let (name, signal) = (target.display().to_string(), stop.clone());
    let copying =
        task::spawn_blocking(move || store::backup(&database, &target, move || signal.is_finished()));
    match copying.await.map_err(Error::runtime)? {
        Err(_) if stop.is_finished() => {
            Err(Error::runtime("the backup was stopped, and no file was written"))
        }
        outcome => outcome.map(|()| tell(format!("Backed up to {name}"))).map_err(Error::runtime),
    }
}
