//! The fields of an interaction that ngame reads. No other field can stop one from being served.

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

/// All that is needed to answer, which is read apart so that the rest may be unreadable.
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
    /// The caller, in a server.
    pub member: Option<Member>,
    /// The caller, anywhere else.
    pub user: Option<User>,
    pub message: Option<Message>,
    pub app_permissions: Option<Permissions>,
    pub context: Option<InteractionContext>,
    pub authorizing_integration_owners: Option<Installs>,
    /// The member's.
    #[serde(default)]
    pub locale: Locale,
    #[serde(default)]
    pub guild_locale: Locale,
}

/// The language of a locale, if it is one and ngame speaks it.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Value")]
pub struct Locale(pub Option<Language>);

impl From<Value> for Locale {
    fn from(locale: Value) -> Self {
        Self(locale.as_str().and_then(Language::of_locale))
    }
}

/// The installs by which the app is here. Only whether each is listed matters, even as null.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Installs {
    #[serde(rename = "0", deserialize_with = "listed")]
    pub server: bool,
    #[serde(rename = "1", deserialize_with = "listed")]
    pub user: bool,
}

/// Each kind of interaction fills in its own few.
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

fn listed<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    IgnoredAny::deserialize(value).map(|_| true)
}
