//! ngame

pub mod engine;
