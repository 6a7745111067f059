//! The log, on standard error.

use tracing_subscriber::filter::{FilterExt, LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, Registry, fmt};

/// Logs what `wanted` asks for, but only ever from this crate.
///
/// serenity and the libraries under it log tokens at several levels, so their lines are never printed.
/// `tap` still receives those lines, and reads the state of the gateway from them.
pub fn start(wanted: Targets, tap: impl Layer<Registry> + Send + Sync) {
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), LevelFilter::TRACE);
    let printer = fmt::layer()
        // This stream drops the colours for a file or for NO_COLOR, and translates them for an old Windows console.
        .with_writer(anstream::stderr)
        .with_target(false)
        // Reporting a failed write to the log would panic when standard error is on a full disk.
        .log_internal_errors(false)
        .with_filter(wanted.and(ours));
    if let Err(error) = tracing_subscriber::registry().with(tap).with(printer).try_init() {
        tracing::warn!("a log is already set up, so the gateway cannot be watched: {error}");
    }
}
