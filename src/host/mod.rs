//! What an operator runs: the command line, its commands and their settings.
//!
//! This file has what the commands share: why one stops, and how it reads and prints. What comes from outside is read
//! with a limit, because a pipe or a device need never end.

pub mod cli;
mod doctor;
mod env_file;
pub mod monitor;
mod serve;
mod settings;
mod setup;
mod solve;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::time::Duration;

use encoding_rs::UTF_8;
use tokio::runtime::{Builder, Runtime};

pub use self::settings::{Settings, Sources, Token};

/// The limit on a line of standard input, with its line ending.
const LONGEST_LINE_KIB: usize = 64;
const LONGEST_LINE: usize = LONGEST_LINE_KIB << 10;
/// The limit on a file of settings, and on the file of a token.
const LARGEST_FILE_MIB: usize = 1;
const LARGEST_FILE: usize = LARGEST_FILE_MIB << 20;

/// Why the program stops.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A bad argument or setting, which trying again will not cure.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Runtime(String),
    /// A failure that may pass, with the least wait before another try.
    #[error("{0}")]
    Passing(String, Duration),
    /// The player typed `q` or Ctrl-C, the input ended, or the output was closed. This is no failure.
    #[error("the player has left")]
    Quit,
}

impl Error {
    pub fn runtime(cause: impl Display) -> Self {
        Self::Runtime(cause.to_string())
    }
}

/// A reader such as `head` closes its pipe on purpose.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::Quit } else { Self::runtime(error) }
    }
}

/// One thread is plenty, and costs less than handing work between several.
pub fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// Prints a line for the operator, with quotes for backticks.
///
/// A command goes on with its work even if nobody reads its output.
fn tell(text: impl Display) {
    drop(writeln!(io::stdout(), "{}", text.to_string().replace('`', "'")));
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)? > LARGEST_FILE {
        return Err(io::Error::other(format!("it is over the limit of {LARGEST_FILE_MIB} MiB")));
    }
    Ok(bytes)
}

/// Reads a line with its line ending, or an empty string at the end of input.
pub fn read_line(input: impl BufRead) -> Result<String, Error> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? > LONGEST_LINE {
        return Err(Error::Usage(format!(
            "A line of standard input is over the limit of {LONGEST_LINE_KIB} KiB."
        )));
    }
    // PowerShell can put a byte order mark before what it pipes.
    Ok(UTF_8.decode_with_bom_removal(&bytes).0.into_owned())
}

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
