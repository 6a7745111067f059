//! The machine's two clocks: the wall clock, which tells the date, and the uptime, which only counts up.

use std::time::{Instant, SystemTime};

use crate::flow::{Timestamp, Uptime};

/// Both clocks, read together.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub wall: Timestamp,
    pub up: Uptime,
}

pub type TimeSource = Box<dyn Fn() -> Reading + Send + Sync>;

pub fn system() -> TimeSource {
    let began = Instant::now();
    Box::new(move || Reading { wall: SystemTime::now().into(), up: Uptime(0) + began.elapsed() })
}
