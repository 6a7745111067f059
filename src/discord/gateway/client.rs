//! Runs serenity's gateway client on a thread of its own.
//!
//! After some close frames, serenity's shard runner loops without yielding until its next heartbeat, and
//! serenity's shutdown can hang. On a separate thread neither fault blocks any other work, and a stuck client
//! can be abandoned and replaced.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    ActivityData, ClientBuilder, Context, Event, HttpBuilder, RawEventHandler, ReadyEvent, ShardId,
    ShardMessenger,
};
use tokio::runtime;
use tokio::sync::oneshot;

use super::config::GatewayConfig;
use super::signals::Sequence;
use crate::discord::bot::Bot;
use crate::discord::http::api;
use crate::discord::inbound::{ChatMessage, Inbound};
use crate::flow::ServerId;
use crate::host::Error;
use crate::sync::locked;

const NOTE_YIELD_EVERY: Duration = Duration::from_millis(500);
/// A shard with more servers than this does not search them for old copies of the commands when it connects.
/// An old copy is then removed when someone first uses it.
const MOST_SERVERS_CHECKED: usize = 100;
const HEARTBEAT_OPCODE: u8 = 1;

/// A handle for writing to the connection of each shard that has received READY.
type Messengers = Arc<Mutex<HashMap<ShardId, ShardMessenger>>>;

/// A running client. Dropping this value stops the client as soon as its thread next yields.
pub struct Gateway {
    pub thread: ThreadId,
    /// A task on the client's thread keeps setting this flag, which it can do only if serenity yields.
    has_yielded: Arc<AtomicBool>,
    messengers: Messengers,
    _stop: oneshot::Sender<()>,
}

impl Gateway {
    pub fn start(bot: &Arc<Bot>, config: &GatewayConfig) -> Result<Self, Error> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
        let (has_yielded, (stop, stopped)) = (Arc::new(AtomicBool::new(true)), oneshot::channel());
        runtime.spawn(keep_noting_yields(Arc::clone(&has_yielded)));
        let (messengers, config) = (Messengers::default(), config.clone());
        let handler = Handler { bot: Arc::clone(bot), messengers: Arc::clone(&messengers) };
        runtime.spawn(async move {
            // serenity's error could hold the token, so it is not logged. A signal gives the cause.
            if connect(handler, config).await.is_err() {
                tracing::debug!("the gateway client has stopped");
            }
        });
        let handle = thread::Builder::new()
            .name("gateway".into())
            .spawn(move || drop(runtime.block_on(stopped)))
            .map_err(Error::runtime)?;
        Ok(Self { thread: handle.thread().id(), has_yielded, messengers, _stop: stop })
    }

    /// Sends an extra heartbeat on one shard within half a second, because the answer proves it connected.
    ///
    /// serenity goes on sending its own heartbeats, and may mistake this answer for the answer to one of them.
    /// That is harmless, because either answer shows that the connection is alive.
    pub fn probe(&self, shard: u32, sequence: &Sequence) {
        if let Some(messenger) = locked(&self.messengers).get(&ShardId(shard)) {
            let heartbeat = json!({ "op": HEARTBEAT_OPCODE, "d": sequence.last() });
            messenger.websocket_message(heartbeat.to_string().into());
        }
    }

    /// Whether the client's thread has yielded since the previous call.
    pub fn take_has_yielded(&self) -> bool {
        self.has_yielded.swap(false, Ordering::Relaxed)
    }
}

async fn keep_noting_yields(has_yielded: Arc<AtomicBool>) {
    loop {
        tokio::time::sleep(NOTE_YIELD_EVERY).await;
        has_yielded.store(true, Ordering::Relaxed);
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
    let builder = ClientBuilder::new_with_http(http.proxy(config.api_origin).build(), config.intents);
    let mut client = builder.activity(ActivityData::playing("/play")).raw_event_handler(handler).await?;
    // If serenity's own request for the gateway's address fails, it falls back to the real Discord's.
    *client.ws_url.lock().await = config.url;
    Ok(client.start_shards(config.shards).await?)
}

/// The event handler. Only a raw handler receives an interaction that serenity cannot parse.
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
            Event::MessageCreate(event) => return bot.overhear(ChatMessage::from_parsed(event.message)),
            Event::Unknown(event) if event.kind == "MESSAGE_CREATE" => {
                return ChatMessage::from_raw(&event.value).map_or((), |message| bot.overhear(message));
            }
            Event::Ready(ReadyEvent { ready, .. }) => {
                locked(&self.messengers).insert(context.shard_id, context.shard);
                if ready.guilds.len() <= MOST_SERVERS_CHECKED {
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
