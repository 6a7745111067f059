//! The fields of an interaction that ngame reads. No other field can make an interaction unreadable.

use std::collections::HashMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_path_to_error::Segment;
use serenity::all::{
    ChannelId, ChannelType, CommandOptionType, GuildId, InteractionContext, InteractionId, MessageFlags,
    MessageId, Permissions, UserId,
};

use crate::language::Language;

/// The fields that are needed to answer. They are parsed separately, so that a member still gets an answer
/// when the rest of the interaction is unreadable.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    pub token: String,
    #[serde(default)]
    pub locale: Locale,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: String,
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<Channel>,
    /// The caller, if the interaction happened in a server.
    pub member: Option<Member>,
    /// The caller, if the interaction happened outside a server.
    pub user: Option<User>,
    pub message: Option<Message>,
    pub app_permissions: Option<Permissions>,
    pub context: Option<InteractionContext>,
    pub authorizing_integration_owners: Option<Installs>,
    /// The language of the caller's own Discord client.
    #[serde(default)]
    pub locale: Locale,
    #[serde(default)]
    pub guild_locale: Locale,
}

/// The language of a locale. It is `None` if ngame does not speak it, or if the value is not a locale at all.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Value")]
pub struct Locale(pub Option<Language>);

impl From<Value> for Locale {
    fn from(locale: Value) -> Self {
        Self(locale.as_str().and_then(Language::of_locale))
    }
}

/// Whether the server, the caller or both have installed the app. A key counts even if its value is null.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Installs {
    #[serde(rename = "0", deserialize_with = "is_present")]
    pub server: bool,
    #[serde(rename = "1", deserialize_with = "is_present")]
    pub user: bool,
}

/// The `data` of a command, a press or a form. Each kind of interaction fills in only some of these fields.
#[derive(Default, Deserialize)]
pub struct Data {
    pub name: Option<String>,
    /// The server in which the command is registered, if it is not global.
    pub guild_id: Option<GuildId>,
    pub options: Option<Vec<CommandOption>>,
    pub target_id: Option<UserId>,
    pub resolved: Option<Resolved>,
    pub custom_id: Option<String>,
    pub components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<UserId, ResolvedUser>>,
}

#[derive(Deserialize)]
pub struct ResolvedUser {
    pub bot: Option<bool>,
}

/// A row of a form, or a field in one.
#[derive(Deserialize)]
pub struct Component {
    pub components: Option<Vec<Component>>,
    pub value: Option<String>,
}

#[derive(Deserialize)]
pub struct Channel {
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

/// The path of a field that could not be read, or of the object that lacks a field.
///
/// It is written to the log, so it holds no value and no id.
#[derive(Debug, PartialEq, Eq)]
pub struct BadField(pub String);

/// serde's own message is left out of the error, because it can quote a value.
pub fn parse<T: DeserializeOwned>(json: &Value) -> Result<T, BadField> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let segments = error.path().iter().map(|segment| match segment {
            Segment::Map { key } if key.chars().all(|c| c.is_ascii_lowercase() || c == '_') => key.clone(),
            Segment::Seq { index } => index.to_string(),
            _ => "*".into(),
        });
        let path = segments.collect::<Vec<_>>().join(".");
        BadField(if path.is_empty() { "at the top level".into() } else { path })
    })
}

fn is_present<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    IgnoredAny::deserialize(value).map(|_| true)
}
