//! Keeps the gateway connected, and tells the clocks whether players can reach the bot.
//!
//! Each connection to the gateway is a *shard*, and serves some of the bot's servers. A shard *identifies* to
//! start a session, which Discord confirms with READY. serenity resumes or restarts a shard that drops. If that
//! does not work soon, all the shards are abandoned and started afresh.

use std::convert::Infallible;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use dashmap::DashMap;
use futures_util::{FutureExt, StreamExt};
use serde_json::json;
use serenity::all::{
    ActivityData, ConnectionStage, Event, GatewayError, GatewayIntents, HttpBuilder, OnlineStatus, ShardId,
    ShardManager, ShardManagerOptions, ShardRunnerInfo,
};
use serenity::gateway::PresenceData;
use tokio::runtime;
use tokio::sync::{Mutex, oneshot};
use tokio::time::{Instant, sleep};

use super::Bot;
use super::application::missing_intent;
use super::inspector::{GatewayFacts, IDENTIFY_RESERVE, Inspector, persist};
use crate::background::BackOff;
use crate::handler::Handler;
use crate::host::{Error, Settings, Token};
use crate::registry::Outage;

/// Waits are counted in ticks, so that a pause of the whole process does not count as one.
const TICK: Duration = Duration::from_millis(100);
/// A *probe* is an extra heartbeat, whose answer proves a shard alive. Discord allows 120 sends a minute.
const PROBE_SPACING: Duration = Duration::from_secs(1);
/// Discord asks for a heartbeat about every 41 seconds, so a shard that is quiet for longer is probed.
const LONGEST_QUIET: Duration = Duration::from_secs(45);
/// A probe that goes unanswered for this long shows an outage.
const SILENT_AFTER: Duration = Duration::from_secs(3);
/// The shards are abandoned after this long with one down or silent. serenity has no time limit of its own.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// serenity starts at most one shard in this time, and each start may identify.
const START_SPACING: Duration = Duration::from_secs(5);
/// The wait after shards that never all came up.
const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(10), longest: Duration::from_mins(5) };
const HEARTBEAT_OPCODE: u8 = 1;

/// What the events of each shard have shown. The handler writes here, on the gateway's thread.
#[derive(Default)]
pub struct Sessions(DashMap<ShardId, Pulse>);

#[derive(Default)]
struct Pulse {
    /// How many sessions the shard has started.
    sessions: u64,
    /// The number of the session's last event, which a heartbeat carries. serenity does not tell it.
    sequence: u64,
    latency: Option<Duration>,
    heard: Option<Instant>,
}

impl Sessions {
    pub fn note(&self, shard: ShardId, event: &Event) {
        let mut pulse = self.0.entry(shard).or_default();
        (pulse.sequence, pulse.heard) = (pulse.sequence + 1, Some(Instant::now()));
        if let Event::Ready(_) = event {
            (pulse.sessions, pulse.sequence) = (pulse.sessions + 1, 1);
            tracing::info!("shard {shard} is connected");
        }
    }

    fn started(&self) -> u64 {
        self.0.iter().map(|pulse| pulse.sessions).sum()
    }

    /// When Discord was last heard on a shard, or `None` if the shard is down.
    fn last_heard(&self, shard: ShardId, runner: &ShardRunnerInfo) -> Option<Instant> {
        let mut pulse = self.0.get_mut(&shard)?;
        // The answer to a heartbeat is no event, and shows only as a new latency.
        if runner.latency.is_some() && runner.latency != pulse.latency {
            (pulse.latency, pulse.heard) = (runner.latency, Some(Instant::now()));
        }
        pulse.heard.filter(|_| runner.stage == ConnectionStage::Connected)
    }

    fn probe(&self, shard: ShardId, runner: &ShardRunnerInfo) {
        let heartbeat =
            json!({ "op": HEARTBEAT_OPCODE, "d": self.0.get(&shard).map(|pulse| pulse.sequence) });
        runner.runner_tx.websocket_message(heartbeat.to_string().into());
    }
}

/// Runs the gateway, and returns only when Discord has rejected the bot for good.
pub async fn run(bot: &Arc<Bot>, inspector: &Inspector<'_>) -> Result<Infallible, Error> {
    let mut failures = 0;
    loop {
        let facts = persist(|| inspector.gateway()).await?;
        let came_up = connect(bot, inspector.settings, &facts).await?;
        bot.api.metrics.set_shards(0, facts.shards);
        bot.registry.clocks.hold(Outage::Gateway, Duration::ZERO);
        if came_up {
            tracing::warn!(
                "the gateway is silent or keeps dropping; connecting afresh, with every clock held"
            );
            failures = 0;
        } else {
            let wait = BACK_OFF.wait(failures);
            tracing::error!(
                "the gateway did not start a session for every shard; trying again in {} s. Check \
                 https://discordstatus.com, and DISCORD_API_URL if it is set",
                wait.as_secs()
            );
            sleep(wait).await;
            failures += 1;
        }
    }
}

