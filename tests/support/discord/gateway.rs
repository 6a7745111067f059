//! The WebSocket side: sessions, shards, resuming, and the ways a connection ends.

use std::collections::{HashMap, VecDeque};
use std::future;

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket};
use axum::extract::{State as Extract, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::model::{APP, Id};
use super::state::State;
use super::{Shared, TOKEN};

const FRAMES_KEPT_FOR_RESUME: usize = 1024;

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

const AUTHENTICATION_FAILED: u16 = 4004;
const INVALID_SHARD: u16 = 4010;

/// A way for Discord to end a connection.
#[derive(Clone, Copy, Debug)]
pub enum Hangup {
    Close(u16),
    /// The socket goes away without a close frame.
    Cut,
    /// The socket stays open, but nothing is read from it or written to it again.
    Silence,
    /// Asks the app to reconnect and resume.
    Reconnect,
    /// Tells the app that its session is gone, so that it must identify again.
    InvalidSession,
}

pub struct Gateway {
    pub heartbeat_ms: u64,
    /// How every new connection is answered, in place of HELLO.
    pub connection_refusal: Option<Hangup>,
    /// How every identify is answered, in place of READY.
    pub identify_refusal: Option<Hangup>,
    /// What `session_start_limit` is counted down from.
    pub identify_allowance: u64,
    pub allowance_resets_ms: u64,
    pub connections: u64,
    pub identifies: u64,
    pub resumes: u64,
    pub heartbeats: u64,
    pub(super) shards: u64,
    sessions: HashMap<u64, Session>,
}

struct Session {
    id: Id,
    sequence: u64,
    /// The sequence number in the app's latest heartbeat.
    acknowledged: Option<u64>,
    recent: VecDeque<(u64, Utf8Bytes)>,
    link: Option<Link>,
}

/// The way to a connection's task.
type Link = UnboundedSender<Order>;

enum Order {
    Write(Frame),
    Cut,
    FallSilent,
}

impl Gateway {
    pub(super) fn new(shards: u64) -> Self {
        Self {
            heartbeat_ms: 41_250,
            connection_refusal: None,
            identify_refusal: None,
            identify_allowance: 1000,
            allowance_resets_ms: 14_400_000,
            connections: 0,
            identifies: 0,
            resumes: 0,
            heartbeats: 0,
            shards,
            sessions: HashMap::new(),
        }
    }

    pub fn connected_shards(&self) -> u64 {
        let links = self.sessions.values().filter_map(|session| session.link.as_ref());
        links.map(|link| u64::from(!link.is_closed())).sum()
    }

    pub fn fully_connected(&self) -> bool {
        self.connected_shards() == self.shards
    }

    /// Ends a shard's connection. Its events are kept for a resume, as long as its session lasts.
    pub fn hang_up(&mut self, shard: u64, hangup: Hangup) {
        let link = self.sessions.get_mut(&shard).and_then(|session| session.link.take());
        end(&link.expect("a connected shard"), hangup);
        if matches!(hangup, Hangup::InvalidSession | Hangup::Close(4007 | 4009)) {
            self.sessions.remove(&shard);
        }
    }

    /// The sequence number of a shard's last event, and the one that its last heartbeat carried.
    pub fn sequence_numbers(&self, shard: u64) -> (u64, Option<u64>) {
        let session = &self.sessions[&shard];
        (session.sequence, session.acknowledged)
    }

    pub fn forget_sessions(&mut self) {
        self.sessions.clear();
    }

    /// The app is in one server for each shard, and never fewer than two.
    pub(super) fn servers(&self) -> impl Iterator<Item = Id> {
        (0..self.shards.max(2)).map(Id::server)
    }

    fn shard_of(&self, server: Id) -> u64 {
        (server.0 >> 22) % self.shards
    }

    /// An event for a shard without a session is lost, as it is on Discord.
    pub(super) fn dispatch(&mut self, server: Option<Id>, name: &str, data: &Value) {
        let shard = server.map_or(0, |id| self.shard_of(id));
        if let Some(session) = self.sessions.get_mut(&shard) {
            session.dispatch(name, data);
        }
    }

    fn greet(&mut self, link: &Link) {
        self.connections += 1;
        match self.connection_refusal {
            Some(refusal) => end(link, refusal),
            None => send(link, HELLO, &json!({ "heartbeat_interval": self.heartbeat_ms })),
        }
    }

    fn heartbeat(&mut self, link: &Link, sequence: &Value) {
        self.heartbeats += 1;
        let is_on_link =
            |session: &&mut Session| session.link.as_ref().is_some_and(|own| own.same_channel(link));
        if let Some(session) = self.sessions.values_mut().find(is_on_link) {
            session.acknowledged = sequence.as_u64();
        }
        send(link, HEARTBEAT_ACK, &Value::Null);
    }

    fn resume(&mut self, link: &Link, data: &Value) {
        let known = self.sessions.values_mut().find(|session| data["session_id"] == session.id.to_string());
        let Some(session) = known.filter(|_| has_token(data)) else {
            return end(link, Hangup::InvalidSession);
        };
        let seen = data["seq"].as_u64().unwrap_or(0);
        for (_, frame) in session.recent.iter().filter(|(sequence, _)| *sequence > seen) {
            write(link, Order::Write(Frame::Text(frame.clone())));
        }
        session.link = Some(link.clone());
        session.dispatch("RESUMED", &json!({}));
        self.resumes += 1;
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        // Much faster than `Display`, which counts in a benchmark.
        let data = serde_json::to_string(data).unwrap();
        let frame = Utf8Bytes::from(format!(r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#, self.sequence));
        if self.recent.len() == FRAMES_KEPT_FOR_RESUME {
            self.recent.pop_front();
        }
        self.recent.push_back((self.sequence, frame.clone()));
        if let Some(link) = &self.link {
            write(link, Order::Write(Frame::Text(frame)));
        }
    }
}

impl State {
    fn receive(&mut self, link: &Link, text: &str) {
        let packet: Value = serde_json::from_str(text).unwrap_or_default();
        match packet["op"].as_u64() {
            Some(HEARTBEAT) => self.gateway.heartbeat(link, &packet["d"]),
            Some(IDENTIFY) => self.identify(link, &packet["d"]),
            Some(RESUME) => self.gateway.resume(link, &packet["d"]),
            Some(PRESENCE_UPDATE) => {}
            _ => self.note_violation(format!("an unknown gateway packet: {text}")),
        }
    }

    fn identify(&mut self, link: &Link, data: &Value) {
        self.gateway.identifies += 1;
        if self.gateway.identifies > self.gateway.identify_allowance {
            self.note_violation("an identify past the daily allowance, which resets the token".into());
        }
        self.take_intents(&data["intents"]);
        let (shard, of) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if !has_token(data) {
            return end(link, Hangup::Close(AUTHENTICATION_FAILED));
        }
        if of != self.gateway.shards || shard >= of {
            return end(link, Hangup::Close(INVALID_SHARD));
        }
        if let Some(refusal) = self.gateway.identify_refusal {
            return end(link, refusal);
        }

        let id = Id::fresh();
        let mut session = Session {
            id,
            sequence: 0,
            acknowledged: None,
            recent: VecDeque::new(),
            link: Some(link.clone()),
        };
        let servers = self.gateway.servers().filter(|&server| self.gateway.shard_of(server) == shard);
        let ready = json!({
            "v": 10, "user": APP.to_json(), "session_id": id, "shard": [shard, of],
            "guilds": servers.map(|id| json!({ "id": id, "unavailable": true })).collect::<Value>(),
            "resume_gateway_url": self.gateway_url,
            "application": { "id": APP.id, "flags": 0 },
        });
        session.dispatch("READY", &ready);
        self.gateway.sessions.insert(shard, session);
    }
}

pub(super) async fn connect(Extract(shared): Extract<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| converse(shared, socket))
}

async fn converse(shared: Shared, mut socket: WebSocket) {
    let (link, mut outbox) = unbounded_channel();
    shared.lock().gateway.greet(&link);
    loop {
        tokio::select! {
            outgoing = outbox.recv() => {
                let frame = match outgoing {
                    Some(Order::Write(frame)) => frame,
                    Some(Order::FallSilent) => future::pending().await,
                    Some(Order::Cut) | None => return,
                };
                let closing = matches!(frame, Frame::Close(_));
                if socket.send(frame).await.is_err() || closing {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(text))) => shared.lock().receive(&link, &text),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

fn has_token(data: &Value) -> bool {
    data["token"].as_str().is_some_and(|token| token.strip_prefix("Bot ").unwrap_or(token) == TOKEN)
}

fn end(link: &Link, hangup: Hangup) {
    match hangup {
        Hangup::Close(code) => {
            write(link, Order::Write(Frame::Close(Some(CloseFrame { code, reason: "".into() }))));
        }
        Hangup::Cut => write(link, Order::Cut),
        Hangup::Silence => write(link, Order::FallSilent),
        Hangup::Reconnect => send(link, RECONNECT, &Value::Null),
        Hangup::InvalidSession => send(link, INVALID_SESSION, &json!(false)),
    }
}

fn send(link: &Link, op: u64, data: &Value) {
    write(link, Order::Write(Frame::text(json!({ "op": op, "d": data }).to_string())));
}

fn write(link: &Link, order: Order) {
    // The other end may hang up at any moment, and then the frame is simply lost.
    link.send(order).ok();
}
