//! `/healthz` and `/metrics`, for whoever hosts the bot.

mod metrics;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
pub use metrics::{Metrics, Sent, Served};
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::error::Error;
use crate::service::Service;
use crate::store::Health;

const CONNECTIONS: usize = 16;
const CONNECTION_LIFE: Duration = Duration::from_secs(10);
/// A database that takes longer than this over a write is not taking writes.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

struct Monitor {
    metrics: Arc<Metrics>,
    service: Arc<Service>,
    database: Health,
    /// One probe at a time, so that checking on the bot cannot crowd out its moves.
    probing: Mutex<()>,
}

/// Serves in the background from now on.
pub async fn listen(
    address: SocketAddr,
    metrics: Arc<Metrics>,
    service: Arc<Service>,
    database: Health,
) -> Result<(), Error> {
    let unusable = |error| Error::Runtime(format!("NGAME_METRICS_ADDR: cannot listen on {address}: {error}"));
    let listener = TcpListener::bind(address).await.map_err(unusable)?;
    tracing::info!("serving /healthz and http://{}/metrics", listener.local_addr().map_err(unusable)?);
    tokio::spawn(accept(listener, Arc::new(Monitor { metrics, service, database, probing: Mutex::new(()) })));
    Ok(())
}

async fn accept(listener: TcpListener, monitor: Arc<Monitor>) {
    let mut connections = JoinSet::new();
    loop {
        if connections.len() >= CONNECTIONS {
            connections.join_next().await;
        }
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely.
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
                let body = self.metrics.encode(self.service.live_games());
                (StatusCode::OK, "application/openmetrics-text; version=1.0.0; charset=utf-8", body)
            }
            "/healthz" => match self.ailment().await {
                None => (StatusCode::OK, text, "ok\n".into()),
                Some(ailment) => (StatusCode::SERVICE_UNAVAILABLE, text, format!("{ailment}\n")),
            },
            _ => (StatusCode::NOT_FOUND, text, "try /healthz or /metrics\n".into()),
        };
        let mut response = Response::new(body);
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
        response
    }

    async fn ailment(&self) -> Option<String> {
        let probe = async {
            let _turn = self.probing.lock().await;
            self.service.takes_writes().await
        };
        // First, since a write is what finds that the files are gone.
        let takes_writes = timeout(PROBE_TIMEOUT, probe).await == Ok(true);
        if let Some(damage) = self.database.damage() {
            return Some(format!("{damage}; the log says what to do"));
        }
        if !self.metrics.all_shards_connected() {
            return Some("not every shard is connected".into());
        }
        (!takes_writes).then(|| "the database does not take writes".into())
    }
}
