//! Why the program stops.

use std::fmt::Display;
use std::process::ExitCode;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A bad argument or setting, which trying again will not cure.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Runtime(String),
}

impl Error {
    pub fn runtime(cause: impl Display) -> Self {
        Self::Runtime(cause.to_string())
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Usage(_) => 2,
            Self::Runtime(_) => 1,
        })
    }
}
