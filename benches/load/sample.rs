//! What came of a run of interactions.

use std::fmt;
use std::time::{Duration, Instant};

use crate::support::discord::interaction::Reply;

#[derive(Default)]
pub struct Sample {
    pub sent: u32,
    /// Answered with a board.
    pub served: Latencies,
    /// Told privately that the bot is busy.
    pub busy: Latencies,
    /// Refused for any other reason.
    pub refused: u32,
    /// Acknowledged first, whatever followed.
    pub deferred: u32,
    pub unanswered: u32,
    /// From the first interaction sent to the last.
    pub elapsed: Duration,
}

impl Sample {
    pub fn offered_rate(&self) -> f64 {
        f64::from(self.sent) / self.elapsed.as_secs_f64()
    }

    pub fn served_rate(&self) -> f64 {
        f64::from(self.served.count()) / self.elapsed.as_secs_f64()
    }

    pub fn all_served(&self) -> bool {
        self.served.count() == self.sent
    }

    /// Stops a scenario whose figures would mean nothing if some of the work was turned away.
    #[track_caller]
    pub fn complete(self) -> Self {
        assert!(self.all_served(), "not every interaction got its board: {self}");
        self
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}/s, {}", self.offered_rate(), self.served)?;
        let mishaps = [
            (self.busy.count(), "busy"),
            (self.refused, "refused"),
            (self.deferred, "deferred"),
            (self.unanswered, "unanswered"),
        ];
        for (count, name) in mishaps.into_iter().filter(|(count, _)| *count > 0) {
            write!(f, ", {count} {name} ({:.1}%)", 100.0 * f64::from(count) / f64::from(self.sent))?;
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Latencies(Vec<Duration>);

impl Latencies {
    pub fn record(&mut self, latency: Duration) {
        self.0.push(latency);
    }

    /// Records how long an act takes to be answered, and returns the answer.
    pub fn time(&mut self, act: impl FnOnce() -> Reply) -> Reply {
        let began = Instant::now();
        let reply = act();
        self.record(reply.at - began);
        reply
    }

    pub fn count(&self) -> u32 {
        self.0.len().try_into().unwrap()
    }

    /// By nearest rank, and zero if nothing was recorded.
    pub fn percentile(&self, percent: usize) -> Duration {
        let Some(rank) = (self.0.len() * percent).div_ceil(100).checked_sub(1) else { return Duration::ZERO };
        *self.0.clone().select_nth_unstable(rank).1
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("none");
        }
        let [median, tail, worst] = [50, 99, 100].map(|percent| self.percentile(percent).as_secs_f64() * 1e3);
        write!(f, "p50 {median:.2} ms, p99 {tail:.2} ms, max {worst:.1} ms")
    }
}
