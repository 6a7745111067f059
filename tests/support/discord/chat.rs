//! Members' ordinary messages, which reach an app only if it may read them, and its reactions to them.

use serde_json::{Value, json};

use super::answers::{Outcome, Refusal};
use super::model::{Channel, Id, TIMESTAMP, User};
use super::state::State;

/// The application's flag that stands for the Message Content switch in the Developer Portal.
const MESSAGE_CONTENT_FLAG: u64 = 1 << 19;
/// The intents `GUILD_MESSAGES` and `MESSAGE_CONTENT`.
const CHAT_INTENTS: u64 = 1 << 9 | 1 << 15;
/// ❌ and 💥, as they are written in a path.
const MARKS: [&str; 2] = ["%E2%9D%8C", "%F0%9F%92%A5"];

#[derive(Default)]
pub(super) struct Chat {
    is_heard: bool,
    marked: Vec<Id>,
}

impl State {
    pub fn allow_message_content(&mut self) {
        self.application["flags"] = MESSAGE_CONTENT_FLAG.into();
    }

    /// A member writes in a channel. `alter` may change the event before the app gets it.
    pub fn chat(&mut self, user: User, channel: Channel, text: &str, alter: fn(&mut Value)) -> Id {
        let id = Id::fresh();
        let mut event = json!({
            "id": id, "type": 0, "channel_id": channel.id, "guild_id": channel.server(), "content": text,
            "author": user.to_json(), "member": user.membership_json(channel),
            "timestamp": TIMESTAMP, "edited_timestamp": null, "tts": false, "pinned": false, "flags": 0,
            "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": [], "embeds": [], "components": [],
        });
        alter(&mut event);
        if self.chat.is_heard {
            self.gateway.dispatch(channel.server(), "MESSAGE_CREATE", &event);
        }
        id
    }

    /// The messages to which the app has reacted with ❌, in order.
    pub fn marked_messages(&self) -> &[Id] {
        &self.chat.marked
    }

    pub(super) fn take_intents(&mut self, intents: &Value) {
        self.chat.is_heard = *intents == CHAT_INTENTS && self.application["flags"] == MESSAGE_CONTENT_FLAG;
        if *intents != 0 && !self.chat.is_heard {
            self.note_violation(format!(
                "asked for intents {intents}, which it does not need or may not have"
            ));
        }
    }

    pub(super) fn react(&mut self, message: &str, emoji: &str) -> Outcome {
        let Some(message) = Id::parse(message).filter(|_| MARKS.contains(&emoji)) else {
            return Err(self.violation(Refusal::NOT_FOUND, format!("the reaction {emoji} to {message}")));
        };
        self.chat.marked.push(message);
        Ok(None)
    }
}
