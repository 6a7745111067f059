//! All that the server remembers, in bounded space.

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::net::SocketAddr;
use std::sync::mpsc::Sender;

use axum::http::HeaderValue;
use serde_json::{Value, json};

use super::buckets::Buckets;
use super::channels::Channels;
use super::chat::Chat;
use super::commands::Commands;
use super::faults::Faults;
use super::gateway::Gateway;
use super::interaction::{Act, Interaction, Reply};
use super::message::Message;
use super::model::{APP, Channel, Id, User, VIEW_CHANNEL};

/// Several seconds of the heaviest benchmark, and far more than any test sends.
const INTERACTIONS_KEPT: usize = 100_000;
const VIOLATIONS_KEPT: usize = 20;

pub struct State {
    pub gateway: Gateway,
    pub commands: Commands,
    pub faults: Faults,
    /// Those whom a command line can name, as in `opponent:@bob`.
    pub users: HashMap<&'static str, User>,
    /// The answer to `GET /applications/@me`, which a test can edit as an owner would in the Developer Portal.
    pub application: Value,
    /// That of the latest request.
    pub user_agent: Option<HeaderValue>,
    /// Whether channels and messages outlive the interactions that are forgotten, for a check that reads them all.
    pub keeps_every_message: bool,
    pub(super) gateway_url: String,
    pub(super) interactions: BTreeMap<Id, Interaction>,
    pub(super) messages: HashMap<Id, Stored>,
    pub(super) channels: Channels,
    pub(super) chat: Chat,
    pub(super) buckets: Buckets,
    pub(super) pings: Vec<Id>,
    violations: Vec<String>,
}

pub(super) struct Stored {
    pub message: Message,
    pub deleted: bool,
    /// The message is forgotten together with this interaction.
    pub last_touched_by: Id,
}

impl State {
    pub(super) fn new(address: SocketAddr, shards: u64) -> Self {
        Self {
            gateway: Gateway::new(shards),
            commands: Commands::default(),
            faults: Faults::default(),
            users: HashMap::from([(APP.name, APP)]),
            application: json!({
                "id": APP.id, "name": APP.name, "icon": null, "description": "", "flags": 0, "team": null,
                "bot_public": true, "bot_require_code_grant": false, "verify_key": "00", "owner": APP.to_json(),
                "integration_types_config": { "0": {}, "1": {} }, "interactions_endpoint_url": null,
            }),
            user_agent: None,
            keeps_every_message: false,
            gateway_url: format!("ws://{address}"),
            interactions: BTreeMap::new(),
            messages: HashMap::new(),
            channels: Channels::default(),
            chat: Chat::default(),
            buckets: Buckets::default(),
            pings: Vec::new(),
            violations: Vec::new(),
        }
    }

    /// Hands an act to the app's shard. Replies go to `listener`.
    pub fn send(&mut self, act: Act, listener: Sender<Reply>) -> Id {
        let id = Id::fresh();
        if let Some(source) = &act.source {
            let revive = || Stored { message: source.clone(), deleted: false, last_touched_by: id };
            self.messages.entry(source.id).or_insert_with(revive).last_touched_by = id;
        }
        self.interactions.insert(id, Interaction::new(&act, listener));
        self.channels.see(act.channel, id);
        let channel = act.channel;
        let mut event = act.into_json(id);
        if self.channels.is_hidden(channel.id) {
            event["app_permissions"] = (channel.app_permissions() & !VIEW_CHANNEL).to_string().into();
        }
        self.gateway.dispatch(channel.server(), "INTERACTION_CREATE", &event);
        if self.interactions.len() > INTERACTIONS_KEPT {
            self.forget_oldest();
        }
        id
    }

    /// Ends every wait for an answer, once the process that owed them is gone.
    pub fn abandon_waits(&mut self) {
        self.interactions.values_mut().for_each(|interaction| interaction.listener = None);
    }

    /// The message as it stands now, unless it was deleted.
    pub fn message(&self, id: Id) -> Option<&Message> {
        self.messages.get(&id).filter(|stored| !stored.deleted).map(|stored| &stored.message)
    }

    /// The messages of a channel, oldest first.
    pub fn messages_in(&self, channel: Channel) -> Vec<Message> {
        let all = self.messages.keys().filter_map(|&id| self.message(id));
        let mut found: Vec<_> = all.filter(|message| message.channel.id == channel.id).cloned().collect();
        found.sort_by_key(|message| message.id);
        found
    }

    /// What an onlooker sees in a channel.
    pub fn public_messages(&self, channel: Channel) -> Vec<Message> {
        self.messages_in(channel).into_iter().filter(|message| !message.private).collect()
    }

    /// Takes in a message that was posted before this server started.
    pub fn restore(&mut self, message: Message) {
        let id = Id::fresh();
        self.channels.see(message.channel, id);
        self.store(id, message);
    }

    pub fn delete_message(&mut self, id: Id) {
        self.messages.get_mut(&id).expect("a message to delete").deleted = true;
    }

    /// Acts as if fifteen minutes had passed for every interaction so far.
    pub fn expire_tokens(&mut self) {
        self.interactions.values_mut().for_each(|interaction| interaction.token_expired = true);
    }

    /// Everyone notified so far, in order. Edits and private messages notify nobody.
    pub fn pings(&self) -> &[Id] {
        &self.pings
    }

    /// The first things that Discord would have refused since the last call.
    pub fn take_violations(&mut self) -> Vec<String> {
        mem::take(&mut self.violations)
    }

    pub(super) fn note_violation(&mut self, violation: String) {
        if self.violations.len() < VIOLATIONS_KEPT {
            self.violations.push(violation);
        }
    }

    fn forget_oldest(&mut self) {
        let Some((id, oldest)) = self.interactions.pop_first() else { return };
        if self.keeps_every_message {
            return;
        }
        self.channels.forget(oldest.channel.id, id);
        for message in oldest.follow_ups.into_iter().chain(oldest.source).chain(oldest.original) {
            if self.messages.get(&message).is_some_and(|stored| stored.last_touched_by == id) {
                self.messages.remove(&message);
            }
        }
    }
}
