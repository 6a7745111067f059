//! Requests to Discord's HTTP API.

pub mod api;
pub mod outage;
mod response;
pub mod retry;
