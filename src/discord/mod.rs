//! The Discord adapter: interactions in, messages out. Nothing outside this module knows serenity.
//!
//! serenity runs the gateway and models the events. Everything that is sent goes through [`http`]
//! instead, because serenity's rate limiter makes all players wait for one, and without it a 429 loses
//! its `retry_after`.

mod admission;
mod app;
mod bot;
mod commands;
mod delivery;
mod gateway;
mod http;
mod inbound;
mod registration;
mod startup;
#[cfg(test)]
mod tests;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

pub use gateway::signals::{Signals, gateway_tap};
use tokio::time::{sleep, timeout};

use self::bot::Bot;
use self::gateway::watchdog;
use self::http::api::Api;
use crate::config::Settings;
use crate::error::Error;
use crate::monitor::Metrics;
use crate::service::{Notices, Service};

/// How long the work in hand may take after a signal.
const GRACE: Duration = Duration::from_secs(4);
const SWEEP_EVERY: Duration = Duration::from_secs(2);
/// Boards are redrawn after a restart this far apart, leaving most of Discord's allowance for play.
const REDRAW_EVERY: Duration = Duration::from_millis(150);

pub struct Parts {
    pub service: Arc<Service>,
    pub notices: Notices,
    pub metrics: Arc<Metrics>,
    pub signals: Signals,
}

/// Runs the bot until `stop` resolves or the gateway is lost for good.
pub async fn serve(settings: &Settings, parts: Parts, stop: impl Future<Output = ()>) -> Result<(), Error> {
    let Parts { service, mut notices, metrics, signals } = parts;
    let mut stop = pin!(stop);
    // Until every shard is up, some players cannot move.
    service.hold_clocks(Duration::ZERO);
    let api = Api::new(settings, metrics)?;
    let (app, config) = tokio::select! {
        prepared = startup::prepare(&api, settings) => prepared?,
        () = &mut stop => return Ok(()),
    };
    let bot = Arc::new(Bot::new(api, app, settings.server, Arc::clone(&service)));
    tokio::spawn(Arc::clone(&service).keep_time());
    tokio::spawn(redraw_after_restart(Arc::clone(&bot)));

    // Pinned here so that the gateway outlives the wind-down, and latecomers are told why.
    let mut gateway = pin!(watchdog::supervise(&bot, &config, signals));
    let ending = tokio::select! {
        error = &mut gateway => Err(error),
        () = stop => Ok(()),
        never = deliver_notices(&bot, &mut notices) => match never {},
    };
    if timeout(GRACE, wind_down(&bot, &mut notices)).await.is_err() {
        tracing::warn!("stopped with some replies undelivered; their moves are stored");
    }
    ending
}

async fn deliver_notices(bot: &Arc<Bot>, notices: &mut Notices) -> std::convert::Infallible {
    let mut sweeps = tokio::time::interval(SWEEP_EVERY);
    loop {
        tokio::select! {
            Some(board) = notices.recv() => bot.deliver_notice(board),
            _ = sweeps.tick() => bot.boards.sweep(),
        }
    }
}

async fn redraw_after_restart(bot: Arc<Bot>) {
    for (channel, id) in bot.service.outdated_boards().await.unwrap_or_default() {
        sleep(REDRAW_EVERY).await;
        // A board that has been touched since is already right.
        if !bot.boards.knows(id)
            && let Ok(Some(board)) = bot.service.board(channel, id).await
        {
            bot.deliver_notice(board);
        }
    }
}

async fn wind_down(bot: &Arc<Bot>, notices: &mut Notices) {
    bot.admission.close();
    bot.service.hold_clocks(Duration::ZERO);
    bot.tasks.close();
    loop {
        let idle = bot.admission.is_idle();
        bot.service.end_pauses().await;
        while let Ok(board) = notices.try_recv() {
            bot.deliver_notice(board);
        }
        if idle {
            break;
        }
        sleep(Duration::from_millis(10)).await;
    }
    bot.tasks.wait().await;
    drop(bot.service.tidy().await);
}
