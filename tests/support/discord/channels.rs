//! What can become of a channel, and the messages that an app posts there in its own right.

use std::collections::HashMap;

use super::answers::{Body, Outcome, Refusal};
use super::message::Message;
use super::model::{Channel, Id};
use super::state::State;

#[derive(Default)]
pub(super) struct Channels {
    /// Each channel as its latest interaction described it, and that interaction.
    seen: HashMap<Id, (Channel, Id)>,
    conditions: HashMap<Id, Condition>,
    /// The message that each nonce made.
    nonces: HashMap<String, Id>,
    posts: HashMap<Id, Vec<Message>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Condition {
    Hidden,
    /// The channel's routes answer 403, although interactions list every permission.
    Forbidden(Refusal),
    Archived,
    Locked,
    Deleted,
}

impl Channels {
    pub fn see(&mut self, channel: Channel, interaction: Id) {
        self.seen.insert(channel.id, (channel, interaction));
    }

    /// Forgets a channel together with its latest interaction.
    pub fn forget(&mut self, channel: Id, interaction: Id) {
        if self.seen.get(&channel).is_some_and(|&(_, latest)| latest == interaction) {
            self.seen.remove(&channel);
        }
    }

    pub fn is_hidden(&self, channel: Id) -> bool {
        self.conditions.get(&channel) == Some(&Condition::Hidden)
    }

    fn exists(&self, channel: Id) -> Result<(), Refusal> {
        match self.conditions.get(&channel) {
            Some(Condition::Deleted) => Err(Refusal::UNKNOWN_CHANNEL),
            _ => Ok(()),
        }
    }

    /// Whether the app may use the channel's own routes, as opposed to an interaction's token.
    pub fn admit_route(&self, channel: Id) -> Result<(), Refusal> {
        match self.conditions.get(&channel) {
            Some(&Condition::Forbidden(refusal)) => Err(refusal),
            _ => self.exists(channel),
        }
    }

    pub fn admit_edit(&self, channel: Id) -> Result<(), Refusal> {
        match self.conditions.get(&channel) {
            Some(Condition::Archived | Condition::Locked) => Err(Refusal::THREAD_ARCHIVED),
            _ => self.exists(channel),
        }
    }

    /// A new public message reopens an archived thread.
    pub fn admit_post(&mut self, channel: Id) -> Result<(), Refusal> {
        match self.conditions.get(&channel) {
            Some(Condition::Locked) => Err(Refusal::THREAD_LOCKED),
            Some(Condition::Archived) => {
                self.conditions.remove(&channel);
                Ok(())
            }
            _ => self.exists(channel),
        }
    }
}

impl State {
    /// Takes View Channel from the app. Interaction tokens go on working.
    pub fn hide_channel(&mut self, channel: Channel) {
        self.channels.conditions.insert(channel.id, Condition::Hidden);
    }

    /// Makes the channel's routes answer 403 with this code, which is 50001 or 50013.
    ///
    /// Interactions, their tokens and their `app_permissions` stay as they were.
    pub fn forbid_channel(&mut self, channel: Channel, code: u32) {
        let known = [Refusal::MISSING_ACCESS, Refusal::MISSING_PERMISSIONS];
        let refusal = known.into_iter().find(|refusal| refusal.code == code).expect("50001 or 50013");
        self.channels.conditions.insert(channel.id, Condition::Forbidden(refusal));
    }

    /// Public messages cannot be edited until a new one reopens the thread.
    pub fn archive_thread(&mut self, thread: Channel) {
        self.channels.conditions.insert(thread.id, Condition::Archived);
    }

    /// Archives a thread so that no message reopens it.
    pub fn lock_thread(&mut self, thread: Channel) {
        self.channels.conditions.insert(thread.id, Condition::Locked);
    }

    /// Every edit and post there is refused from now on. Its messages stay readable to the test.
    pub fn delete_channel(&mut self, channel: Channel) {
        self.channels.conditions.insert(channel.id, Condition::Deleted);
    }

    /// Undoes hiding, forbidding, archiving or locking.
    pub fn reopen_channel(&mut self, channel: Channel) {
        self.channels.conditions.remove(&channel.id);
    }

    /// What the app has posted there in its own right since the last call, as it was before any edit.
    pub fn take_posts(&mut self, channel: Channel) -> Vec<Message> {
        self.channels.posts.remove(&channel.id).unwrap_or_default()
    }

    pub(super) fn channel_post(&mut self, named: &str, body: Body) -> Outcome {
        let seen = Id::parse(named).and_then(|id| self.channels.seen.get(&id));
        let &(channel, interaction) = seen.ok_or(Refusal::UNKNOWN_CHANNEL)?;
        self.channels.admit_route(channel.id)?;
        if !channel.has_app() || self.channels.is_hidden(channel.id) {
            return Err(Refusal::MISSING_ACCESS);
        }
        if !channel.send_messages {
            return Err(Refusal::MISSING_PERMISSIONS);
        }

        let nonce = body.json.get("nonce").map(|nonce| nonce.to_string().trim_matches('"').to_owned());
        self.judge(super::referee::length("nonce", nonce.as_deref().unwrap_or(""), 0..=25))?;
        let enforced = nonce.as_ref().filter(|_| body.json["enforce_nonce"] == true);
        if let Some(earlier) = enforced.and_then(|nonce| self.message(*self.channels.nonces.get(nonce)?)) {
            return Ok(Some(earlier.to_json()));
        }
        let message = self.post_in(channel, interaction, body)?;
        self.channels.nonces.extend(nonce.map(|nonce| (nonce, message.id)));
        self.channels.posts.entry(channel.id).or_default().push(message.clone());
        Ok(Some(message.to_json()))
    }
}
