//! Why the program stops.

use std::fmt::Display;
use std::io::{self, Write};

use tokio::runtime::{Builder, Runtime};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A bad argument or setting, which trying again will not cure.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Runtime(String),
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

/// Prints a line for the operator. A command goes on with its work even if nobody reads its output.
pub fn tell(text: impl Display) {
    drop(writeln!(io::stdout(), "{text}"));
}
