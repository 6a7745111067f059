//! The public engine, checked against a search that shares none of its code.
#![allow(clippy::unwrap_used, clippy::panic)]

mod brute;
mod computer;
mod depth;
mod position;
mod review;
mod rules;
mod solver;
mod sparring;
mod twists;
