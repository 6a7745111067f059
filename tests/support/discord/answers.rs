//! What Discord does with an app's answers: callbacks, follow-ups, edits and deletions.

use std::time::Instant;

use axum::http::{Method, StatusCode};
use serde_json::{Value, json};

use super::interaction::{Callback, DEADLINE, Interaction, Reply};
use super::message::{Draft, File, Message, mentioned_users};
use super::model::{Channel, Id};
use super::referee::{self, Verdict};
use super::state::{State, Stored};

const FOLLOW_UPS_ON_A_USER_INSTALL: usize = 5;

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub uploads: Vec<File>,
}

/// A response body, no content, or an error.
pub(super) type Outcome = Result<Option<Value>, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Refusal {
    pub status: StatusCode,
    pub code: u32,
    pub message: &'static str,
}

impl Refusal {
    pub const UNAUTHORIZED: Self = Self::new(StatusCode::UNAUTHORIZED, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(StatusCode::NOT_FOUND, 0, "404: Not Found");
    pub const MISSING_ACCESS: Self = Self::new(StatusCode::FORBIDDEN, 50_001, "Missing Access");
    pub const MISSING_PERMISSIONS: Self = Self::new(StatusCode::FORBIDDEN, 50_013, "Missing Permissions");
    pub const AUTOMOD: Self = Self::new(StatusCode::BAD_REQUEST, 200_000, "Blocked by AutoMod");
    pub const UNKNOWN_CHANNEL: Self = Self::new(StatusCode::NOT_FOUND, 10_003, "Unknown Channel");
    pub const THREAD_ARCHIVED: Self = Self::new(StatusCode::BAD_REQUEST, 50_083, "Thread is archived");
    pub const THREAD_LOCKED: Self = Self::new(StatusCode::FORBIDDEN, 160_005, "Thread is locked");
    pub const UNKNOWN_MEMBER: Self = Self::new(StatusCode::NOT_FOUND, 10_007, "Unknown Member");
    const UNKNOWN_MESSAGE: Self = Self::new(StatusCode::NOT_FOUND, 10_008, "Unknown Message");
    const UNKNOWN_WEBHOOK: Self = Self::new(StatusCode::NOT_FOUND, 10_015, "Unknown Webhook");
    const UNKNOWN_INTERACTION: Self = Self::new(StatusCode::NOT_FOUND, 10_062, "Unknown interaction");
    pub const ALREADY_ANSWERED: Self = Self::new(StatusCode::BAD_REQUEST, 40_060, "Already acknowledged");
    const TOO_MANY_FOLLOW_UPS: Self = Self::new(StatusCode::BAD_REQUEST, 40_094, "Too many follow-ups");
    const EXPIRED_TOKEN: Self = Self::new(StatusCode::UNAUTHORIZED, 50_027, "Invalid Webhook Token");
    const INVALID_BODY: Self = Self::new(StatusCode::BAD_REQUEST, 50_035, "Invalid Form Body");
    pub const ENTRY_POINT_LEFT_OUT: Self =
        Self::new(StatusCode::BAD_REQUEST, 50_240, "Entry Point command left out");

    const fn new(status: StatusCode, code: u32, message: &'static str) -> Self {
        Self { status, code, message }
    }
}

impl State {
    pub(super) fn callback(&mut self, id: Id, mut body: Body, with_response: bool) -> Outcome {
        let number = body.json["type"].as_u64().unwrap_or(0);
        let callback = self.admit_callback(id, number)?;
        let Interaction { kind, channel, source, .. } = self.interactions[&id];
        body.json = body.json.get_mut("data").map(Value::take).unwrap_or_default();

        let mut data = Value::Null;
        let message = match (callback, source) {
            (Callback::Message, _) => Some(self.post(id, body)?),
            (Callback::DeferredMessage, _) => {
                let placeholder = Message::blank(channel, &self.draft(body)?);
                Some(self.store(id, placeholder))
            }
            (Callback::Update, Some(source)) => Some(self.edit(source, body)?),
            (Callback::DeferredUpdate, Some(source)) => self.message(source).cloned(),
            _ => {
                let check = if callback == Callback::Form { referee::form } else { referee::choices };
                self.judge(check(&body.json))?;
                data = body.json;
                None
            }
        };

        let response = with_response.then(|| {
            let resource = json!({ "type": number, "message": message.as_ref().map(Message::to_json) });
            let shown = message.as_ref().map(|message| message.id);
            let about = json!({ "id": id, "type": kind as u8, "response_message_id": shown });
            json!({ "interaction": about, "resource": resource })
        });
        let interaction = self.interaction(id);
        interaction.callback = Some(callback);
        interaction.loading = callback == Callback::DeferredMessage;
        interaction.original = message.as_ref().map(|message| message.id);
        let (provisional, at) = (callback.defers(), Instant::now());
        interaction.report(Reply { interaction: id, callback, provisional, message, data, at });
        Ok(response)
    }

