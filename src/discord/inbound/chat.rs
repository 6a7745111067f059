//! From a message in a channel to what a member has typed there.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Message, MessageId, MessageType, UserId};

use crate::flow::{BoardAddress, ChannelId, MemberId};
use crate::service::Chat;

/// The fields of a message that ngame reads.
#[derive(Deserialize)]
pub struct ChatMessage {
    id: MessageId,
    channel_id: serenity::all::ChannelId,
    #[serde(rename = "type")]
    kind: MessageType,
    author: Author,
    content: String,
}

#[derive(Deserialize)]
struct Author {
    id: UserId,
    #[serde(default)]
    bot: bool,
}

impl ChatMessage {
    pub fn from_parsed(Message { id, channel_id, kind, author, content, .. }: Message) -> Self {
        Self { id, channel_id, kind, author: Author { id: author.id, bot: author.bot }, content }
    }

    /// A message that serenity could not parse, most often over a decoration on its author's profile.
    pub fn from_raw(json: &Value) -> Option<Self> {
        Self::deserialize(json).ok()
    }

    /// `None` for a bot's message, and for one that Discord writes in a member's name, as for a new thread.
    pub fn typed_by_member(self) -> Option<Chat> {
        let is_typed = matches!(self.kind, MessageType::Regular | MessageType::InlineReply);
        (is_typed && !self.author.bot).then(|| Chat {
            member: MemberId(self.author.id.into()),
            channel: ChannelId(self.channel_id.into()),
            message: BoardAddress(self.id.into()),
            text: self.content,
        })
    }
}
