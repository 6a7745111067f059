//! The command line, through the real binary.
#![allow(clippy::unwrap_used, clippy::panic)]

mod play;
mod solve;