/// Runs the shards until they must be abandoned, and returns whether they were ever all up.
///
/// After some close codes serenity loops without yielding, and its shutdown can hang. So it runs on a thread of
/// its own, where it blocks no other work, and which ends when serenity next yields after this returns.
async fn connect(bot: &Arc<Bot>, settings: &Settings, facts: &GatewayFacts) -> Result<bool, Error> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(Error::runtime)?;
    let (handle, (_running, abandoned)) = (runtime.handle().clone(), oneshot::channel::<()>());
    let thread = thread::Builder::new().name("gateway".into());
    thread.spawn(move || drop(runtime.block_on(abandoned))).map_err(Error::runtime)?;

    let sessions = Arc::<Sessions>::default();
    let chat = GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT;
    let options = ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(Handler { bot: Arc::clone(bot), sessions: Arc::clone(&sessions) })],
        shard_index: 0,
        shard_init: facts.shards,
        shard_total: facts.shards,
        ws_url: Arc::new(Mutex::new(facts.url.clone())),
        // The shards read the token from this client, and send nothing through it.
        http: Arc::new(HttpBuilder::new(settings.token.expose()).client(bot.api.client.clone()).build()),
        intents: if settings.reads_chat { chat } else { GatewayIntents::empty() },
        presence: Some(PresenceData {
            activity: Some(ActivityData::playing("/play")),
            status: OnlineStatus::Online,
        }),
    };
    let (manager, mut endings) = {
        let _on_gateway_thread = handle.enter();
        ShardManager::new(options)
    };
    manager.initialize().map_err(Error::runtime)?;
    tokio::select! {
        came_up = watch(bot, &manager, &sessions, facts) => Ok(came_up),
        Some(Err(rejection)) = endings.next() => Err(match rejection {
            GatewayError::InvalidAuthentication => Token::rejected(),
            _ if settings.reads_chat => missing_intent(),
            _ => Error::runtime(
                "the gateway refused the intents, though ngame asks for none. Check DISCORD_API_URL, or upgrade ngame.",
            ),
        }),
    }
}

/// Passes the state of the shards on to the clocks and the metrics, until the shards must be abandoned.
async fn watch(bot: &Bot, manager: &ShardManager, sessions: &Sessions, facts: &GatewayFacts) -> bool {
    let (clocks, metrics) = (&bot.registry.clocks, &bot.api.metrics);
    let (mut waited, mut downtime) = (Duration::ZERO, Duration::ZERO);
    let (mut probed, mut started, mut came_up) = (Instant::now(), 0, false);
    // An identify that gets no READY cannot be seen, so each chance that serenity had to send one counts.
    let spent = |started: u64, downtime: Duration| started + downtime.as_secs() / START_SPACING.as_secs();
    while waited < LONGEST_WAIT && spent(started, downtime) + IDENTIFY_RESERVE <= facts.identifies_left {
        sleep(TICK).await;
        waited += TICK;
        // Waiting for the lock would hang if serenity's thread had stopped yielding.
        let Ok(runners) = manager.runners.try_lock() else { continue };
        while started < sessions.started() {
            // The old session may have ended unseen, and presses with it.
            clocks.top_up();
            metrics.identified();
            (started, waited) = (started + 1, Duration::ZERO);
        }
        let heard: Vec<_> =
            runners.iter().filter_map(|(&shard, runner)| sessions.last_heard(shard, runner)).collect();
        let is_silent = waited >= SILENT_AFTER;
        metrics.set_shards(heard.iter().filter(|&&at| at >= probed || !is_silent).count(), facts.shards);
        let all_up = u32::try_from(heard.len()) == Ok(facts.shards);
        match heard.into_iter().min().filter(|_| all_up) {
            None => {
                if !clocks.is_held_by(Outage::Gateway) {
                    tracing::warn!("a shard has dropped; reconnecting, with every clock held");
                }
                clocks.hold(Outage::Gateway, Duration::ZERO);
                downtime += TICK;
            }
            Some(heard) if heard < probed && is_silent => clocks.hold(Outage::Gateway, heard.elapsed()),
            Some(heard) if heard < probed => {}
            Some(heard) => {
                (waited, came_up) = (Duration::ZERO, true);
                clocks.gateway_alive(heard.elapsed());
                clocks.release(Outage::Gateway);
                if probed.elapsed() >= PROBE_SPACING
                    && (heard.elapsed() >= LONGEST_QUIET || clocks.proof_wanted().now_or_never().is_some())
                {
                    probed = Instant::now();
                    runners.iter().for_each(|(&shard, runner)| sessions.probe(shard, runner));
                }
            }
        }
    }
    came_up
}
