//! The right to answer one interaction, and the one place that decides how an answer is sent.

use std::iter::successors;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId, MessageFlags, MessageId};
use tokio::time::{Instant, timeout_at};

use super::message::{Outgoing, flags};
use crate::delivery::{InteractionToken, Whereabouts};
use crate::discord::http::{Api, ApiError, Call};
use crate::game::{Audience, BoardAddress, Languages, MemberId};

/// Discord allows three seconds, counted from before the event reached us.
const ANSWER_WITHIN: Duration = Duration::from_millis(2_800);
/// Work that is not done by now is deferred, leaving time to retry the deferral.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);
/// Discord allows fifteen minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 50);
/// How long anything but a first answer is worth trying.
const RETRY_FOR: Duration = Duration::from_mins(1);

pub struct Responder {
    id: InteractionId,
    webhook: Webhook,
    issued: Instant,
    state: AnswerState,
    /// The message whose button was pressed.
    pub source: Option<Source>,
    /// Whether the bot itself is in the channel, and so can edit its messages with its own token.
    pub installed: bool,
    /// Whether the bot may attach files in the channel.
    pub files: bool,
    /// Who is being answered, unless their interaction could not be read.
    pub member: Option<MemberId>,
    pub languages: Languages,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub message: BoardAddress,
    pub private: bool,
}

/// An interaction's token, which lives only in memory.
#[derive(Clone)]
pub struct Webhook {
    app: ApplicationId,
    token: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnswerState {
    Unanswered,
    /// Discord shows "thinking", and its audience is fixed.
    Loading(Audience),
    Answered,
}

#[derive(Clone, Copy, Debug)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

impl Responder {
    pub fn new(app: ApplicationId, id: InteractionId, token: &str) -> Self {
        Self {
            id,
            webhook: Webhook { app, token: token.into() },
            issued: Instant::now(),
            state: AnswerState::Unanswered,
            source: None,
            installed: false,
            files: false,
            member: None,
            languages: Languages::default(),
        }
    }

    /// The interaction's token, and how long it still works.
    pub fn token(&self) -> (Arc<str>, Duration) {
        (Arc::clone(&self.webhook.token), TOKEN_LIFE.saturating_sub(self.issued.elapsed()))
    }

    pub fn is_unanswered(&self) -> bool {
        self.state == AnswerState::Unanswered
    }

    /// Whether a message posted now would be an edit, which notifies nobody.
    pub fn would_edit(&self, audience: Audience) -> bool {
        self.state == AnswerState::Loading(audience)
    }

    pub fn defer_at(&self) -> Instant {
        self.issued + DEFER_AFTER
    }

    /// Buys time, or for a press acknowledges it. The `audience` is a guess, which [`Self::post`] can mend.
    pub async fn defer(&mut self, api: &Api, audience: Audience) -> Result<(), ApiError> {
        if !self.is_unanswered() {
            return Ok(());
        }
        let (sent, state) = if self.source.is_some() {
            (self.answer(api, Callback::DeferredUpdate, &json!({})).await, AnswerState::Answered)
        } else {
            let data = json!({ "flags": flags(audience) });
            (self.answer(api, Callback::DeferredMessage, &data).await, AnswerState::Loading(audience))
        };
        // One whose response was lost may have landed, and by now it is too late for any other first answer.
        if matches!(sent, Ok(()) | Err(ApiError::Transient(_) | ApiError::ResponseLost(_))) {
            self.state = state;
        }
        sent
    }

    /// Awaits `work`, deferring the answer if it takes long.
    pub async fn or_defer<T>(&mut self, api: &Api, audience: Audience, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Ok(done) = timeout_at(self.defer_at(), &mut work).await {
            return done;
        }
        // The work may hold a lock, so it goes on while the deferral is sent.
        let (deferred, done) = tokio::join!(self.defer(api, audience), work);
        if let Err(error) = deferred {
            tracing::warn!("an answer could not be deferred: {error}");
        }
        done
    }

    /// A first answer that is not a message.
    pub async fn answer(&mut self, api: &Api, kind: Callback, data: &Value) -> Result<(), ApiError> {
        self.send(api, &self.callback(kind, data, "")).await.map(drop)
    }

