//! A board or a card as the answer to an interaction. The delivery machine does whatever the answer leaves undone.

use super::Messenger;
use super::message::Message;
use super::responder::{Posted, Responder, Source};
use super::sending::Sending;
use crate::delivery::{Host, Report, Snapshot, Token, TokenMessage, Verdict, Whereabouts};
use crate::discord::http::ApiError;
use crate::flow::{ChannelId, Delivery, MemberId};
use crate::service::Drawing;

impl Messenger {
    pub async fn reply_with(
        &self,
        responder: &mut Responder,
        drawing: &Drawing,
        delivery: Delivery,
    ) -> Result<(), ApiError> {
        // A private game is never written onto a public message, whatever button was forged there.
        let source = responder.source.filter(|source| source.private || !drawing.is_private());
        if let (Delivery::InPlace, Some(source)) = (delivery, source) {
            match self.update(responder, drawing, source).await {
                Err(error) if error.message_is_gone() => {}
                updated => return updated,
            }
        }
        self.post_reply(responder, drawing).await
    }

    /// Asks for the member who is being answered to be told if the channel refuses their event.
    pub fn watch_for_host(&self, responder: &Responder, channel: ChannelId) {
        let host = Host {
            token: self.token(responder, TokenMessage::Original),
            language: responder.languages.member,
        };
        self.service.with_outbox(|machine, _| machine.watch_for(host, channel));
    }

    /// Whether a new message names someone whom only an edit can introduce to a client that has not cached them.
    /// The bot, and the member who asked for the message, come with it.
    pub(super) fn needs_names(&self, message: &Message, asker: Option<MemberId>) -> bool {
        message.unresolved().any(|member| member != self.app.user && Some(member) != asker)
    }

    async fn update(
        &self,
        responder: &mut Responder,
        drawing: &Drawing,
        source: Source,
    ) -> Result<(), ApiError> {
        let pressed = whereabouts(responder, Some(source));
        let sending = self.begin(drawing.snapshot(), Some(pressed.clone()));
        let sent = responder.rewrite(&self.api, &self.composer.drawing(drawing, None)).await;
        let verdict = sent.as_ref().map_or_else(verdict_on_reply, |()| Verdict::Accepted {
            message: Whereabouts { token: Some(self.token(responder, TokenMessage::Original)), ..pressed },
            needs_names: false,
        });
        sending.finish(verdict.into()).await;
        sent
    }

    async fn post_reply(&self, responder: &mut Responder, drawing: &Drawing) -> Result<(), ApiError> {
        let sending = self.begin(drawing.snapshot(), None);
        // Filling in a deferred answer is an edit, which notifies nobody.
        let is_edit = responder.would_edit(drawing.audience());
        let message = self.composer.drawing(drawing, sending.notice().filter(|_| !is_edit));
        let is_follow_up = responder.would_follow_up();
        let sent = responder.post(&self.api, &message).await;
        let verdict = sent.as_ref().map_or_else(verdict_on_reply, |&Posted { source, kind }| {
            // A token reaches a follow-up only by its id.
            let is_reachable = kind == TokenMessage::Original || source.is_some();
            let token = is_reachable.then(|| self.token(responder, kind));
            Verdict::Accepted {
                message: Whereabouts {
                    token,
                    is_private: source.map_or(message.is_private(), |source| source.private),
                    ..whereabouts(responder, source)
                },
                needs_names: !is_edit && self.needs_names(&message, responder.member),
            }
        });
        // A follow-up has no nonce, so one whose response was lost must not ping again.
        let may_have_landed = is_follow_up && matches!(sent, Err(ApiError::ResponseLost(_)));
        let pinged = message.pings() && (sent.is_ok() || may_have_landed);
        sending.finish(Report { pinged, ..verdict.into() }).await;
        sent.map(drop)
    }

    fn begin(&self, snapshot: Snapshot, pressed: Option<Whereabouts>) -> Sending<'_> {
        let attempt = self.service.with_outbox(|machine, now| machine.replying(snapshot, pressed, now));
        Sending::new(&self.service, attempt)
    }

    fn token(&self, responder: &Responder, message: TokenMessage) -> Token {
        let (secret, life_left) = responder.token();
        Token { secret, expires: self.service.uptime() + life_left, message }
    }
}

fn whereabouts(responder: &Responder, source: Option<Source>) -> Whereabouts {
    let is_private = source.is_some_and(|source| source.private);
    let address = source.map(|source| source.message);
    Whereabouts { address, is_private, in_channel: responder.installed && !is_private, token: None }
}

/// If Discord names an obstacle, the player is told of it, and the same content is not tried again.
fn verdict_on_reply(error: &ApiError) -> Verdict {
    match error.obstacle() {
        Some(_) if !error.thread_is_archived() => Verdict::Dropped,
        _ => error.into(),
    }
}
