//! serenity's client, on a thread of its own.
//!
//! After some close frames its shard runner spins without yielding until the next heartbeat, and its
//! own shutdown can hang. On a separate thread that stops nothing else, and it can simply be left behind.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    ClientBuilder, Context, Event, GatewayIntents, HttpBuilder, RawEventHandler, ReadyEvent, ShardId,
    ShardMessenger,
};
use tokio::runtime;
use tokio::sync::oneshot;

use super::config::GatewayConfig;
use super::signals::Sequence;
use crate::discord::bot::Bot;
use crate::discord::http::api;
use crate::discord::inbound::Inbound;
use crate::error::Error;
use crate::flow::ServerId;
use crate::sync::locked;

const PULSE_EVERY: Duration = Duration::from_millis(500);
/// A bot in more servers is not checked at start; an old copy of a command goes when it is first used.
const SERVERS_CHECKED: usize = 100;
const HEARTBEAT_OPCODE: u8 = 1;

/// The way to write to each shard that has been ready.
type Messengers = Arc<Mutex<HashMap<ShardId, ShardMessenger>>>;

/// A running client. Dropping this ends it, as soon as its thread next yields.
pub struct Gateway {
    pub thread: ThreadId,
    pulse: Arc<AtomicBool>,
    messengers: Messengers,
    _stop: oneshot::Sender<()>,
}

impl Gateway {
    pub fn start(bot: &Arc<Bot>, config: &GatewayConfig) -> Result<Self, Error> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
        let (pulse, (stop, stopped)) = (Arc::new(AtomicBool::new(true)), oneshot::channel());
        runtime.spawn(beat(Arc::clone(&pulse)));
        let (messengers, config) = (Messengers::default(), config.clone());
        let handler = Handler { bot: Arc::clone(bot), messengers: Arc::clone(&messengers) };
        runtime.spawn(async move {
            // Its error could hold the token. The watchdog hears the cause by other means.
            if connect(handler, config).await.is_err() {
                tracing::debug!("the gateway client has stopped");
            }
        });
        let handle = thread::Builder::new()
            .name("gateway".into())
            .spawn(move || drop(runtime.block_on(stopped)))
            .map_err(Error::runtime)?;
        Ok(Self { thread: handle.thread().id(), pulse, messengers, _stop: stop })
    }

    /// Sends an extra heartbeat on one shard within half a second, because the answer proves it connected.
    ///
    /// serenity keeps its own schedule. It takes any answer for the answer to its last heartbeat, which
    /// shows the connection to be just as alive.
    pub fn probe(&self, shard: u32, sequence: &Sequence) {
        if let Some(messenger) = locked(&self.messengers).get(&ShardId(shard)) {
            let heartbeat = json!({ "op": HEARTBEAT_OPCODE, "d": sequence.last() });
            messenger.websocket_message(heartbeat.to_string().into());
        }
    }

    /// Whether its thread has yielded since this was last asked.
    pub fn take_pulse(&self) -> bool {
        self.pulse.swap(false, Ordering::Relaxed)
    }
}

async fn beat(pulse: Arc<AtomicBool>) {
    loop {
        tokio::time::sleep(PULSE_EVERY).await;
        pulse.store(true, Ordering::Relaxed);
    }
}

async fn connect(
    handler: Handler,
    config: GatewayConfig,
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    // With its rate limiter on, serenity ignores the proxy and calls the real Discord.
    let http = HttpBuilder::new(config.token.expose())
        .ratelimiter_disabled(true)
        .client(api::client(&config.api_origin)?);
    let builder =
        ClientBuilder::new_with_http(http.proxy(config.api_origin).build(), GatewayIntents::empty());
    let mut client = builder.raw_event_handler(handler).await?;
    // Had its own request for the address failed, it would now hold the real gateway's.
    *client.ws_url.lock().await = config.url;
    Ok(client.start_shards(config.shards).await?)
}

/// The event handler. It is a raw one because only those see an interaction that fails to parse.
struct Handler {
    bot: Arc<Bot>,
    messengers: Messengers,
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let bot = &self.bot;
        let inbound = match event {
            Event::InteractionCreate(event) => Inbound::from_parsed(event.interaction, bot.app),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                Inbound::from_raw(&event.value, bot.app)
            }
            Event::Ready(ReadyEvent { ready, .. }) => {
                locked(&self.messengers).insert(context.shard_id, context.shard);
                if ready.guilds.len() <= SERVERS_CHECKED {
                    bot.clear_servers(ready.guilds.iter().map(|server| ServerId(server.id.into())).collect());
                }
                None
            }
            _ => None,
        };
        if let Some(inbound) = inbound {
            if let Some(server) = inbound.registered_in {
                bot.clear_servers(vec![server]);
            }
            bot.receive(inbound);
        }
    }
}
