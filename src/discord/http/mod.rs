//! Requests to Discord's HTTP API.

pub mod api;
pub mod outage;
pub mod retry;
