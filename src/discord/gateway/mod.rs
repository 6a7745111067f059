//! The connection by which interactions arrive.

pub mod client;
pub mod config;
pub mod signals;
pub mod watchdog;
