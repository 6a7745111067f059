//! Learns what serenity's shards are doing by reading serenity's log.
//!
//! serenity 0.12.5 tells no handler that a shard has identified or dropped, or with which close code. It also
//! hides Discord's request to reconnect, and the sequence numbers of events. Its log lines and spans hold all
//! of these. They are not a stable interface, which is why serenity's version is pinned.

use std::fmt::Debug;
use std::io::{Cursor, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, ThreadId};

use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::{LevelFilter, filter_fn};
use tracing_subscriber::layer::Context;
use tracing_subscriber::{Layer, Registry};

/// The only target that is read at TRACE, the level at which it logs the answers to heartbeats.
const SHARD: &str = "serenity::gateway::shard";
const RUNNER: &str = "serenity::gateway::bridge::shard_runner";
const OTHER_TARGETS: [&str; 3] = ["serenity::gateway::ws", RUNNER, "serenity::gateway::bridge::shard_queuer"];

/// The target and name of the span that lasts as long as one shard's session.
const SESSION_SPAN: (&str, &str) = (RUNNER, "run");
/// The target and name of the span whose one field is a packet that Discord has just sent.
const PACKET_SPAN: (&str, &str) = (SHARD, "handle_event");

/// A cause can quote a whole HTTP response.
const LONGEST_CAUSE: usize = 300;

/// Each signal comes with the thread that logged it, which tells the current client from a replaced one.
pub type Signals = mpsc::UnboundedReceiver<(ThreadId, Signal)>;

#[derive(Debug)]
pub enum Signal {
    Identifying,
    /// A shard has started a new session with READY, or has resumed its old one.
    Up {
        shard: u32,
        is_new_session: bool,
        sequence: Sequence,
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
    /// Discord asked for a new connection (opcode 7), as it routinely does. `Down` follows.
    ReconnectRequested,
    /// A connection could not be opened. serenity will try again.
    Unreachable {
        cause: String,
    },
    /// Discord closed with a code which means that connecting again cannot work.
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

/// The sequence number of the last event in one session. Clones share it, and it keeps itself up to date.
///
/// It is shared instead of signalled so that an event does not have to wake the watchdog.
#[derive(Clone, Debug, Default)]
pub struct Sequence(Arc<AtomicU64>);

impl Sequence {
    pub fn last(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    /// The sequence of the session whose code is logging at this moment.
    fn current(context: &Context<'_, Registry>) -> Option<Self> {
        context.lookup_current()?.scope().find_map(|span| span.extensions().get().cloned())
    }
}

struct Tap(mpsc::UnboundedSender<(ThreadId, Signal)>);

/// Returns a layer to add to the log, and the signals that the layer finds there. It prints nothing.
pub fn gateway_tap() -> (impl Layer<Registry> + Send + Sync, Signals) {
    let (sender, signals) = mpsc::unbounded_channel();
    let wanted = |line: &Metadata<'_>| {
        if line.is_span() {
            return [SESSION_SPAN, PACKET_SPAN].contains(&(line.target(), line.name()));
        }
        line.target() == SHARD || *line.level() <= Level::DEBUG && OTHER_TARGETS.contains(&line.target())
    };
    (Tap(sender).with_filter(filter_fn(wanted).with_max_level_hint(LevelFilter::TRACE)), signals)
}

impl Tap {
    fn send(&self, signal: Signal) {
        // Nobody listens once the bot is shutting down.
        let _ = self.0.send((thread::current().id(), signal));
    }

    /// Takes the start of a packet as `Debug` writes it.
    fn read_packet(&self, packet: &str, context: &Context<'_, Registry>) {
        if packet == "Ok(Reconnect)" {
            self.send(Signal::ReconnectRequested);
        } else if let Some(number) = sequence_number(packet)
            && let Some(sequence) = Sequence::current(context)
        {
            sequence.0.store(number, Ordering::Relaxed);
        }
    }
}

impl Layer<Registry> for Tap {
    fn on_new_span(&self, span: &Attributes<'_>, id: &Id, context: Context<'_, Registry>) {
        if (span.metadata().target(), span.metadata().name()) == PACKET_SPAN {
            span.record(&mut |_: &Field, packet: &dyn Debug| self.read_packet(&beginning(packet), &context));
        } else if let Some(session) = context.span(id) {
            session.extensions_mut().insert(Sequence::default());
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, Registry>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message"
                && let Some(signal) = read_line(&format!("{value:?}"), Sequence::current(&context))
            {
                self.send(signal);
            }
        });
    }
}

/// The first few bytes of a value's `Debug` text. Formatting a whole interaction would slow down every move.
fn beginning(value: &dyn Debug) -> String {
    let mut buffer = Cursor::new([0; 40]);
    // The write fails once the buffer is full, and that is what stops the formatting.
    let _ = write!(buffer, "{value:?}");
    String::from_utf8_lossy(buffer.get_ref()).trim_end_matches('\0').into()
}

fn sequence_number(packet: &str) -> Option<u64> {
    packet.strip_prefix("Ok(Dispatch(")?.split_once(',')?.0.parse().ok()
}

/// Matches from the start of the line, since other lines quote payloads that players can write into.
fn read_line(line: &str, sequence: Option<Sequence>) -> Option<Signal> {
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
    if let Some(failure) = text.strip_prefix("Err starting shard") {
        // The token has not been sent yet at this point, so the cause cannot hold it.
        let cause = failure.split_once(": ")?.1.chars().take(LONGEST_CAUSE).collect();
        return Some(Signal::Unreachable { cause });
    }
    let shard = tag.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?;
    Some(match text {
        "Identifying" => Signal::Identifying,
        "Received Ready" => Signal::Up { shard, is_new_session: true, sequence: sequence? },
        "Last heartbeat not acknowledged" => Signal::Silent,
        "Received heartbeat ack" => Signal::Alive { shard },
        "Resumed" => Signal::Up { shard, is_new_session: false, sequence: sequence? },
        "Attempting to resume" => Signal::Down { shard, resuming: true },
        "Requesting restart" => Signal::Down { shard, resuming: false },
        _ => match close_code(text)? {
            4012 => Signal::Rejected(Rejection::ApiVersion),
            code => Signal::Closed(code),
        },
    })
}

/// serenity logs the close codes that it knows as sentences, and only the others as numbers.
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
        let read = |line: &str| read_line(line, Some(Sequence::default()));
        assert!(matches!(read(line), Some(Signal::Up { shard: 3, is_new_session: true, .. })));
        assert!(read(&format!("Err deserializing text: {line}")).is_none());
    }
}
