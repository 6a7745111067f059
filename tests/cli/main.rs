//! The command line, through the real binary.
#![allow(clippy::unwrap_used, clippy::panic)]

mod demo;
#[path = "../common/expert.rs"]
mod expert;
mod ladder;
mod languages;
mod play;
mod solve;
#[cfg(target_os = "linux")]
mod terminal;
