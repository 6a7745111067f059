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
use crate::flow::Board;
use crate::monitor::Metrics;
use crate::service::{Notices, Outage, Service};

/// How long the work in hand may take after a signal.
const GRACE: Duration = Duration::from_secs(4);
const SWEEP_EVERY: Duration = Duration::from_secs(2);
/// Boards are corrected this far apart, leaving most of Discord's allowance for play.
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
    service.clocks().hold(Outage::Gateway, Duration::ZERO);
    let api = Api::new(settings, metrics)?;
    let (app, config) = tokio::select! {
        prepared = startup::prepare(&api, settings) => prepared?,
        () = &mut stop => return Ok(()),
    };
    let bot = Arc::new(Bot::new(api, app, settings.server, Arc::clone(&service)));
    service.start_workers();
    service.supervisor().spawn("deadlines", &service, correct_deadlines);
    service.supervisor().spawn("api-outages", &bot, |bot| async move {
        http::outage::watch(&bot.api, bot.service.clocks()).await;
    });

    // Pinned here so that the gateway outlives the wind-down, and latecomers are told why.
    let mut gateway = pin!(watchdog::supervise(&bot, &config, signals));
    let ending = tokio::select! {
        error = &mut gateway => Err(error),
        () = stop => Ok(()),
        never = drain_outbox(&bot, &mut notices) => match never {},
    };
    if timeout(GRACE, wind_down(&bot, &mut notices)).await.is_err() {
        tracing::warn!("stopped with some replies undelivered; their moves are stored");
    }
    ending
}

/// Works off what an earlier run left in the outbox, and then whatever the service announces.
async fn drain_outbox(bot: &Bot, notices: &mut Notices) -> std::convert::Infallible {
    for (id, channel) in bot.service.outbox().backlog() {
        bot.messenger.pursue(id, channel, None);
    }
    let mut sweeps = tokio::time::interval(SWEEP_EVERY);
    loop {
        tokio::select! {
            Some(board) = notices.recv() => pursue(bot, board),
            id = bot.service.outbox().cards.take() => bot.messenger.pursue_card(id),
            _ = sweeps.tick() => bot.messenger.boards.sweep(),
        }
    }
}

fn pursue(bot: &Bot, board: Board) {
    bot.messenger.pursue(board.game.id, board.game.place.channel, Some(board));
}

/// Redraws the boards that show a deadline, after a restart and after each long outage.
async fn correct_deadlines(service: Arc<Service>) {
    loop {
        for (id, channel) in service.timed_games().await {
            sleep(REDRAW_EVERY).await;
            if let Ok(Some(board)) = service.board(channel, id).await {
                service.outbox().redraw(board);
            }
        }
        service.clocks().deadlines_moved().await;
    }
}

async fn wind_down(bot: &Bot, notices: &mut Notices) {
    bot.admission.close();
    bot.service.clocks().hold(Outage::Gateway, Duration::ZERO);
    bot.messenger.stopping.cancel();
    bot.tasks.close();
    loop {
        let idle = bot.admission.is_idle();
        bot.service.end_pauses().await;
        while let Ok(board) = notices.try_recv() {
            pursue(bot, board);
        }
        if idle {
            break;
        }
        sleep(Duration::from_millis(10)).await;
    }
    bot.tasks.wait().await;
    drop(bot.service.tidy().await);
}