    /// Creates a message, by whichever means is left. Which message that is stays unknown if the response is lost.
    pub async fn post(&mut self, api: &Api, message: &Outgoing) -> Result<Option<Source>, ApiError> {
        let call = match self.state {
            AnswerState::Unanswered => {
                self.callback(Callback::Message, &message.as_new(), "?with_response=true")
            }
            AnswerState::Loading(audience) if audience == message.audience => {
                self.webhook.edit_original(message)
            }
            AnswerState::Loading(_) => return Box::pin(self.replace_loading(api, message)).await,
            AnswerState::Answered => self.webhook.follow_up(message),
        };
        Ok(created(&self.send(api, &call.file(message.file.clone())).await?))
    }

    /// Rewrites the pressed message, or the one that was just posted in answer to a command.
    pub async fn rewrite(&mut self, api: &Api, message: &Outgoing) -> Result<(), ApiError> {
        let call = if self.is_unanswered() {
            self.callback(Callback::Update, &message.as_edit(), "")
        } else {
            self.webhook.edit_original(message)
        };
        self.send(api, &call).await.map(drop)
    }

    /// Sends an answer, and records that it got through, if it did.
    async fn send(&mut self, api: &Api, call: &Call) -> Result<Bytes, ApiError> {
        let deadline =
            if self.is_unanswered() { self.issued + ANSWER_WITHIN } else { Instant::now() + RETRY_FOR };
        let body = match api.send(call, deadline).await.result {
            Err(error) if error.was_already_answered() => Bytes::new(),
            sent => sent?,
        };
        if self.is_unanswered() {
            api.metrics.answered(self.issued.elapsed());
        }
        self.state = AnswerState::Answered;
        Ok(body)
    }

    /// A follow-up to a loading message would take its place and its privacy, so that is settled first.
    async fn replace_loading(&mut self, api: &Api, message: &Outgoing) -> Result<Option<Source>, ApiError> {
        let placeholder = Outgoing::plain(String::from("…").into(), Audience::Channel);
        self.rewrite(api, &placeholder).await?;
        let posted = self.post(api, message).await;
        drop(self.send(api, &self.webhook.on_message(Method::DELETE, None)).await);
        posted
    }

    fn callback(&self, kind: Callback, data: &impl Serialize, query: &str) -> Call {
        #[derive(Serialize)]
        struct Answer<T> {
            r#type: u8,
            data: T,
        }

        let path = format!("/interactions/{}/{}/callback{query}", self.id, self.webhook.token);
        Call::anonymous(Method::POST, path).json(&Answer { r#type: kind as u8, data })
    }
}

impl Source {
    pub fn new(id: MessageId, flags: Option<MessageFlags>) -> Self {
        let private = flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL);
        Self { message: BoardAddress(id.into()), private }
    }

    /// The message as the delivery machine sees it. The bot reaches it through a channel where it is `installed`.
    pub const fn whereabouts(self, installed: bool, token: Option<InteractionToken>) -> Whereabouts {
        Whereabouts {
            address: Some(self.message),
            is_private: self.private,
            in_channel: installed && !self.private,
            token,
        }
    }
}

impl Webhook {
    pub fn new(app: ApplicationId, token: &Arc<str>) -> Self {
        Self { app, token: Arc::clone(token) }
    }

    pub fn follow_up(&self, message: &Outgoing) -> Call {
        self.call(Method::POST, "").json(&message.as_new()).at_most_once()
    }

    /// A call on a follow-up, or on the original message.
    pub fn on_message(&self, method: Method, follow_up: Option<BoardAddress>) -> Call {
        let target = follow_up.map_or_else(|| "@original".into(), |address| address.to_string());
        self.call(method, &format!("/messages/{target}"))
    }

    fn edit_original(&self, message: &Outgoing) -> Call {
        self.on_message(Method::PATCH, None).json(&message.as_edit())
    }

    fn call(&self, method: Method, rest: &str) -> Call {
        Call::anonymous(method, format!("/webhooks/{}/{}{rest}", self.app, self.token))
    }
}

/// The message in a response, whether that is a message or a callback's result.
pub fn created(body: &[u8]) -> Option<Source> {
    /// A callback's result has a `resource`, which has the `message`.
    #[derive(Deserialize)]
    struct Layer {
        id: Option<MessageId>,
        flags: Option<MessageFlags>,
        #[serde(alias = "message")]
        resource: Option<Box<Layer>>,
    }

    let response = serde_json::from_slice(body).ok()?;
    let Layer { id, flags, .. } =
        successors(Some(&response), |layer: &&Layer| layer.resource.as_deref()).last()?;
    Some(Source::new((*id)?, *flags))
}
