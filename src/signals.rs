//! The operating system's signals that ask the program to stop.

use std::io;

/// Starts listening at once, and resolves with the name of the first signal: SIGTERM, SIGINT or SIGHUP.
#[cfg(unix)]
pub fn stop_requested() -> io::Result<impl Future<Output = &'static str>> {
    use tokio::signal::unix::{SignalKind, signal};

    // With this signal caught, a write past a file size limit fails instead of killing the process.
    const SIGXFSZ: i32 = 25;
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Listening would undo what `nohup` has arranged.
    let mut hangup = (!ignores_hangup()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => "SIGTERM",
            _ = interrupt.recv() => "SIGINT",
            Some(()) = async { hangup.as_mut()?.recv().await } => "SIGHUP",
        }
    })
}

/// Whether the process was started with SIGHUP ignored.
///
/// Asking the system directly needs unsafe code, but Linux also tells in `/proc`. Elsewhere this relies on
/// `nohup` never leaving standard error on a terminal.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    use std::io::IsTerminal;

    const SIGHUP_BIT: u128 = 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.map_or_else(|| !io::stderr().is_terminal(), |ignored| ignored & SIGHUP_BIT != 0)
}

/// Starts listening at once, and resolves with the name of the first event that ends a console program.
#[cfg(windows)]
pub fn stop_requested() -> io::Result<impl Future<Output = &'static str>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => "Ctrl-C",
            _ = pause.recv() => "Ctrl-Break",
            _ = close.recv() => "the console's closing",
            _ = shutdown.recv() => "the system's shutdown",
        }
    })
}
