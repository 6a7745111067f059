//! The gateway and the HTTP API, as far as ngame uses them.

mod answers;
mod buckets;
mod channels;
mod chat;
pub mod commands;
pub mod definitions;
pub mod faults;
pub mod gateway;
mod http;
pub mod interaction;
pub mod message;
pub mod model;
pub mod referee;
pub mod state;
pub mod tls;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpSocket;
use tokio::runtime::{Builder, Runtime};

use self::state::State;
use self::tls::Tls;

/// The only bot token that the server takes.
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.Gloop1.loopback-bot-secret-0123456789abcdefgh";

/// What every interaction token starts with, so that a leak can be searched for.
pub const INTERACTION_TOKEN_PREFIX: &str = "loopback-interaction-secret-";

/// A running server. Clones share it, and it stops with the last of them.
#[derive(Clone)]
pub struct Discord {
    shared: Shared,
    address: SocketAddr,
    runtime: Arc<Runtime>,
}

impl Discord {
    pub fn start(shards: u64) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let _context = runtime.enter();

        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        let address = socket.local_addr().unwrap();
        // A burst of answers opens hundreds of connections at once, and a refused one costs a second.
        let listener = socket.listen(4096).unwrap().tap_io(|stream| drop(stream.set_nodelay(true)));

        let shared = Shared(Arc::new(Mutex::new(State::new(address, shards))));
        let router = Router::new()
            .route("/", get(gateway::connect))
            .fallback(http::serve)
            .layer(DefaultBodyLimit::disable())
            .with_state(shared.clone());
        runtime.spawn(axum::serve(listener, router).into_future());

        Self { shared, address, runtime: Arc::new(runtime) }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Also serves over TLS, and from now on sends the app to the gateway by that way.
    pub fn listen_with_tls(&self) -> Tls {
        let tls = self.runtime.block_on(Tls::before(self.address));
        self.state().gateway_url = format!("wss://{}", tls.address);
        tls
    }

    /// Everything the server knows. It serves nobody while the guard is held.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.shared.lock()
    }
}

#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

impl Shared {
    /// A test that fails while looking at the state must still be able to report on it.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
