//! One act of a user on its way to the app, and the reply on its way back.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::INTERACTION_TOKEN_PREFIX;
use super::message::Message;
use super::model::{APP, Channel, Id, Place, User};

/// How long the app has for its first answer.
pub const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Press = 3,
    Autocomplete = 4,
    FormSubmit = 5,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    Message,
    DeferredMessage,
    DeferredUpdate,
    Update,
    Choices,
    Form,
}

impl Callback {
    pub fn from_wire(number: u64) -> Option<Self> {
        Some(match number {
            4 => Self::Message,
            5 => Self::DeferredMessage,
            6 => Self::DeferredUpdate,
            7 => Self::Update,
            8 => Self::Choices,
            9 => Self::Form,
            _ => return None,
        })
    }

    pub fn defers(self) -> bool {
        matches!(self, Self::DeferredMessage | Self::DeferredUpdate)
    }
}

/// Something a user does.
pub struct Act {
    pub kind: Kind,
    pub user: User,
    pub channel: Channel,
    pub data: Value,
    /// The message whose button was pressed, as the user's client last saw it.
    pub source: Option<Message>,
    /// Changes the event before it is sent.
    pub alter: Option<fn(&mut Value)>,
}

impl Act {
    pub fn into_json(self, id: Id) -> Value {
        let Self { kind, user, channel, data, source, alter } = self;
        let owners = match channel.place {
            Place::Server(server) | Place::Thread(server) => json!({ "0": server }),
            Place::BotDm => json!({ "0": "0" }),
            _ => json!({ "1": user.id }),
        };
        let mut event = json!({
            "id": id, "application_id": APP.id, "type": kind as u8, "version": 1, "token": token(id),
            "channel_id": channel.id, "channel": channel.to_json(), "context": channel.context(),
            "app_permissions": channel.app_permissions().to_string(), "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": owners, "locale": user.locale, "entitlements": [],
        });
        event["data"] = data;
        if let Some(source) = source {
            event["message"] = source.to_json();
        }

        if let Some(server) = channel.server() {
            event["guild_id"] = json!(server);
            event["guild_locale"] = json!(channel.guild_locale);
            event["member"] = user.membership_json(channel);
            event["member"]["user"] = user.to_json();
            event["member"]["deaf"] = json!(false);
            event["member"]["mute"] = json!(false);
        } else {
            event["user"] = user.to_json();
        }
        if let Some(alter) = alter {
            alter(&mut event);
        }
        event
    }
}

/// Padded to about 200 characters, since an app holds on to tokens and short ones would flatter its memory.
pub fn token(interaction: Id) -> String {
    format!("{INTERACTION_TOKEN_PREFIX}{:0172}", interaction.0)
}

/// What the user sees come of an act. A deferral is one reply, and whatever completes it a second.
#[derive(Debug)]
pub struct Reply {
    pub interaction: Id,
    pub callback: Callback,
    /// Whether this is only the deferral.
    pub provisional: bool,
    /// The message that was created or edited.
    pub message: Option<Message>,
    /// The form, or the choices.
    pub data: Value,
    pub at: Instant,
}

/// What Discord remembers of an act, to judge the app's answers by.
pub(super) struct Interaction {
    pub kind: Kind,
    pub user: Id,
    pub channel: Channel,
    pub source: Option<Id>,
    pub sent: Instant,
    pub callback: Option<Callback>,
    /// The message that `@original` stands for.
    pub original: Option<Id>,
    pub follow_ups: Vec<Id>,
    /// Whether `original` is still the placeholder of a deferred message.
    pub loading: bool,
    pub token_expired: bool,
    /// An injected fault held up the answer or hid its success, so a late or second one is fair.
    pub excused: bool,
    /// The end of the last `retry_after` given for this token.
    pub limited_until: Option<Instant>,
    pub listener: Option<Sender<Reply>>,
}

impl Interaction {
    pub fn new(act: &Act, listener: Sender<Reply>) -> Self {
        Self {
            kind: act.kind,
            user: act.user.id,
            channel: act.channel,
            source: act.source.as_ref().map(|message| message.id),
            sent: Instant::now(),
            callback: None,
            original: None,
            follow_ups: Vec::new(),
            loading: false,
            token_expired: false,
            excused: false,
            limited_until: None,
            listener: Some(listener),
        }
    }

    pub fn allows(&self, callback: Callback) -> bool {
        match callback {
            Callback::Message | Callback::DeferredMessage => self.kind != Kind::Autocomplete,
            Callback::Update | Callback::DeferredUpdate => self.source.is_some(),
            Callback::Choices => self.kind == Kind::Autocomplete,
            Callback::Form => matches!(self.kind, Kind::Command | Kind::Press),
        }
    }

    /// Tells whoever waits, and lets them go unless more is to come.
    pub fn report(&mut self, reply: Reply) {
        let listener = if reply.provisional { self.listener.clone() } else { self.listener.take() };
        if let Some(listener) = listener {
            // Someone who has stopped waiting needs no telling.
            listener.send(reply).ok();
        }
    }
}
