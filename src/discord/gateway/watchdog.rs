//! Keeps the gateway connected, and ends the process before it can use up the day's identifies.
//!
//! Discord resets the token of a bot that identifies 1,000 times in a day.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior};

use super::client::Gateway;
use super::config::GatewayConfig;
use super::signals::{Rejection, Signal, Signals};
use crate::config::Token;
use crate::discord::bot::Bot;
use crate::error::Error;
use crate::service::Outage;

const MOST_UNANSWERED: u32 = 5;
/// Identifies that are never spent, so that the operator can always start the bot by hand.
const RESERVE: u64 = 20;
const DAY: Duration = Duration::from_hours(24);
/// Seconds for which the gateway's thread may fail to yield.
const LONGEST_SPIN: u32 = 5;
/// Seconds for which a shard may be down with nothing being tried: serenity's connect has no timeout.
const LONGEST_STALL: u32 = 20;

/// How long a connection may have been dead when a heartbeat goes unanswered: two of Discord's intervals.
const SILENCE: Duration = Duration::from_secs(83);

/// Runs the gateway, and returns only when it is lost for good.
pub async fn supervise(bot: &Arc<Bot>, config: &GatewayConfig, signals: Signals) -> Error {
    let Err(error) = watch(bot, config, signals).await;
    error
}

async fn watch(bot: &Arc<Bot>, config: &GatewayConfig, mut signals: Signals) -> Result<Infallible, Error> {
    let mut dog = Watchdog::new(config.shards, config.allowance);
    dog.check_allowance()?;
    let mut gateway = Gateway::start(bot, config)?;
    let mut seconds = tokio::time::interval(Duration::from_secs(1));
    seconds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            Some((thread, signal)) = signals.recv() => {
                // A gateway that was left behind has a last word when it stops spinning.
                if thread != gateway.thread {
                    continue;
                }
                if matches!(signal, Signal::Silent { .. }) {
                    bot.service.clocks().hold(Outage::Gateway, SILENCE);
                }
                if signal == Signal::Identifying {
                    bot.api.metrics.identified();
                }
                dog.hear(signal)?;
            }
            _ = seconds.tick() => if dog.is_stuck(gateway.take_pulse()) {
                tracing::warn!("the gateway is stuck; connecting afresh");
                dog.start_over()?;
                gateway = Gateway::start(bot, config)?;
            }
        }
        bot.api.metrics.set_shards(dog.up.len(), config.shards);
        if dog.all_up() && dog.spinning == 0 {
            bot.service.clocks().release(Outage::Gateway);
            bot.service.clocks().gateway_alive(Duration::ZERO);
        } else {
            bot.service.clocks().hold(Outage::Gateway, Duration::from_secs(dog.spinning.into()));
        }
    }
}

struct Watchdog {
    shards: u32,
    up: HashSet<u32>,
    /// Identifies since the last READY.
    unanswered: u32,
    remaining: u64,
    daily: u64,
    resets: Instant,
    spinning: u32,
    stalled: u32,
}

impl Watchdog {
    fn new(shards: u32, (remaining, daily, reset_after): (u64, u64, Duration)) -> Self {
        let resets = Instant::now() + reset_after.min(DAY);
        Self { shards, up: HashSet::new(), unanswered: 0, remaining, daily, resets, spinning: 0, stalled: 0 }
    }

    fn all_up(&self) -> bool {
        (0..self.shards).all(|shard| self.up.contains(&shard))
    }

    fn hear(&mut self, signal: Signal) -> Result<(), Error> {
        self.stalled = 0;
        match signal {
            Signal::Identifying => {
                self.check_answers()?;
                self.check_allowance()?;
                (self.unanswered, self.remaining) = (self.unanswered + 1, self.remaining - 1);
            }
            Signal::Up { shard, ready } => {
                self.up.insert(shard);
                self.unanswered = if ready { 0 } else { self.unanswered };
                tracing::info!("shard {shard} is connected ({} of {})", self.up.len(), self.shards);
            }
            Signal::Down { shard } | Signal::Silent { shard } => {
                if self.up.remove(&shard) {
                    tracing::warn!("shard {shard} has dropped; reconnecting, with every clock held");
                }
                self.check_answers()?;
            }
            Signal::Unreachable => tracing::warn!("the gateway cannot be reached; trying again"),
            Signal::Rejected(rejection) => return Err(explain(rejection)),
        }
        Ok(())
    }

