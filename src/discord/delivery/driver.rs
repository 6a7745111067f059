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
use crate::delivery::{Errand, Host, Notice, Output, Report, Request, TokenMessage, Verdict, Whereabouts};
use crate::discord::http::{ApiError, Attempts, Call, Exchange};
use crate::flow::{Board, BoardAddress, Fault, Languages, Obstacle};
use crate::service::Drawing;

/// How long a request may wait for a free connection.
const PATIENCE: Duration = Duration::from_mins(1);
/// The emoji ❌, as it is written in a path.
const CROSS_MARK: &str = "%E2%9D%8C";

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
        let Some((call, message)) = self.prepare(request, drawing, notice) else {
            return Verdict::Dropped.into();
        };
        let Exchange { result, allowance } =
            self.api.attempt(&call, &Attempts::until(Instant::now() + PATIENCE)).await;
        let verdict = match &result {
            // The response was cut off before it named the message. Another try finds that by its nonce.
            Ok(body) if matches!(request.errand, Errand::Post(_)) && created(body).is_none() => {
                Verdict::Failed
            }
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
                let is_new = matches!(request.errand, Errand::Post(_) | Errand::Notify { .. });
                error.obstacle().filter(|_| is_new).map_or_else(|| error.into(), Verdict::Forbidden)
            }
        };
        // A follow-up has no nonce, so one whose response was lost must not be sent again.
        let may_have_landed = request.token.is_some() && matches!(result, Err(ApiError::ResponseLost(_)));
        Report { verdict, pinged: message.pings() && (result.is_ok() || may_have_landed), allowance }
    }

    /// The call for a request, and the message that it carries. `None` if it should not be sent after all.
    fn prepare(
        &self,
        request: &Request,
        drawing: &Drawing,
        notice: Option<Notice>,
    ) -> Option<(Call, Message)> {
        let post = |message, nonce| (self.post(request, &message, nonce), message);
        let edit =
            |address, message| Some((self.reach(request, Method::PATCH, address)?.json(&message), message));
        match request.errand {
            // A game that has become private may have no other board yet than its old public one.
            Errand::Edit { message: Some(_), is_private: false } | Errand::Post(_)
                if drawing.is_private() =>
            {
                None
            }
            Errand::Post(revision) => {
                Some(post(self.composer.drawing(drawing, notice), nonce((request.subject, revision))))
            }
            Errand::Notify { notice, board } => {
                Some(post(self.composer.notice(notice, drawing, board)?, ping_nonce(notice, drawing)))
            }
            Errand::Edit { message, .. } => edit(message, self.composer.drawing(drawing, None)),
            Errand::Retire(message) => edit(message, self.composer.replaced(drawing)),
            Errand::Delete(message) => {
                Some((self.reach(request, Method::DELETE, message)?, Message::empty()))
            }
            Errand::React(message) => {
                let path =
                    format!("/channels/{}/messages/{message}/reactions/{CROSS_MARK}/@me", request.channel);
                Some((Call::as_bot(Method::PUT, path), Message::empty()))
            }
        }
    }

    fn post(&self, request: &Request, message: &Message, nonce: String) -> Call {
        match &request.token {
            Some(token) => Webhook::new(self.app.id, &token.secret).follow_up(message),
            None => Call::as_bot(Method::POST, format!("/channels/{}/messages", request.channel))
                .json(&PostOnce { message: message.as_new(), nonce, enforce_nonce: true }),
        }
    }

    /// A call on one of the bot's own messages.
    fn reach(&self, request: &Request, method: Method, address: Option<BoardAddress>) -> Option<Call> {
        let Some(token) = &request.token else {
            return Some(Call::as_bot(
                method,
                format!("/channels/{}/messages/{}", request.channel, address?),
            ));
        };
        let follow_up = match token.message {
            TokenMessage::Original => None,
            TokenMessage::FollowUp => Some(address?),
        };
        Some(Webhook::new(self.app.id, &token.secret).on_message(method, follow_up))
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

/// The same for every try in one turn, whatever else changes in the game meanwhile.
fn ping_nonce(notice: Notice, drawing: &Drawing) -> String {
    match drawing {
        Drawing::Board(Board { game, .. }) => nonce((
            notice,
            game.id,
            game.round(),
            game.moves_made(),
            game.table().map(|table| table.turn_began),
        )),
        Drawing::Card(card) => nonce((notice, card.id)),
    }
}

fn nonce(key: impl std::hash::Hash) -> String {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key).to_string()
}
