//! `ngame serve`: puts the parts together, and runs them until a signal or a fatal error.

use std::sync::Arc;
use std::time::Duration;
use std::{io, process, thread};

use tokio::runtime;

use crate::config::Settings;
use crate::error::Error;
use crate::monitor::{self, Metrics};
use crate::service::{Environment, Service};
use crate::store::Store;
use crate::{discord, logging};

/// A signal ends the process by then, even if the disk has hung. Every commit is already durable.
const LAST_MOMENT: Duration = Duration::from_millis(4_700);

pub fn run(settings: &Settings) -> Result<(), Error> {
    let (tap, signals) = discord::gateway_tap();
    logging::start(settings.log.clone(), tap);
    for name in &settings.strays {
        tracing::warn!("{name} in .env is not a setting of ngame, and is ignored");
    }
    // One thread is plenty, and costs less than handing work between several.
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
    runtime.block_on(serve(settings, signals))
}

async fn serve(settings: &Settings, signals: discord::Signals) -> Result<(), Error> {
    let stop = stop_signal().map_err(Error::runtime)?;
    let store = Store::open(&settings.database).map_err(Error::runtime)?;
    let started = Service::start(store, Environment::real(None, settings.pause.clone())).await;
    let (service, notices) = started.map_err(|_| {
        let path = settings.database.display();
        Error::Runtime(format!(
            "{path}: this database is corrupt: its live games cannot be read. Restore a backup"
        ))
    })?;
    tracing::info!("opened {} with {} live games", settings.database.display(), service.live_games());

    let metrics = Arc::new(Metrics::default());
    if let Some(address) = settings.metrics {
        monitor::listen(address, Arc::clone(&metrics), Arc::clone(&service)).await?;
    }
    let stop = async {
        stop.await;
        tracing::info!("shutting down");
        drop(thread::Builder::new().spawn(|| {
            thread::sleep(LAST_MOMENT);
            process::exit(0);
        }));
    };
    discord::serve(settings, discord::Parts { service, notices, metrics, signals }, stop).await
}

/// Starts listening at once, and resolves at SIGTERM or Ctrl-C.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Once it is caught, passing a file size limit fails the write instead of killing the process.
    const SIGXFSZ: i32 = 25;
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