    /// Called once a second. It counts calls, so time for which the whole process slept is not held against it.
    fn is_stuck(&mut self, pulse: bool) -> bool {
        self.spinning = if pulse { 0 } else { self.spinning + 1 };
        self.stalled = if self.all_up() { 0 } else { self.stalled + 1 };
        self.spinning >= LONGEST_SPIN || self.stalled >= LONGEST_STALL
    }

    fn start_over(&mut self) -> Result<(), Error> {
        self.up.clear();
        (self.spinning, self.stalled) = (0, 0);
        self.check_answers()
    }

    fn check_answers(&self) -> Result<(), Error> {
        if self.unanswered < MOST_UNANSWERED {
            return Ok(());
        }
        Err(Error::Runtime(format!(
            "the gateway answered {MOST_UNANSWERED} identifies in a row without READY. Stopping, since 1,000 in a day \
             would reset the token. Check https://discordstatus.com and DISCORD_API_URL, then start ngame again."
        )))
    }

    fn check_allowance(&mut self) -> Result<(), Error> {
        if Instant::now() >= self.resets {
            (self.remaining, self.resets) = (self.daily, Instant::now() + DAY);
        }
        if self.remaining > RESERVE {
            return Ok(());
        }
        let minutes = self.resets.duration_since(Instant::now()).as_secs().div_ceil(60);
        Err(Error::Runtime(format!(
            "only {} of today's identifies are left, and using them up would reset the token. Look for another \
             program with this token or a restart loop, then start ngame again in {minutes} minutes.",
            self.remaining
        )))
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

#[cfg(test)]
mod tests {
    use super::*;

    const READY: Signal = Signal::Up { shard: 0, ready: true };
    const DOWN: Signal = Signal::Down { shard: 0 };

    /// How many identifies are made before the watchdog objects, if each is followed by `then`.
    fn identifies(dog: &mut Watchdog, then: &[Signal]) -> usize {
        let survives =
            |_: &u32| [Signal::Identifying].iter().chain(then).all(|&signal| dog.hear(signal).is_ok());
        (0..5_000).take_while(survives).count() + 1
    }

    #[tokio::test(start_paused = true)]
    async fn the_fifth_identify_without_ready_is_the_last() {
        assert_eq!(identifies(&mut Watchdog::new(1, (1_000, 1_000, DAY)), &[DOWN]), 5);
    }

    #[tokio::test(start_paused = true)]
    async fn sessions_that_keep_dying_cannot_use_up_the_day_either() {
        let mut dog = Watchdog::new(1, (300, 1_000, Duration::from_mins(1)));
        assert_eq!(identifies(&mut dog, &[READY, DOWN]), 281);
        tokio::time::advance(Duration::from_mins(1)).await;
        assert_eq!(identifies(&mut dog, &[READY, DOWN]), 981);
    }

    #[tokio::test(start_paused = true)]
    async fn an_outage_is_ridden_out_but_a_hang_is_not() {
        let mut dog = Watchdog::new(1, (1_000, 1_000, DAY));
        for second in 0..1_000 {
            if second % 5 == 0 {
                dog.hear(Signal::Unreachable).unwrap();
            }
            assert!(!dog.is_stuck(true));
        }
        dog.hear(Signal::Unreachable).unwrap();
        assert_eq!((1..100).find(|_| dog.is_stuck(true)), Some(LONGEST_STALL));
        dog.hear(READY).unwrap();
        assert_eq!((1..100).find(|_| dog.is_stuck(false)), Some(LONGEST_SPIN));
    }
}
