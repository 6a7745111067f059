//! A Discord bot for counting games: "21" with any rules, and Get to a Hundred.
//!
//! The library offers the mathematics of these games as [`engine`], and the whole program as [`run`].
//! `docs/architecture.md` is the map of everything else.

mod background;
mod commands;
mod delivery;
mod discord;
pub mod engine;
mod features;
mod game;
mod handler;
mod host;
mod language;
mod registry;
mod store;
mod sync;
mod terminal;
#[cfg(test)]
mod testing;
mod view;

pub use host::cli::run;
