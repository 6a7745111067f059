//! The real binary, played through a Discord on loopback.
//!
//! Every test has a server, a bot and a database of its own. Besides what it asserts, it fails if an
//! act goes unanswered, or if the bot sends anything that Discord would refuse.

#![cfg(target_os = "linux")]
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a test fails by panicking")]

mod stories;
#[path = "../support/mod.rs"]
mod support;
mod web;

use support::expert;

mod channels;
mod clocks;
mod coach;
mod crashes;
mod daily;
mod daily_cards;
mod damage;
mod deferral;
mod delivery;
mod duels;
mod forget;
mod gateway;
mod hosting;
mod ladder;
mod languages;
mod limits;
mod liveness;
mod matches;
mod mishaps;
mod odd_fields;
mod outages;
mod parties;
mod pause;
mod pings;
mod places;
mod process;
mod purging;
mod puzzle_cards;
mod ratings;
mod read_only;
mod samples;
mod server;
mod settings;
mod setup;
mod solo;
mod starting;
mod storage;
mod table;
mod tournaments;
mod twists;
mod typing;
mod unshown;
mod ways_out;
