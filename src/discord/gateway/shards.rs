//! Which shards of one client are up, and when each last showed life.
//!
//! Limits are counted in ticks, so that time for which the whole process slept is not held against it.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

pub const TICK: Duration = Duration::from_secs(1);
/// Discord allows a connection 120 sends a minute.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// Ticks after which an unanswered probe is an outage.
const SILENT_AFTER: u32 = 3;
const LONGEST_SILENCE: u32 = 6;
/// Ticks after which a thread that does not yield is an outage.
const SPINNING_AFTER: u32 = 2;
const LONGEST_SPIN: u32 = 5;
/// Ticks for which a shard may be down with nothing being tried: serenity's connect has no timeout.
const LONGEST_STALL: u32 = 20;

pub struct Shards {
    count: u32,
    /// Those that are up, each with its last sign of life.
    up: HashMap<u32, Instant>,
    last_probe: Option<Instant>,
    /// Ticks since the last probe, until every shard has answered it.
    unanswered: Option<u32>,
    spinning: u32,
    stalled: u32,
}

impl Shards {
    pub fn new(count: u32) -> Self {
        Self { count, up: HashMap::new(), last_probe: None, unanswered: None, spinning: 0, stalled: 0 }
    }

    pub fn all_up(&self) -> bool {
        (0..self.count).all(|shard| self.up.contains_key(&shard))
    }

    /// How many are up, and not known to be silent.
    pub fn connected(&self) -> usize {
        self.up.len() - if self.is_silent() { self.owing_an_answer() } else { 0 }
    }

    /// The longest that a shard which is up has gone without a sign of life.
    pub fn quiet_for(&self) -> Duration {
        self.up.values().map(Instant::elapsed).max().unwrap_or_default()
    }

    /// If some players cannot be heard, how long that is known to have been so.
    pub fn outage(&self) -> Option<Duration> {
        if self.is_silent() {
            return Some(self.quiet_for());
        }
        (!self.all_up() || self.spinning >= SPINNING_AFTER).then(|| TICK * self.spinning)
    }

    /// The earliest time for a probe, unless one is under way or would be of no use.
    pub fn next_probe(&self) -> Option<Instant> {
        let spaced = || self.last_probe.map_or_else(Instant::now, |last| last + PROBE_SPACING);
        (self.unanswered.is_none() && self.all_up()).then(spaced)
    }

    pub fn probed(&mut self) {
        (self.last_probe, self.unanswered) = (Some(Instant::now()), Some(0));
    }

    pub fn came_up(&mut self, shard: u32) {
        self.up.insert(shard, Instant::now());
        self.stalled = 0;
    }

    pub fn showed_life(&mut self, shard: u32) {
        self.up.entry(shard).and_modify(|life| *life = Instant::now());
        self.settle_probe();
    }

    /// Says whether it was up.
    pub fn went_down(&mut self, shard: u32) -> bool {
        let was_up = self.up.remove(&shard).is_some();
        self.tried();
        self.settle_probe();
        was_up
    }

    /// serenity is doing something to bring a shard up.
    pub const fn tried(&mut self) {
        self.stalled = 0;
    }

    /// Takes whether the client's thread has yielded, and says what is wrong if it must be replaced.
    pub fn tick(&mut self, pulse: bool) -> Option<&'static str> {
        self.spinning = if pulse { 0 } else { self.spinning + 1 };
        self.stalled = if self.all_up() { 0 } else { self.stalled + 1 };
        self.unanswered = self.unanswered.map(|ticks| ticks + 1);
        if self.spinning >= LONGEST_SPIN || self.stalled >= LONGEST_STALL {
            return Some("is stuck");
        }
        (self.unanswered >= Some(LONGEST_SILENCE)).then_some("has gone silent")
    }

    fn is_silent(&self) -> bool {
        self.unanswered >= Some(SILENT_AFTER)
    }

    fn owing_an_answer(&self) -> usize {
        self.up.values().filter(|&&life| Some(life) < self.last_probe).count()
    }

    fn settle_probe(&mut self) {
        if self.owing_an_answer() == 0 {
            self.unanswered = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    fn two_up() -> Shards {
        let mut shards = Shards::new(2);
        (0..2).for_each(|shard| shards.came_up(shard));
        shards
    }

    #[tokio::test(start_paused = true)]
    async fn an_outage_is_ridden_out_but_a_hang_is_not() {
        let mut shards = Shards::new(1);
        for second in 0..1_000 {
            if second % 5 == 0 {
                shards.tried();
            }
            assert_eq!(shards.tick(true), None);
        }
        shards.tried();
        assert_eq!((1..100).find(|_| shards.tick(true).is_some()), Some(LONGEST_STALL));
        shards.came_up(0);
        assert_eq!((1..100).find(|_| shards.tick(false).is_some()), Some(LONGEST_SPIN));
    }

    #[tokio::test(start_paused = true)]
    async fn one_silent_shard_is_an_outage_since_its_last_sign_of_life() {
        let mut shards = two_up();
        advance(TICK * 30).await;
        shards.probed();
        shards.showed_life(0);
        for _ in 0..SILENT_AFTER {
            assert_eq!((shards.outage(), shards.connected(), shards.next_probe()), (None, 2, None));
            advance(TICK).await;
            assert_eq!(shards.tick(true), None);
        }
        assert_eq!((shards.outage(), shards.connected()), (Some(TICK * 33), 1));
        assert_eq!((SILENT_AFTER + 1..100).find(|_| shards.tick(true).is_some()), Some(LONGEST_SILENCE));

        shards.showed_life(1);
        assert_eq!((shards.outage(), shards.connected(), shards.quiet_for()), (None, 2, TICK * 3));
    }

    #[tokio::test(start_paused = true)]
    async fn probes_are_a_second_apart_and_wait_for_every_shard() {
        let mut shards = two_up();
        assert_eq!(shards.next_probe(), Some(Instant::now()));
        shards.probed();
        (0..2).for_each(|shard| shards.showed_life(shard));
        assert_eq!(shards.next_probe(), Some(Instant::now() + PROBE_SPACING));

        assert!(shards.went_down(1));
        shards.showed_life(1);
        assert_eq!(shards.next_probe(), None, "a heartbeat's answer does not bring a shard up");
    }
}
