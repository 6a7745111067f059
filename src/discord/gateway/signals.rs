//! What serenity's shards are doing, overheard from its log.
//!
//! serenity 0.12.5 tells no handler that a shard has identified or dropped, nor with which close code:
//! it samples a shard's stage just before the step that changes it. Its log says all three, so this
//! reads that. That is why its version is pinned.

use std::fmt::Debug;
use std::thread::{self, ThreadId};

use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::{LevelFilter, filter_fn};
use tracing_subscriber::layer::Context;
use tracing_subscriber::{Layer, Registry};

/// The one source that is heard at TRACE, where it mentions the answers to heartbeats.
const SHARD: &str = "serenity::gateway::shard";
const SOURCES: [&str; 3] = [
    "serenity::gateway::ws",
    "serenity::gateway::bridge::shard_runner",
    "serenity::gateway::bridge::shard_queuer",
];

/// Each with the thread of the gateway that gave it.
pub type Signals = mpsc::UnboundedReceiver<(ThreadId, Signal)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Identifying,
    /// A shard got READY, or resumed.
    Up {
        shard: u32,
        ready: bool,
    },
    /// A heartbeat was acknowledged.
    Alive {
        shard: u32,
    },
    /// A connection has ended. Unless the shard is resuming, it will identify again.
    Down {
        shard: u32,
        resuming: bool,
    },
    /// One of serenity's heartbeats went unanswered. `Down` follows.
    Silent,
    /// Discord closed with this code. `Down` follows.
    Closed(u16),
    /// A connection could not be opened. serenity will try again.
    Unreachable,
    /// Discord closed with a code after which connecting again is of no use.
    Rejected(Rejection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Token,
    Shard,
    ShardingRequired,
    ApiVersion,
    Intents,
}

struct Tap(mpsc::UnboundedSender<(ThreadId, Signal)>);

/// A layer for the log, and what it hears. It prints nothing.
pub fn gateway_tap() -> (impl Layer<Registry> + Send + Sync, Signals) {
    let (sender, signals) = mpsc::unbounded_channel();
    let wanted = |line: &Metadata<'_>| {
        line.is_event()
            && (line.target() == SHARD || *line.level() <= Level::DEBUG && SOURCES.contains(&line.target()))
    };
    (Tap(sender).with_filter(filter_fn(wanted).with_max_level_hint(LevelFilter::TRACE)), signals)
}

impl Layer<Registry> for Tap {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, Registry>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if let Some(signal) = (field.name() == "message").then(|| read(&format!("{value:?}"))).flatten() {
                // Nobody listens once the bot is shutting down.
                let _ = self.0.send((thread::current().id(), signal));
            }
        });
    }
}

/// Matches from the start of the line, since other lines quote payloads that players can write into.
fn read(line: &str) -> Option<Signal> {
    if let Some(error) = line.strip_prefix("Shard handler received err: Gateway(") {
        return Some(Signal::Rejected(match error.trim_end_matches(')') {
            "InvalidAuthentication" => Rejection::Token,
            "InvalidShardData" => Rejection::Shard,
            "OverloadedShard" => Rejection::ShardingRequired,
            "InvalidGatewayIntents" | "DisallowedGatewayIntents" => Rejection::Intents,
            _ => return None,
        }));
    }
    let (tag, text) = line.strip_prefix('[')?.split_once("] ")?;
    if text.starts_with("Err starting shard") {
        return Some(Signal::Unreachable);
    }
    let shard = tag.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?;
    Some(match text {
        "Identifying" => Signal::Identifying,
        "Received Ready" => Signal::Up { shard, ready: true },
        "Last heartbeat not acknowledged" => Signal::Silent,
        "Received heartbeat ack" => Signal::Alive { shard },
        "Resumed" => Signal::Up { shard, ready: false },
        "Attempting to resume" => Signal::Down { shard, resuming: true },
        "Requesting restart" => Signal::Down { shard, resuming: false },
        _ => match close_code(text)? {
            4012 => Signal::Rejected(Rejection::ApiVersion),
            code => Signal::Closed(code),
        },
    })
}

/// serenity has words of its own for the codes that it knows.
fn close_code(text: &str) -> Option<u16> {
    Some(match text {
        "Sent invalid opcode." => 4001,
        "Sent invalid message." => 4002,
        "Sent no authentication." => 4003,
        "Already authenticated." => 4005,
        _ if text.starts_with("Sent invalid seq") => 4007,
        "Gateway ratelimited." => 4008,
        "Invalid session." => 4009,
        _ => text.strip_prefix("Unknown unclean close ")?.split(':').next()?.parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_payload_is_no_signal() {
        let line = "[ShardInfo { id: ShardId(3), total: 4 }] Received Ready";
        assert_eq!(read(line), Some(Signal::Up { shard: 3, ready: true }));
        assert_eq!(read(&format!("Err deserializing text: {line}")), None);
    }
}