    pub(super) fn follow_up(&mut self, id: Id, body: Body) -> Outcome {
        let interaction = self.token_holder(id)?;
        // The first follow-up to a deferred message fills it in, and cannot change its privacy.
        let message = if let Some(placeholder) = interaction.original.filter(|_| interaction.loading) {
            self.edit(placeholder, body)?
        } else {
            if !interaction.channel.has_app() && interaction.follow_ups.len() >= FOLLOW_UPS_ON_A_USER_INSTALL
            {
                return Err(
                    self.violation(Refusal::TOO_MANY_FOLLOW_UPS, "a sixth follow-up on a user install")
                );
            }
            let message = self.post(id, body)?;
            self.interaction(id).follow_ups.push(message.id);
            message
        };
        Ok(Some(self.complete(id, message)))
    }

    pub(super) fn token_message(&mut self, method: &Method, id: Id, named: &str, body: Body) -> Outcome {
        let Interaction { original, follow_ups, .. } = self.token_holder(id)?;
        let own = |message: &Id| follow_ups.contains(message) || *original == Some(*message);
        let target = if named == "@original" { *original } else { Id::parse(named).filter(own) };
        let Some(message) = self.access(method, target, body)? else {
            self.interaction(id).loading = false;
            return Ok(None);
        };
        Ok(Some(if method == Method::PATCH { self.complete(id, message) } else { message.to_json() }))
    }

    pub(super) fn channel_message(
        &mut self,
        method: &Method,
        channel: &str,
        named: &str,
        body: Body,
    ) -> Outcome {
        Id::parse(channel).map_or(Ok(()), |channel| self.channels.admit_route(channel))?;
        let stored = Id::parse(named).and_then(|id| self.messages.get(&id));
        let message =
            stored.map(|stored| &stored.message).filter(|m| Id::parse(channel) == Some(m.channel.id));
        if message.is_some_and(|m| !m.channel.has_app() || self.channels.is_hidden(m.channel.id)) {
            return Err(Refusal::MISSING_ACCESS);
        }
        let target = message.filter(|message| !message.private).map(|message| message.id);
        Ok(self.access(method, target, body)?.as_ref().map(Message::to_json))
    }

    pub(super) fn judge(&mut self, verdict: Verdict) -> Result<(), Refusal> {
        verdict.map_err(|problem| self.violation(Refusal::INVALID_BODY, problem))
    }

    /// A refusal that the app brought on itself, and so fails the test.
    pub(super) fn violation(&mut self, refusal: Refusal, problem: impl Into<String>) -> Refusal {
        self.note_violation(problem.into());
        refusal
    }

