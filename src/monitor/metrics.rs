//! What the bot counts. The names are listed in `docs/operating.md`.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use strum::IntoStaticStr;

type Counters = Family<[(&'static str, &'static str); 1], Counter>;

/// What became of an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Served {
    Done,
    Refused,
    Busy,
    Failed,
    Unreadable,
    Panicked,
    /// So many were waiting that not even "busy" could be sent.
    Dropped,
}

/// What became of one request to Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sent {
    Accepted,
    Limited,
    Refused,
    Failed,
}

#[derive(Debug)]
pub struct Metrics {
    registry: Registry,
    interactions: Counters,
    requests: Counters,
    answers: Histogram,
    identifies: Counter,
    shards: Gauge,
    connected: Gauge,
    games: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("ngame"),
            interactions: Family::default(),
            requests: Family::default(),
            answers: Histogram::new([0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0]),
            identifies: Counter::default(),
            shards: Gauge::default(),
            connected: Gauge::default(),
            games: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("interactions", "Interactions, by outcome", metrics.interactions.clone());
        registry.register("discord_requests", "Requests to Discord, by result", metrics.requests.clone());
        registry.register(
            "answer_seconds",
            "Time from an interaction to its first answer",
            metrics.answers.clone(),
        );
        registry.register("identifies", "Gateway identifies", metrics.identifies.clone());
        registry.register("shards", "Shards that should be connected", metrics.shards.clone());
        registry.register("shards_connected", "Shards that are connected", metrics.connected.clone());
        registry.register("live_games", "Live games, invitations and lobbies", metrics.games.clone());
        metrics
    }
}

impl Metrics {
    pub fn served(&self, served: Served) {
        self.interactions.get_or_create(&[("outcome", served.into())]).inc();
    }

    pub fn sent(&self, sent: Sent) {
        self.requests.get_or_create(&[("result", sent.into())]).inc();
    }

    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub fn identified(&self) {
        self.identifies.inc();
    }

    pub fn set_shards(&self, connected: usize, total: u32) {
        self.connected.set(connected.try_into().unwrap_or(i64::MAX));
        self.shards.set(total.into());
    }

    pub(super) fn all_shards_connected(&self) -> bool {
        self.shards.get() > 0 && self.connected.get() == self.shards.get()
    }

    pub(super) fn encode(&self, live_games: usize) -> String {
        self.games.set(live_games.try_into().unwrap_or(i64::MAX));
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = encode(&mut text, &self.registry);
        text
    }
}
