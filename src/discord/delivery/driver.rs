//! Sends what the delivery machine asks for. Each request gets one try, and the machine decides what follows.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::Messenger;
use super::message::{Message, NewMessage};
use super::responder::{Webhook, created};
use super::sending::Sending;
use crate::delivery::{Errand, Host, Notice, Output, Report, Request, Verdict, Whereabouts};
use crate::discord::http::api::{Call, Exchange};
use crate::discord::http::retry::{ApiError, Attempts};
use crate::flow::{BoardAddress, Fault, Languages, Obstacle, Revision, Subject};
use crate::service::Drawing;

/// How long a request may wait for a free connection.
const PATIENCE: Duration = Duration::from_mins(1);

/// For some minutes, Discord makes one message of all the posts that have the same `nonce`.
#[derive(Serialize)]
struct PostOnce<'a> {
    #[serde(flatten)]
    message: NewMessage<'a>,
    nonce: String,
    enforce_nonce: bool,
}

impl Messenger {
    /// Runs for as long as it is polled.
    pub async fn drive(self: Arc<Self>, tasks: TaskTracker) {
        loop {
            let output = self.service.next_output().await;
            tasks.spawn(Arc::clone(&self).carry_out(output).in_current_span());
        }
    }

    async fn carry_out(self: Arc<Self>, output: Output) {
        match output {
            Output::Record(progress) => self.service.record(progress).await,
            Output::Tell(host, obstacle) => self.tell(host, obstacle).await,
            Output::Send(attempt, request) => {
                let sending = Sending::new(&self.service, attempt);
                let report = match self.service.draw(&request).await {
                    Ok(Some(drawing)) => self.send(&request, &drawing, sending.notice()).await,
                    Ok(None) => Verdict::Dropped.into(),
                    // The store has logged the failure.
                    Err(_) => Verdict::Failed.into(),
                };
                sending.finish(report).await;
            }
        }
    }

    async fn send(&self, request: &Request, drawing: &Drawing, notice: Option<Notice>) -> Report {
        let Some(message) = self.compose(request.errand, drawing, notice) else {
            return Verdict::Dropped.into();
        };
        let call = match request.errand {
            Errand::Post(revision) => self.post(request, &message, post_nonce(request.subject, revision)),
            Errand::Notify { notice, .. } => self.post(request, &message, ping_nonce(notice, drawing)),
            Errand::Edit { message: address, .. } | Errand::Retire(address) => {
                let Some(call) = self.edit(request, address, &message) else { return Verdict::Gone.into() };
                call
            }
        };
        let Exchange { result, allowance } =
            self.api.attempt(&call, &Attempts::until(Instant::now() + PATIENCE)).await;
        let verdict = match &result {
            Ok(body) => {
                let source = created(body);
                let whereabouts = Whereabouts {
                    address: source.map(|source| source.message),
                    is_private: source.is_some_and(|source| source.private),
                    in_channel: request.token.is_none(),
                    token: None,
                };
                Verdict::Accepted { message: whereabouts, needs_names: self.needs_names(&message, None) }
            }
            Err(error) => {
                tracing::debug!("{:?} is not shown yet: {error}", request.subject);
                error.into()
            }
        };
        // A follow-up has no nonce, so one whose response was lost must not be sent again.
        let may_have_landed = request.token.is_some() && matches!(result, Err(ApiError::ResponseLost(_)));
        Report { verdict, pinged: message.pings() && (result.is_ok() || may_have_landed), allowance }
    }

    /// `None` if the message should not be sent after all.
    fn compose(&self, errand: Errand, drawing: &Drawing, notice: Option<Notice>) -> Option<Message> {
        match errand {
            // A game that has become private may have no other board yet than its old public one.
            Errand::Edit { message: Some(_), is_private: false } | Errand::Post(_)
                if drawing.is_private() =>
            {
                None
            }
            Errand::Post(_) | Errand::Edit { .. } => Some(self.composer.drawing(drawing, notice)),
            Errand::Retire(_) => Some(self.composer.replaced(drawing)),
            Errand::Notify { notice, board } => self.composer.notice(notice, drawing, board),
        }
    }

    fn post(&self, request: &Request, message: &Message, nonce: String) -> Call {
        match &request.token {
            Some(token) => Webhook::new(self.app.id, &token.secret).follow_up(message),
            None => Call::as_bot(Method::POST, format!("/channels/{}/messages", request.channel))
                .json(&PostOnce { message: message.as_new(), nonce, enforce_nonce: true }),
        }
    }

    fn edit(&self, request: &Request, address: Option<BoardAddress>, message: &Message) -> Option<Call> {
        let Some(token) = &request.token else {
            let path = format!("/channels/{}/messages/{}", request.channel, address?);
            return Some(Call::as_bot(Method::PATCH, path).json(message));
        };
        let follow_up = if token.is_original { None } else { Some(address?) };
        Some(Webhook::new(self.app.id, &token.secret).edit(follow_up, message))
    }

    async fn tell(&self, Host { token, language }: Host, obstacle: Obstacle) {
        let languages = Languages { member: language, server: None };
        let message = self.composer.plain(&Err(Fault::EventPaused(obstacle).into()), languages);
        let call = Webhook::new(self.app.id, &token.secret).follow_up(&message);
        if let Err(error) = self.api.send(&call, Instant::now() + PATIENCE).await {
            tracing::warn!("a host could not be told that their channel refuses the bot: {error}");
        }
    }
}

fn post_nonce(subject: Subject, revision: Revision) -> String {
    nonce((subject, revision))
}

/// The same for every try in one turn, whatever else changes in the game meanwhile.
fn ping_nonce(notice: Notice, drawing: &Drawing) -> String {
    match drawing {
        Drawing::Board(board) => nonce((notice, board.game.id, board.game.round(), board.game.moves_made())),
        Drawing::Card(card) => nonce((notice, card.id)),
    }
}

fn nonce(key: impl std::hash::Hash) -> String {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key).to_string()
}
