//! A Discord on loopback, and a harness that runs the real binary against it.
//!
//! The server lives on a thread of its own, so a test is a plain blocking story:
//! `ann.slash("/ngame start")` returns once the bot has answered.

pub mod board;
pub mod bot;
pub mod discord;
pub mod disk;
#[path = "../common/expert.rs"]
pub mod expert;
pub mod kill_drill;
pub mod member;
pub mod world;

use std::thread;
use std::time::{Duration, Instant};

/// Long enough for the slowest thing a test awaits, on a busy machine. Only a failing test pays it.
pub const LONGEST_WAIT: Duration = Duration::from_secs(45);

/// Polls until `probe` yields something, and fails the test if it never does.
#[track_caller]
pub fn eventually<T>(awaited: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(began.elapsed() < LONGEST_WAIT, "gave up waiting for {awaited}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Polls until `condition` holds, and fails the test if it never does.
#[track_caller]
pub fn until(awaited: &str, mut condition: impl FnMut() -> bool) {
    eventually(awaited, || condition().then_some(()));
}
