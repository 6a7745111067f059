//! The gateway: the WebSocket connections by which Discord sends interactions.
//!
//! Each connection is a *shard*, and serves some of the bot's servers. A shard *identifies* to start a session,
//! which Discord confirms with a READY event, or *resumes* a session whose connection dropped.

pub mod client;
pub mod config;
pub mod identifies;
mod shards;
pub mod signals;
pub mod watchdog;
