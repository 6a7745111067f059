//! `ngame serve`: puts the parts together, and runs them until a signal or a fatal error.

use std::path::Path;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{process, thread};

use tokio::task;
use tracing_subscriber::filter::{FilterExt, LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt};

use crate::discord;
use crate::host::monitor::{self, Metrics};
use crate::host::{self, Error, Settings};
use crate::registry::{Environment, Registry};
use crate::store::{Damage, Store};

/// The process exits this long after a signal, even if the disk has hung. That loses no committed move.
const EXIT_WITHIN: Duration = Duration::from_millis(4_700);

pub fn run(settings: &Settings) -> Result<(), Error> {
    start_log(settings.log.clone());
    for warning in &settings.warnings {
        tracing::warn!("{warning}");
    }
    host::runtime()?.block_on(serve(settings))
}

async fn serve(settings: &Settings) -> Result<(), Error> {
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
    let environment = Environment { keep: settings.keep, ..Environment::real(None, settings.pause.clone()) };
    let started = Registry::start(store, environment).await;
    let registry = started.map_err(|_| recovery_error(&settings.database, database.damage()))?;
    tracing::info!("opened {} with {} live games", settings.database.display(), registry.live_games());

    let metrics = Arc::new(Metrics::default());
    if let Some(address) = settings.metrics {
        monitor::listen(address, Arc::clone(&metrics), Arc::clone(&registry)).await?;
    }
    discord::serve(settings, registry, metrics, stop).await
}

/// Logs what `wanted` asks for, but only ever from this crate, because serenity and the libraries under it log
/// tokens at several levels.
fn start_log(wanted: Targets) {
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), LevelFilter::TRACE);
    let printer = fmt::layer()
        // This stream drops the colours for a file or for NO_COLOR, and translates them for an old Windows console.
        .with_writer(anstream::stderr)
        .with_target(false)
        // Reporting a failed write to the log would panic when standard error is on a full disk.
        .log_internal_errors(false)
        .with_filter(wanted.and(ours));
    // A program that calls `ngame::run` may have set up a log of its own, which then stays.
    drop(tracing_subscriber::registry().with(printer).try_init());
}

fn recovery_error(path: &Path, damage: Option<Damage>) -> Error {
    let cause = match damage {
        Some(damage) => format!("{damage}. Restore a backup"),
        None => "the log above gives the cause. SQLite's check of the file found nothing wrong".into(),
    };
    Error::Runtime(format!("{}: the live games could not be loaded: {cause}", path.display()))
}
