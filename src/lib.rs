//! A Discord bot for counting games: "21" with any rules, and Get to a Hundred.
//!
//! The library offers the mathematics of these games as [`engine`], and the whole program as [`run`].
//! `docs/architecture.md` is the map of everything else.

mod back_off;
mod background;
mod backup;
mod cli;
mod config;
mod delivery;
mod discord;
mod doctor;
pub mod engine;
mod error;
mod flow;
mod language;
mod logging;
mod monitor;
mod serve;
mod service;
mod setup;
mod signals;
mod solve;
mod store;
mod sync;
mod terminal;
#[cfg(test)]
mod testing;
mod view;

pub use cli::run;
