//! The Discord adapter: interactions in, messages out. Only this module and the handler know serenity.
//!
//! serenity runs the gateway and models the events. Everything that is sent goes through [`http`]
//! instead, because serenity's rate limiter makes all players wait for one, and without it a 429 loses
//! its `retry_after`.

mod admission;
mod application;
pub mod delivery;
pub mod gateway;
pub mod http;
pub mod inbound;
mod inspector;
mod outage;
mod registration;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use self::admission::Admission;
use self::application::App;
use self::http::Api;
use self::inspector::persist;
use self::registration::{RegisteredIds, Registration};
use crate::background::supervise;
use crate::game::ServerId;
use crate::host::monitor::{Metrics, Served};
use crate::host::{Error, Settings};
use crate::registry::{Outage, Registry};

pub use application::Application;
pub use inspector::Inspector;

/// How long the work in hand may take after a signal.
const GRACE: Duration = Duration::from_secs(4);
/// At a shutdown, a request that would have to wait longer than this is left to the next start.
const LAST_CALL: Duration = Duration::from_millis(100);
/// Boards are corrected this far apart, so that the delivery machine never holds all of them at once.
const REDRAW_EVERY: Duration = Duration::from_millis(150);
/// Even a refusal needs a task, so past this many an interaction is dropped. That keeps memory bounded.
const MOST_ANSWERS: usize = 4_096;
/// A shard with more servers than this does not search them for old copies of the commands when it connects.
const MOST_SERVERS_CHECKED: usize = 100;

/// What the handler needs to answer an interaction.
pub struct Bot {
    pub api: Arc<Api>,
    pub app: App,
    pub registry: Arc<Registry>,
    pub admission: Admission,
    commands: RegisteredIds,
    /// Leaked once, at the start, because a view borrows it and is `Copy`.
    privacy_policy: Option<&'static str>,
    /// Downloads take turns to ask for a name.
    name_requests: Mutex<()>,
    /// The tasks that answer interactions.
    answers: TaskTracker,
    /// The tasks that send what the delivery machine asks for.
    tasks: TaskTracker,
    /// The one server that should have commands of its own.
    own_server: Option<ServerId>,
    /// Events arrive on the gateway's thread, and are served on the main one.
    runtime: Handle,
}

impl Bot {
    /// Runs the work of one event on the main thread. Nothing cancels it, so it cannot stop between a commit and
    /// the matching change in memory.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        if self.answers.len() < MOST_ANSWERS {
            self.answers.spawn_on(work, &self.runtime);
        } else {
            self.registry.clocks.top_up();
            self.api.metrics.served(Served::Dropped);
        }
    }

    /// Removes commands that are registered in any of these servers but should not be.
    pub fn clear_servers(&self, mut servers: Vec<ServerId>) {
        servers.retain(|&server| Some(server) != self.own_server);
        if (1..=MOST_SERVERS_CHECKED).contains(&servers.len()) {
            let (api, app) = (Arc::clone(&self.api), self.app.id);
            self.runtime.spawn(async move {
                for server in servers {
                    registration::clear_server(&api, app, server).await;
                }
            });
        }
    }

    /// Learns who the bot is, and registers its commands.
    async fn prepare(inspector: &Inspector<'_>, registry: Arc<Registry>) -> Result<Self, Error> {
        let (api, settings) = (Arc::clone(&inspector.api), inspector.settings);
        let application = persist(|| inspector.application()).await?;
        application.check_usable(settings)?;
        drop(writeln!(io::stdout(), "{}", application.invitation(settings)));
        let (app, commands) = (application.app(), RegisteredIds::default());
        Registration::new(&application, settings).start(Arc::clone(&api), Arc::clone(&commands)).await?;
        Ok(Self {
            commands,
            privacy_policy: application.privacy_policy().map(|url| &*url.to_owned().leak()),
            name_requests: Mutex::default(),
            api,
            app,
            registry,
            admission: Admission::default(),
            answers: TaskTracker::new(),
            tasks: TaskTracker::new(),
            own_server: settings.server,
            runtime: Handle::current(),
        })
    }
}

/// Runs the bot until `stop` resolves or the gateway is lost for good.
pub async fn serve(
    settings: &Settings,
    registry: Arc<Registry>,
    metrics: Arc<Metrics>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let mut stop = pin!(stop);
    // Until every shard is up, some players cannot move.
    registry.clocks.hold(Outage::Gateway, Duration::ZERO);
    let inspector = Inspector { api: Arc::new(Api::new(settings, metrics)?), settings };
    let bot = tokio::select! {
        bot = Bot::prepare(&inspector, Arc::clone(&registry)) => Arc::new(bot?),
        () = &mut stop => return Ok(()),
    };
    registry.start_workers();
    supervise("delivery", &bot, Bot::drive);
    supervise("deadlines", &registry, correct_deadlines);
    supervise("api-outages", &bot, |bot| async move {
        outage::watch(&bot.api, &bot.registry.clocks).await;
    });

    // Pinned here so that the gateway outlives the wind-down, and latecomers are told why.
    let mut gateway = pin!(gateway::run(&bot, &inspector));
    let ending = tokio::select! {
        Err(error) = &mut gateway => Err(error),
        () = stop => Ok(()),
    };
    if timeout(GRACE, wind_down(&bot)).await.is_err() {
        tracing::warn!("stopped with some replies undelivered; their moves are stored");
    }
    ending
}

/// Redraws the boards that show a deadline, after a restart and after each long outage.
async fn correct_deadlines(registry: Arc<Registry>) {
    loop {
        for (id, channel) in registry.timed_games().await {
            sleep(REDRAW_EVERY).await;
            if let Ok(Some(board)) = registry.board(channel, id).await {
                registry.redraw(&board);
            }
        }
        registry.clocks.deadlines_moved().await;
    }
}

async fn wind_down(bot: &Bot) {
    bot.admission.close();
    bot.registry.clocks.hold(Outage::Gateway, Duration::ZERO);
    bot.answers.close();
    bot.tasks.close();
    loop {
        let is_quiet = bot.admission.is_idle();
        bot.registry.end_pauses().await;
        let can_send = !bot.registry.clocks.is_held_by(Outage::Api);
        if is_quiet && (!can_send || bot.registry.has_nothing_to_send(LAST_CALL)) {
            break;
        }
        sleep(Duration::from_millis(10)).await;
    }
    tokio::join!(bot.answers.wait(), bot.tasks.wait());
    drop(bot.registry.tidy().await);
}
