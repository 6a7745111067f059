//! Getting messages in front of players: answers to interactions, and whatever the delivery machine asks for.
//!
//! This file sends the machine's requests. Each gets one try, and the machine decides what follows.

pub mod message;
mod replies;
pub mod responder;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;
use std::time::Duration;

use reqwest::{Method, StatusCode};
use tokio::time::Instant;
use tracing::Instrument;

use self::message::Outgoing;
use self::responder::{Webhook, created};
use super::Bot;
use super::http::{ApiError, Call, Exchange};
use crate::delivery::{Duty, Errand, Fate, Notice, Parcel, Whereabouts};
use crate::game::{Board, Fault, Languages, MemberId, Obstacle};
use crate::registry::Drawing;

/// How long a request may wait for a free connection.
const PATIENCE: Duration = Duration::from_mins(1);

impl Bot {
    /// Runs for as long as it is polled.
    pub async fn drive(self: Arc<Self>) {
        loop {
            let duty = self.registry.next_duty().await;
            self.tasks.spawn(Arc::clone(&self).carry_out(duty).in_current_span());
        }
    }

    async fn carry_out(self: Arc<Self>, duty: Duty) {
        let Some((sending, drawing)) = self.registry.take_up(duty).await else { return };
        let Some((call, message)) = self.call_for(&sending.parcel, &drawing) else {
            return sending.finish(Fate::Dropped, None).await;
        };
        let Exchange { result, allowance } = self.api.attempt(&call, Instant::now() + PATIENCE).await;
        let Parcel { subject, errand, to, .. } = &sending.parcel;
        let fate = match result.map(|body| created(&body)) {
            // The response was cut off before it named the message. Another try finds that by its nonce.
            Ok(None) if *errand == Errand::Post => Fate::Failed,
            Ok(named) => Fate::Accepted {
                message: named
                    .map_or_else(|| to.clone(), |named| named.whereabouts(to.in_channel, to.token.clone())),
                pinged: message.as_ref().is_some_and(Outgoing::pings),
                needs_names: message.is_some_and(|message| self.needs_names(&message, None)),
            },
            Err(error) => {
                tracing::debug!("{subject:?} is not shown yet: {error}");
                Fate::from(&error)
            }
        };
        sending.finish(fate, allowance).await;
    }

    /// The call for a parcel, and the new message that it makes. `None` if it should not be sent after all.
    fn call_for(&self, parcel: &Parcel, drawing: &Drawing) -> Option<(Call, Option<Outgoing>)> {
        let Whereabouts { address, is_private, ref token, .. } = parcel.to;
        let webhook = token.as_ref().map(|token| Webhook::new(self.app.id, &token.secret));
        let path = format!("/channels/{}/messages", parcel.channel);
        let post = |message: Outgoing, nonce: String| {
            if let Some(webhook) = &webhook {
                return Some((webhook.follow_up(&message), Some(message)));
            }
            // For some minutes, Discord makes one message of all the posts that have the same nonce.
            let mut body = message.as_new();
            (body.fields["nonce"], body.fields["enforce_nonce"]) = (nonce.into(), true.into());
            Some((Call::as_bot(Method::POST, path.clone()).json(&body), Some(message)))
        };
        let reach = |method| match webhook.as_ref().zip(token.as_ref()) {
            Some((webhook, token)) => {
                Some(webhook.on_message(method, address.filter(|_| token.is_follow_up)))
            }
            None => Some(Call::as_bot(method, format!("{path}/{}", address?))),
        };
        let edit = |message: Outgoing| Some((reach(Method::PATCH)?.json(&message.as_edit()), None));
        match parcel.errand {
            // A game that has become private may have no other board yet than its old public one.
            Errand::Edit | Errand::Post if drawing.is_private() && !is_private => None,
            Errand::Post => post(self.compose(drawing, parcel.notice()), nonce((parcel.subject, address))),
            Errand::Notify(notice) => {
                let board = address.filter(|_| !is_private);
                post(self.compose_notice(notice, drawing, board)?, ping_nonce(notice, drawing))
            }
            Errand::Tell(obstacle) => {
                let languages = Languages { member: token.as_ref()?.language, server: None };
                post(self.compose_plain(&Err(Fault::EventPaused(obstacle).into()), languages), String::new())
            }
            Errand::Edit => edit(self.compose(drawing, None)),
            Errand::Retire => edit(self.compose_replaced(drawing)),
            Errand::Delete => Some((reach(Method::DELETE)?, None)),
            Errand::React(emoji) => {
                let path = format!("{path}/{}/reactions/{emoji}/@me", address?);
                Some((Call::as_bot(Method::PUT, path), None))
            }
        }
    }

    /// Whether a new message names someone whom only an edit can introduce to a client that has not cached them.
    /// The bot, and the member who asked for the message, come with it.
    fn needs_names(&self, message: &Outgoing, asker: Option<MemberId>) -> bool {
        message.unresolved().any(|member| member != self.app.user && Some(member) != asker)
    }
}

impl From<&ApiError> for Fate {
    fn from(error: &ApiError) -> Self {
        let obstacle = error.obstacle().unwrap_or(Obstacle::Other);
        match *error {
            _ if error.message_is_gone() => Self::Gone,
            ApiError::Refused { status: StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE, .. } => {
                Self::Refused(obstacle)
            }
            ApiError::Refused { .. } => Self::Forbidden(obstacle),
            ApiError::Limited(wait) => Self::Limited(wait),
            ApiError::LimitedEverywhere(wait) => Self::LimitedEverywhere(wait),
            _ => Self::Failed,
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

fn nonce(key: impl Hash) -> String {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key).to_string()
}
