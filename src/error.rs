//! Why the program stops.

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
    pub fn runtime(cause: impl ToString) -> Self {
        Self::Runtime(cause.to_string())
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Usage(_) => 2,
            Self::Runtime(_) => 1,
        })
    }
}
