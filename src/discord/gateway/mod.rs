//! The connection by which interactions arrive.

pub mod client;
pub mod config;
mod identifies;
mod shards;
pub mod signals;
pub mod watchdog;
