//! `ngame serve`: puts the parts together, and runs them until a signal or a fatal error.

use std::path::Path;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{process, thread};

use tokio::{runtime, task};

use crate::host::{Error, Settings};
use crate::monitor::{self, Metrics};
use crate::service::{Environment, Service};
use crate::store::{Damage, Store};
use crate::{discord, host, logging};

/// The process exits this long after a signal, even if the disk has hung. That loses no committed move.
const EXIT_WITHIN: Duration = Duration::from_millis(4_700);

pub fn run(settings: &Settings) -> Result<(), Error> {
    let (tap, signals) = discord::gateway_tap();
    logging::start(settings.log.clone(), tap);
    for warning in &settings.warnings {
        tracing::warn!("{warning}");
    }
    // One thread is plenty, and costs less than handing work between several.
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
    runtime.block_on(serve(settings, signals))
}

async fn serve(settings: &Settings, signals: discord::Signals) -> Result<(), Error> {
    let signal = host::stop_requested().map_err(Error::runtime)?;
    let mut stop = pin!(async {
        let cause = signal.await;
        tracing::info!("shutting down after {cause}");
        drop(thread::Builder::new().spawn(|| {
            thread::sleep(EXIT_WITHIN);
            process::exit(0);
        }));
    });
    // Checking a large database takes a while. A signal need not wait for it: exiting is safe at any point.
    let path = settings.database.clone();
    let store = tokio::select! {
        opened = task::spawn_blocking(move || Store::open(&path)) => opened.map_err(Error::runtime)?.map_err(Error::runtime)?,
        () = &mut stop => return Ok(()),
    };
    let database = store.health();
    let environment = Environment::real(None, settings.pause.clone()).keeping_games_for(settings.keep);
    let started = Service::start(store, environment).await;
    let service = started.map_err(|_| recovery_error(&settings.database, database.damage()))?;
    tracing::info!("opened {} with {} live games", settings.database.display(), service.live_games());

    let metrics = Arc::new(Metrics::default());
    if let Some(address) = settings.metrics {
        monitor::listen(address, Arc::clone(&metrics), Arc::clone(&service), database).await?;
    }
    discord::serve(settings, discord::Parts { service, metrics, signals }, stop).await
}

fn recovery_error(path: &Path, damage: Option<Damage>) -> Error {
    let cause = match damage {
        Some(damage) => format!("{damage}. Restore a backup"),
        None => "the log above gives the cause. SQLite's check of the file found nothing wrong".into(),
    };
    Error::Runtime(format!("{}: the live games could not be loaded: {cause}", path.display()))
}
