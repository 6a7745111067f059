//! A message as Discord keeps it, and the drafts that create and edit one.

use std::collections::HashSet;
use std::fmt;

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::model::{APP, Channel, Id, TIMESTAMP};

const EPHEMERAL: u64 = 1 << 6;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: Id,
    pub channel: Channel,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    pub private: bool,
    /// The users whom `allowed_mentions` of the latest version allows.
    pub allowed_mentions: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Row {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(rename = "components")]
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Button {
    #[serde(rename = "type")]
    pub kind: u8,
    pub style: u8,
    /// Empty on a button that shows only an emoji.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    /// Empty on a link button.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub custom_id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Emoji {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub alt_text: Option<String>,
    pub data: Bytes,
}

/// The body of a request that writes a message. An edit leaves alone whatever its draft leaves out.
#[derive(Debug, Default, Deserialize)]
pub struct Draft {
    pub content: Option<String>,
    pub embeds: Option<Vec<Value>>,
    pub components: Option<Vec<Row>>,
    pub attachments: Option<Vec<Value>>,
    pub allowed_mentions: Option<AllowedMentions>,
    pub flags: Option<u64>,
    #[serde(skip)]
    pub uploads: Vec<File>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    pub parse: Vec<String>,
    pub users: Vec<String>,
    pub roles: Vec<String>,
}

impl Message {
    /// What a deferred answer shows until it is edited. Privacy is settled here, for good.
    pub fn blank(channel: Channel, draft: &Draft) -> Self {
        Self {
            id: Id::fresh(),
            channel,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            files: Vec::new(),
            private: draft.has_flag(EPHEMERAL) || channel.forces_privacy(),
            allowed_mentions: Vec::new(),
        }
    }

    pub fn edited(mut self, draft: Draft) -> Self {
        self.content = draft.content.unwrap_or(self.content);
        let allowed = draft.allowed_mentions.unwrap_or_default().users;
        self.allowed_mentions = allowed.iter().filter_map(|id| Id::parse(id)).collect();
        self.embeds = draft.embeds.unwrap_or(self.embeds);
        self.rows = draft.components.unwrap_or(self.rows);

        let listed =
            |id: u64| draft.attachments.iter().flatten().find(|entry| number(&entry["id"]) == Some(id));
        if draft.attachments.is_some() {
            self.files.retain(|file| listed(file.id.0).is_some());
        }
        // An upload is described by the entry whose id is its place in the request.
        for (place, upload) in (0..).zip(draft.uploads) {
            let alt_text = listed(place).and_then(|entry| entry["description"].as_str()).map(str::to_owned);
            self.files.push(File { alt_text, ..upload });
        }
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| &row.buttons)
    }

    pub fn to_json(&self) -> Value {
        let attachment = |file: &File| {
            let url = format!("http://127.0.0.1/{}", file.name);
            json!({ "id": file.id, "filename": file.name, "size": file.data.len(), "url": url, "proxy_url": url })
        };
        json!({
            "id": self.id, "type": 20, "channel_id": self.channel.id, "author": APP.to_json(),
            "application_id": APP.id, "webhook_id": APP.id,
            "content": self.content, "embeds": self.embeds, "components": self.rows,
            "attachments": self.files.iter().map(attachment).collect::<Vec<_>>(),
            "flags": if self.private { EPHEMERAL } else { 0 },
            "timestamp": TIMESTAMP, "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [],
        })
    }
}

/// Reads like the message on a screen, for the report of a failed test.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\n--- {} message\n{}", if self.private { "private" } else { "public" }, self.content)?;
        for button in self.buttons() {
            write!(f, "[{}{}] ", button.label, if button.disabled { " (disabled)" } else { "" })?;
        }
        self.files.iter().try_for_each(|file| write!(f, "<{}> ", file.name))
    }
}

impl Draft {
    /// Whether this notifies nobody, even as a new public message.
    pub fn is_silent(&self) -> bool {
        self.has_flag(SUPPRESS_NOTIFICATIONS)
    }

    fn has_flag(&self, flag: u64) -> bool {
        self.flags.is_some_and(|flags| flags & flag != 0)
    }
}

/// The users whom a text mentions, each once, in the order of their first mention.
pub(super) fn mentioned_users(content: &str) -> Vec<Id> {
    let mentions = content.split("<@").skip(1).filter_map(|rest| Id::parse(rest.split_once('>')?.0));
    let mut seen = HashSet::new();
    mentions.filter(|&user| seen.insert(user)).collect()
}

/// Discord takes an attachment's id as a number or as a string.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
