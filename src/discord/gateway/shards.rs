//! Tracks which shards of one client are up, and when Discord last answered each.
//!
//! A *probe* is an extra heartbeat on every shard, sent to prove that players can still reach the bot.
//!
//! Limits are counted in the watchdog's ticks, so that a pause of the whole process does not count as silence.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

pub const TICK: Duration = Duration::from_secs(1);
/// Discord allows a connection 120 sends a minute.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// After this many ticks, an unanswered probe counts as an outage.
const SILENT_AFTER: u32 = 3;
/// After this many ticks, an unanswered probe gets the client replaced.
const LONGEST_SILENCE: u32 = 6;
/// After this many ticks, a client whose thread does not yield counts as an outage.
const SPINNING_AFTER: u32 = 2;
/// After this many ticks, a client whose thread does not yield is replaced.
const LONGEST_SPIN: u32 = 5;
/// After this many ticks with a shard down and no new attempt to connect, the client is replaced.
/// serenity has no time limit of its own for connecting.
const LONGEST_STALL: u32 = 20;

pub struct Shards {
    count: u32,
    /// The shards that are up, each with the time at which Discord last answered it.
    up: HashMap<u32, Instant>,
    last_probe: Option<Instant>,
    /// The age of the last probe, or `None` once every shard has answered it.
    unanswered_ticks: Option<u32>,
    /// How long the client's thread has run without yielding.
    spinning_ticks: u32,
    /// How long a shard has been down with no new attempt to connect.
    stalled_ticks: u32,
}

impl Shards {
    pub fn new(count: u32) -> Self {
        Self {
            count,
            up: HashMap::new(),
            last_probe: None,
            unanswered_ticks: None,
            spinning_ticks: 0,
            stalled_ticks: 0,
        }
    }

    pub fn all_up(&self) -> bool {
        (0..self.count).all(|shard| self.up.contains_key(&shard))
    }

    /// How many shards are up and not known to be silent.
    pub fn connected(&self) -> usize {
        self.up.len() - if self.is_silent() { self.yet_to_answer() } else { 0 }
    }

    /// The longest that a shard which is up has gone without a sign of life.
    pub fn quiet_for(&self) -> Duration {
        self.up.values().map(Instant::elapsed).max().unwrap_or_default()
    }

    /// If some players cannot reach the bot, returns how long the outage is known to have lasted.
    pub fn outage(&self) -> Option<Duration> {
        if self.is_silent() {
            return Some(self.quiet_for());
        }
        (!self.all_up() || self.spinning_ticks >= SPINNING_AFTER).then(|| TICK * self.spinning_ticks)
    }

    /// The earliest time for a probe. There is none while a probe is unanswered or a shard is down.
    pub fn next_probe(&self) -> Option<Instant> {
        let spaced = || self.last_probe.map_or_else(Instant::now, |last| last + PROBE_SPACING);
        (self.unanswered_ticks.is_none() && self.all_up()).then(spaced)
    }

    pub fn probed(&mut self) {
        (self.last_probe, self.unanswered_ticks) = (Some(Instant::now()), Some(0));
    }

    pub fn came_up(&mut self, shard: u32) {
        self.up.insert(shard, Instant::now());
        self.stalled_ticks = 0;
    }

    pub fn showed_life(&mut self, shard: u32) {
        self.up.entry(shard).and_modify(|life| *life = Instant::now());
        self.settle_probe();
    }

    /// Returns whether the shard was up until now.
    pub fn went_down(&mut self, shard: u32) -> bool {
        let was_up = self.up.remove(&shard).is_some();
        self.attempted_to_connect();
        self.settle_probe();
        was_up
    }

    /// Records that serenity is still trying to connect a shard.
    pub const fn attempted_to_connect(&mut self) {
        self.stalled_ticks = 0;
    }

    /// Counts one tick. If the client must be replaced, returns the reason as words for the log.
    pub fn tick(&mut self, has_yielded: bool) -> Option<&'static str> {
        self.spinning_ticks = if has_yielded { 0 } else { self.spinning_ticks + 1 };
        self.stalled_ticks = if self.all_up() { 0 } else { self.stalled_ticks + 1 };
        self.unanswered_ticks = self.unanswered_ticks.map(|ticks| ticks + 1);
        if self.spinning_ticks >= LONGEST_SPIN || self.stalled_ticks >= LONGEST_STALL {
            return Some("is stuck");
        }
        (self.unanswered_ticks >= Some(LONGEST_SILENCE)).then_some("has gone silent")
    }

    fn is_silent(&self) -> bool {
        self.unanswered_ticks >= Some(SILENT_AFTER)
    }

    fn yet_to_answer(&self) -> usize {
        self.up.values().filter(|&&life| Some(life) < self.last_probe).count()
    }

    fn settle_probe(&mut self) {
        if self.yet_to_answer() == 0 {
            self.unanswered_ticks = None;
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
                shards.attempted_to_connect();
            }
            assert_eq!(shards.tick(true), None);
        }
        shards.attempted_to_connect();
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
