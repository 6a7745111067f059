//! `/healthz` and `/metrics`, for whoever hosts the bot. The metrics are listed in `docs/operating.md`.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry as Catalogue};
use strum::IntoStaticStr;
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::background::supervise;
use crate::features::Outcome;
use crate::game::{Failure, Fault, refusal};
use crate::host::Error;
use crate::registry::{Outage, Registry};

/// How many connections are served at once, and for how long each may stay open.
const CONNECTIONS: usize = 16;
const CONNECTION_LIFE: Duration = Duration::from_secs(10);
/// The database counts as unhealthy if a test write takes longer than this.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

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

impl Served {
    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Ok(_) => Self::Done,
            Err(Failure::Refused(refusal)) if *refusal == refusal!(refused_flooding) => Self::Busy,
            Err(Failure::Fault(Fault::Busy | Fault::ShuttingDown)) => Self::Busy,
            Err(Failure::Refused(_)) => Self::Refused,
            Err(Failure::Fault(Fault::Unreadable)) => Self::Unreadable,
            Err(Failure::Fault(Fault::Bug)) => Self::Panicked,
            Err(Failure::Fault(_)) => Self::Failed,
        }
    }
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
    catalogue: Catalogue,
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
        let mut catalogue = Catalogue::with_prefix("ngame");
        let all = &mut catalogue;
        let seconds = Histogram::new([0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0]);
        Self {
            interactions: register(all, "interactions", "Interactions, by outcome", Family::default()),
            requests: register(all, "discord_requests", "Requests to Discord, by result", Family::default()),
            answers: register(all, "answer_seconds", "Time from an interaction to its first answer", seconds),
            identifies: register(all, "identifies", "Identifies that started a session", Counter::default()),
            shards: register(all, "shards", "Shards that should be connected", Gauge::default()),
            connected: register(all, "shards_connected", "Shards that are connected", Gauge::default()),
            games: register(all, "live_games", "Live games, invitations and lobbies", Gauge::default()),
            catalogue,
        }
    }
}

fn register<M: Metric + Clone>(catalogue: &mut Catalogue, name: &str, help: &str, metric: M) -> M {
    catalogue.register(name, help, metric.clone());
    metric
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

    fn all_shards_connected(&self) -> bool {
        self.shards.get() > 0 && self.connected.get() == self.shards.get()
    }

    fn encode(&self, live_games: usize) -> String {
        self.games.set(live_games.try_into().unwrap_or(i64::MAX));
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = encode(&mut text, &self.catalogue);
        text
    }
}

struct Monitor {
    listener: TcpListener,
    metrics: Arc<Metrics>,
    registry: Arc<Registry>,
    /// Allows one test write at a time, so that health checks cannot fill the queue that moves wait in.
    probing: Mutex<()>,
}

/// Binds `address`, and starts a worker that answers requests to it.
pub async fn listen(
    address: SocketAddr,
    metrics: Arc<Metrics>,
    registry: Arc<Registry>,
) -> Result<(), Error> {
    let unusable = |error| Error::Runtime(format!("NGAME_METRICS_ADDR: cannot listen on {address}: {error}"));
    let listener = TcpListener::bind(address).await.map_err(unusable)?;
    tracing::info!("serving /healthz and http://{}/metrics", listener.local_addr().map_err(unusable)?);
    let monitor = Arc::new(Monitor { listener, metrics, registry, probing: Mutex::new(()) });
    supervise("monitor", &monitor, accept);
    Ok(())
}

async fn accept(monitor: Arc<Monitor>) {
    let mut connections = JoinSet::new();
    loop {
        if connections.len() >= CONNECTIONS {
            connections.join_next().await;
        }
        let Ok((stream, _)) = monitor.listener.accept().await else {
            // The process has most likely run out of file descriptors.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let monitor = Arc::clone(&monitor);
        connections.spawn(async move {
            let monitor = &monitor;
            let respond = service_fn(|request| async move {
                Ok::<_, Infallible>(monitor.respond(request.uri().path()).await)
            });
            let connection =
                http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), respond);
            drop(timeout(CONNECTION_LIFE, connection).await);
        });
    }
}

impl Monitor {
    async fn respond(&self, path: &str) -> Response<String> {
        let text = "text/plain; charset=utf-8";
        let (status, kind, body) = match path {
            "/metrics" => {
                let body = self.metrics.encode(self.registry.live_games());
                (StatusCode::OK, "application/openmetrics-text; version=1.0.0; charset=utf-8", body)
            }
            "/healthz" => match self.problem().await {
                None => (StatusCode::OK, text, "ok\n".into()),
                Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, text, format!("{problem}\n")),
            },
            _ => (StatusCode::NOT_FOUND, text, "try /healthz or /metrics\n".into()),
        };
        let mut response = Response::new(body);
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
        response
    }

    /// Why the bot is unhealthy, if it is.
    async fn problem(&self) -> Option<String> {
        let probe = async {
            let _turn = self.probing.lock().await;
            self.registry.takes_writes().await
        };
        // The probe comes first, because only a write finds out that the database's files are gone.
        let takes_writes = timeout(PROBE_TIMEOUT, probe).await == Ok(true);
        if let Some(damage) = self.registry.store.health().damage() {
            return Some(format!("{damage}; the log says what to do"));
        }
        if self.registry.clocks.is_held_by(Outage::Api) {
            return Some("Discord's API is failing or has blocked this host, so every clock is held".into());
        }
        if !self.metrics.all_shards_connected() {
            return Some("not every shard is connected".into());
        }
        (!takes_writes).then(|| "the database does not take writes".into())
    }
}
