//! The database file: opening, checking, copying and upgrading it, and the threads that read and write it.

pub mod backup;
pub mod connection;
pub mod copy;
pub mod examine;
mod files;
pub mod health;
pub mod jobs;
pub mod migrations;
pub mod open;
pub mod scrub;
pub mod upgrade;
pub mod writer;
