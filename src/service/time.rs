//! The machine's two clocks: the wall clock, which tells the date, and the uptime, which only counts up.

use std::ops::Add;
use std::time::{Duration, Instant, SystemTime};

use crate::flow::Timestamp;

/// Milliseconds since the service started. Setting the system's time does not move it.
///
/// Packed because every live game stores three of these. With 8-byte alignment, a live game would need the
/// allocator's next larger size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct Uptime(pub u64);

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

impl Uptime {
    /// The time from this moment to `later`, or zero if that has passed.
    pub const fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.0.saturating_sub(self.0))
    }

    pub fn earlier_by(self, span: Duration) -> Self {
        Self(self.0.saturating_sub((Self(0) + span).0))
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}
