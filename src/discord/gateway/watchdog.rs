//! Keeps the gateway connected, and tells the clocks whether players can reach the bot.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior, sleep_until};

use super::client::Gateway;
use super::config::GatewayConfig;
use super::identifies::Identifies;
use super::shards::{Shards, TICK};
use super::signals::{Rejection, Sequence, Signal, Signals};
use crate::discord::application::missing_intent;
use crate::discord::bot::Bot;
use crate::discord::network;
use crate::host::{Error, Token};
use crate::service::Outage;

/// serenity tries to connect every five seconds, which is too often to log.
const LOG_FAILURES_EVERY: Duration = Duration::from_mins(1);

/// Runs the gateway, and returns only when it is lost for good.
pub async fn supervise(bot: &Arc<Bot>, config: &GatewayConfig, signals: Signals) -> Error {
    let (shards, identifies) = (Shards::new(config.shards), Identifies::new(config.allowance));
    let (sequences, failures) = (HashMap::new(), Failures::default());
    let mut watchdog =
        Watchdog { bot, config, signals, shards, sequences, identifies, failures, cause: None };
    let Err(error) = watchdog.run().await;
    error
}

struct Watchdog<'a> {
    bot: &'a Arc<Bot>,
    config: &'a GatewayConfig,
    signals: Signals,
    shards: Shards,
    /// The sequence of each shard's latest session, for the extra heartbeats.
    sequences: HashMap<u32, Sequence>,
    identifies: Identifies,
    failures: Failures,
    /// Why the next shard to go down does so. serenity logs the cause just before the drop.
    cause: Option<Cause>,
}

#[derive(Clone, Copy)]
enum Cause {
    CloseCode(u16),
    ReconnectRequested,
}

/// Whether the watchdog keeps the current client, or abandons it and starts another.
#[derive(PartialEq, Eq)]
enum ClientFate {
    Keep,
    Replace,
}

impl Watchdog<'_> {
    async fn run(&mut self) -> Result<Infallible, Error> {
        loop {
            self.shards = Shards::new(self.config.shards);
            self.publish();
            self.identifies.wait_for_turn(self.config.shards).await;
            self.watch(Gateway::start(self.bot, self.config)?).await?;
        }
    }

    /// Returns when this client must be replaced.
    async fn watch(&mut self, gateway: Gateway) -> Result<(), Error> {
        let bot = self.bot;
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut fate, mut proof_wanted) = (ClientFate::Keep, false);
        while fate == ClientFate::Keep {
            let probe_at = self.shards.next_probe().filter(|_| proof_wanted);
            tokio::select! {
                // An abandoned client can still log a few lines before its thread ends. Those are ignored.
                Some((thread, signal)) = self.signals.recv() => if thread == gateway.thread {
                    fate = self.handle(signal)?;
                },
                _ = ticks.tick() => if let Some(trouble) = self.shards.tick(gateway.take_has_yielded()) {
                    tracing::warn!("the gateway {trouble}; connecting afresh, with every clock held");
                    fate = ClientFate::Replace;
                },
                () = bot.service.clocks().proof_wanted() => proof_wanted = true,
                () = sleep_until(probe_at.unwrap_or_else(Instant::now)), if probe_at.is_some() => {
                    proof_wanted = false;
                    self.shards.probed();
                    for (&shard, sequence) in &self.sequences {
                        gateway.probe(shard, sequence);
                    }
                }
            }
            self.publish();
        }
        Ok(())
    }

    fn handle(&mut self, signal: Signal) -> Result<ClientFate, Error> {
        match signal {
            Signal::Identifying => {
                self.bot.api.metrics.identified();
                self.identifies.sent();
                self.shards.attempted_to_connect();
            }
            Signal::Up { shard, is_new_session, sequence } => {
                self.sequences.insert(shard, sequence);
                self.shards.came_up(shard);
                self.failures = Failures::default();
                if is_new_session {
                    self.identifies.answered(self.shards.all_up());
                }
                tracing::info!(
                    "shard {shard} is connected ({} of {})",
                    self.shards.connected(),
                    self.config.shards
                );
            }
            Signal::Alive { shard } => self.shards.showed_life(shard),
            Signal::Silent => self.bot.service.clocks().hold(Outage::Gateway, self.shards.quiet_for()),
            Signal::Closed(code) => self.cause = Some(Cause::CloseCode(code)),
            Signal::ReconnectRequested => self.cause = Some(Cause::ReconnectRequested),
            Signal::Down { shard, resuming } => {
                self.note_drop(shard);
                if !resuming && self.identifies.must_wait() {
                    return Ok(ClientFate::Replace);
                }
            }
            Signal::Unreachable { cause } => {
                self.shards.attempted_to_connect();
                self.failures.note(&format!("cannot be reached ({cause})"), Some(network::cure(&cause)));
            }
            Signal::Rejected(Rejection::Intents) if !self.config.intents.is_empty() => {
                return Err(missing_intent());
            }
            Signal::Rejected(rejection) => return Err(explain(rejection)),
        }
        Ok(ClientFate::Keep)
    }

    fn note_drop(&mut self, shard: u32) {
        let cause = self.cause.take();
        let code = match cause {
            Some(Cause::CloseCode(code)) => format!(" (close code {code})"),
            _ => String::new(),
        };
        if !self.shards.went_down(shard) {
            self.failures.note(&format!("ended a connection before it was ready{code}"), None);
        } else if matches!(cause, Some(Cause::ReconnectRequested)) {
            tracing::info!("Discord asked shard {shard} to reconnect, which is routine");
        } else {
            tracing::warn!("shard {shard} has dropped{code}; reconnecting, with every clock held");
        }
    }

    /// Passes the state of the shards on to the metrics and the clocks.
    fn publish(&self) {
        self.bot.api.metrics.set_shards(self.shards.connected(), self.config.shards);
        let clocks = self.bot.service.clocks();
        if let Some(elapsed) = self.shards.outage() {
            clocks.hold(Outage::Gateway, elapsed);
        } else {
            clocks.gateway_alive(self.shards.quiet_for());
            clocks.release(Outage::Gateway);
        }
    }
}

/// The attempts to connect that have failed since a shard last came up.
#[derive(Default)]
struct Failures {
    count: u32,
    last_logged: Option<Instant>,
}

impl Failures {
    fn note(&mut self, what: &str, cure: Option<&str>) {
        self.count += 1;
        if self.last_logged.is_none_or(|logged| logged.elapsed() >= LOG_FAILURES_EVERY) {
            self.last_logged = Some(Instant::now());
            let cure = cure.map(|cure| format!(" {cure}")).unwrap_or_default();
            tracing::warn!("the gateway {what}; trying again.{cure} Failed attempts so far: {}", self.count);
        }
    }
}

fn explain(rejection: Rejection) -> Error {
    Error::runtime(match rejection {
        Rejection::Token => return Token::rejected(),
        Rejection::Shard => {
            "the gateway refused this shard (close code 4010). Start ngame again, to get a new shard count."
        }
        Rejection::ShardingRequired => {
            "the gateway needs more shards (close code 4011). Start ngame again, to get a new shard count."
        }
        Rejection::ApiVersion => "the gateway refused this API version (close code 4012). Upgrade ngame.",
        Rejection::Intents => {
            "the gateway refused the intents (close code 4013 or 4014), though ngame asks for none. Check DISCORD_API_URL, or upgrade ngame."
        }
    })
}
