//! Drives the release binary through the loopback Discord, beside a bot that does nothing but answer.
//!
//! ```sh
//! cargo bench --bench load                            # everything
//! cargo bench --bench load -- cpu latency --shrink 10 # two scenarios, at a tenth of their size
//! ```
//!
//! Memory and CPU time are read from `/proc`, so this runs on Linux only.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a failed run should stop")]

#[cfg(target_os = "linux")]
#[path = "."]
mod linux {
    pub mod archive;
    pub mod cost;
    pub mod crashes;
    pub mod crowd;
    pub mod gauge;
    pub mod lab;
    pub mod languages;
    pub mod midnight;
    pub mod pictures;
    pub mod purge;
    pub mod replica;
    pub mod sample;
    pub mod scale;
    pub mod scenarios;
    pub mod standings;
    pub mod stress;
    #[allow(dead_code, reason = "the end-to-end tests use the rest")]
    #[path = "../../tests/support/mod.rs"]
    pub mod support;
    pub mod table;
}

#[cfg(target_os = "linux")]
#[allow(clippy::wildcard_imports, reason = "the modules name each other from the crate's root")]
use linux::*;

fn main() {
    #[cfg(target_os = "linux")]
    scenarios::run();
    #[cfg(not(target_os = "linux"))]
    println!("The load benchmark runs only on Linux.");
}