    fn admit_callback(&mut self, id: Id, number: u64) -> Result<Callback, Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::UNKNOWN_INTERACTION)?;
        let untimely = if interaction.callback.is_some() {
            Some((Refusal::ALREADY_ANSWERED, "a second answer"))
        } else if interaction.sent.elapsed() > DEADLINE {
            Some((Refusal::UNKNOWN_INTERACTION, "a late answer"))
        } else {
            None
        };
        if let Some((refusal, problem)) = untimely {
            return Err(if interaction.excused { refusal } else { self.violation(refusal, problem) });
        }
        let kind = interaction.kind;
        let callback = Callback::from_wire(number).filter(|&callback| interaction.allows(callback));
        callback.ok_or_else(|| {
            self.violation(Refusal::INVALID_BODY, format!("callback type {number} to a {kind:?}"))
        })
    }

    fn token_holder(&self, id: Id) -> Result<&Interaction, Refusal> {
        match self.interactions.get(&id) {
            Some(interaction) if interaction.token_expired => Err(Refusal::EXPIRED_TOKEN),
            Some(interaction) if interaction.callback.is_some() => Ok(interaction),
            _ => Err(Refusal::UNKNOWN_WEBHOOK),
        }
    }

    /// Reads, edits or deletes a message, and returns what is left of it.
    fn access(
        &mut self,
        method: &Method,
        target: Option<Id>,
        body: Body,
    ) -> Result<Option<Message>, Refusal> {
        let message = target.and_then(|id| self.message(id)).cloned().ok_or(Refusal::UNKNOWN_MESSAGE)?;
        match *method {
            Method::GET => Ok(Some(message)),
            Method::PATCH => self.edit(message.id, body).map(Some),
            Method::DELETE => {
                self.delete_message(message.id);
                Ok(None)
            }
            _ => Err(self.violation(Refusal::NOT_FOUND, format!("{method} on a message"))),
        }
    }

    fn post(&mut self, id: Id, body: Body) -> Result<Message, Refusal> {
        self.post_in(self.interactions[&id].channel, id, body)
    }

    /// The message is forgotten together with the interaction `id`.
    pub(super) fn post_in(&mut self, channel: Channel, id: Id, body: Body) -> Result<Message, Refusal> {
        let draft = self.draft(body)?;
        let is_silent = draft.is_silent();
        let message = Message::blank(channel, &draft).edited(draft);
        self.judge(referee::message(&message))?;
        if !message.private {
            self.channels.admit_post(channel.id)?;
            if !is_silent {
                self.notify(&message);
            }
        }
        Ok(self.store(id, message))
    }

    /// Pings the users whom a new public message both allows and mentions.
    ///
    /// Discord accepts a message that allows someone else too, but the app then believes in a ping that
    /// reached nobody.
    fn notify(&mut self, message: &Message) {
        let mentioned = mentioned_users(&message.content);
        for user in &message.allowed_mentions {
            if mentioned.contains(user) {
                self.pings.push(*user);
            } else {
                self.note_violation(format!("a ping for {user}, whom the text does not mention: {message}"));
            }
        }
    }

    fn edit(&mut self, target: Id, body: Body) -> Result<Message, Refusal> {
        let draft = self.draft(body)?;
        let message = self.message(target).cloned().ok_or(Refusal::UNKNOWN_MESSAGE)?.edited(draft);
        self.judge(referee::message(&message))?;
        if !message.private {
            self.channels.admit_edit(message.channel.id)?;
        }
        self.messages.entry(target).and_modify(|stored| stored.message.clone_from(&message));
        Ok(message)
    }

    fn draft(&mut self, body: Body) -> Result<Draft, Refusal> {
        let parsed = serde_json::from_value::<Option<Draft>>(body.json).map_err(|error| {
            self.violation(Refusal::INVALID_BODY, format!("a malformed message: {error}"))
        })?;
        let draft = Draft { uploads: body.uploads, ..parsed.unwrap_or_default() };
        self.judge(referee::mentions(&draft))?;
        Ok(draft)
    }

    pub(super) fn store(&mut self, id: Id, message: Message) -> Message {
        self.messages
            .insert(message.id, Stored { message: message.clone(), deleted: false, last_touched_by: id });
        message
    }

    /// Shows a message to whoever still waits behind a deferral.
    fn complete(&mut self, id: Id, message: Message) -> Value {
        let response = message.to_json();
        let interaction = self.interaction(id);
        interaction.loading = false;
        let in_place = interaction.source == Some(message.id);
        let callback = if in_place { Callback::Update } else { Callback::Message };
        // The app settles a deferral with this text when the real reply is for another audience.
        if message.content != "…" {
            let (message, data, at) = (Some(message), Value::Null, Instant::now());
            interaction.report(Reply { interaction: id, callback, provisional: false, message, data, at });
        }
        response
    }

    fn interaction(&mut self, id: Id) -> &mut Interaction {
        self.interactions.get_mut(&id).expect("an interaction that was just looked up")
    }
}
