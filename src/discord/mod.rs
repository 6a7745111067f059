//! The Discord adapter: interactions in, messages out. Nothing outside this module knows serenity.
//!
//! serenity runs the gateway and models the events. Everything that is sent goes through [`http`]
//! instead, because serenity's rate limiter makes all players wait for one, and without it a 429 loses
//! its `retry_after`.

mod admission;
mod app;
mod application;
mod bot;
mod commands;
mod delivery;
mod gateway;
mod http;
mod inbound;
mod inspector;
mod network;
mod registration;
mod startup;
#[cfg(test)]
mod tests;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

pub use application::Application;
pub use gateway::signals::{Signals, gateway_tap};
pub use inspector::Inspector;
use tokio::time::{sleep, timeout};

use self::bot::Bot;
use self::gateway::watchdog;
use self::http::api::Api;
use self::registration::RegisteredIds;
use crate::delivery::Snapshot;
use crate::host::{Error, Settings};
use crate::monitor::Metrics;
use crate::service::{Outage, Service};

/// How long the work in hand may take after a signal.
const GRACE: Duration = Duration::from_secs(4);
/// At a shutdown, a request that would have to wait longer than this is left to the next start.
const LAST_CALL: Duration = Duration::from_millis(100);
/// Boards are corrected this far apart, so that the delivery machine never holds all of them at once.
const REDRAW_EVERY: Duration = Duration::from_millis(150);

pub struct Parts {
    pub service: Arc<Service>,
    pub metrics: Arc<Metrics>,
    pub signals: Signals,
}

/// Runs the bot until `stop` resolves or the gateway is lost for good.
pub async fn serve(settings: &Settings, parts: Parts, stop: impl Future<Output = ()>) -> Result<(), Error> {
    let Parts { service, metrics, signals } = parts;
    let mut stop = pin!(stop);
    // Until every shard is up, some players cannot move.
    service.clocks().hold(Outage::Gateway, Duration::ZERO);
    let api = Api::new(settings, metrics)?;
    let commands = RegisteredIds::default();
    let (app, config) = tokio::select! {
        prepared = startup::prepare(&api, settings, service.supervisor(), &commands) => prepared?,
        () = &mut stop => return Ok(()),
    };
    let bot = Arc::new(Bot::new(api, app, commands, settings.server, Arc::clone(&service)));
    service.start_workers();
    service.supervisor().spawn("delivery", &bot, |bot| Arc::clone(&bot.messenger).drive(bot.tasks.clone()));
    service.supervisor().spawn("deadlines", &service, correct_deadlines);
    service.supervisor().spawn("api-outages", &bot, |bot| async move {
        http::outage::watch(&bot.api, bot.service.clocks()).await;
    });

    // Pinned here so that the gateway outlives the wind-down, and latecomers are told why.
    let mut gateway = pin!(watchdog::supervise(&bot, &config, signals));
    let ending = tokio::select! {
        error = &mut gateway => Err(error),
        () = stop => Ok(()),
    };
    if timeout(GRACE, wind_down(&bot)).await.is_err() {
        tracing::warn!("stopped with some replies undelivered; their moves are stored");
    }
    ending
}

/// Redraws the boards that show a deadline, after a restart and after each long outage.
async fn correct_deadlines(service: Arc<Service>) {
    loop {
        for (id, channel) in service.timed_games().await {
            sleep(REDRAW_EVERY).await;
            if let Ok(Some(board)) = service.board(channel, id).await {
                service.with_outbox(|machine, now| machine.redraw(Snapshot::of_board(&board), now));
            }
        }
        service.clocks().deadlines_moved().await;
    }
}

async fn wind_down(bot: &Bot) {
    bot.admission.close();
    bot.service.clocks().hold(Outage::Gateway, Duration::ZERO);
    bot.tasks.close();
    loop {
        let is_quiet = bot.admission.is_idle();
        bot.service.end_pauses().await;
        let can_send = !bot.service.clocks().is_held_by(Outage::Api);
        if is_quiet && (!can_send || bot.service.with_outbox(|machine, now| machine.is_idle(now + LAST_CALL)))
        {
            break;
        }
        sleep(Duration::from_millis(10)).await;
    }
    bot.tasks.wait().await;
    drop(bot.service.tidy().await);
}
