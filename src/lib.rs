//! ngame
#![allow(dead_code, unused_imports)]

pub mod engine;
mod flow;
#[cfg(test)]
mod testing;
mod view;
