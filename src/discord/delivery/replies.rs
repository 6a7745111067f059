//! The answer to an interaction. For a board or a card, the delivery machine does whatever the answer leaves undone.

use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout};

use super::responder::{Responder, Source};
use crate::commands::Reply;
use crate::delivery::{Fate, InteractionToken, Whereabouts};
use crate::discord::Bot;
use crate::discord::http::{ApiError, Call, Exchange};
use crate::features::Outcome;
use crate::game::{Audience, Delivery, Grade, Gradebook, Hint, MemberId, ServerId};
use crate::registry::Drawing;

/// A larger file could take longer to upload than a first answer may.
const SLOW_UPLOAD: usize = 256 * 1_024;
/// All downloads together ask for a name at most this often, which leaves most of Discord's global limit of 50
/// requests a second to boards and cards.
const PACE: Duration = Duration::from_millis(50);
/// After this long, the file goes out with the names that it has.
const PATIENCE: Duration = Duration::from_mins(3);

impl Bot {
    pub async fn reply_with(
        &self,
        responder: &mut Responder,
        drawing: &Drawing,
        delivery: Delivery,
    ) -> Result<(), ApiError> {
        // A private game is never written onto a public message, whatever button was forged there.
        let source = responder.source.filter(|source| source.private || !drawing.is_private());
        if let (Delivery::InPlace, Some(source)) = (delivery, source) {
            match self.reply_in_place(responder, drawing, source).await {
                Err(error) if error.message_is_gone() => {}
                updated => return updated,
            }
        }
        self.reply_anew(responder, drawing).await
    }

    /// Any answer that is neither a board nor a card, and so is sent once and never kept up to date.
    pub async fn reply_with_screen(
        &self,
        responder: &mut Responder,
        outcome: &Outcome,
    ) -> Result<(), ApiError> {
        let composing = self.compose_whole(outcome, responder.languages, responder.files);
        let message = responder.or_defer(&self.api, Audience::of(outcome), composing).await;
        let turns_page = matches!(
            outcome,
            Ok(Reply::Results(_) | Reply::Leaderboard(..) | Reply::Hint(Hint { grade: Grade::Move, .. }))
        ) && responder.source.is_some_and(|source| source.private || !message.is_private());
        if turns_page {
            return responder.rewrite(&self.api, &message).await;
        }
        if message.file.as_ref().is_some_and(|file| file.bytes.len() > SLOW_UPLOAD) {
            responder.defer(&self.api, message.audience).await?;
        }
        let needs_names = responder.is_unanswered() && self.needs_names(&message, responder.member);
        match responder.post(&self.api, &message).await {
            Err(error) if error.obstacle().is_some() && message.file.is_some() => {
                self.reply_plainly(responder, outcome).await
            }
            Ok(_) if needs_names => {
                // This edit only sends the names along. The message has been delivered even if it fails.
                drop(responder.rewrite(&self.api, &message).await);
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(error) => {
                if let Ok(Reply::Share(share)) = outcome {
                    // If this fails too, the store has logged why.
                    drop(self.registry.withdraw_share(share).await);
                }
                Err(error)
            }
        }
    }

    /// A new message with no file.
    pub async fn reply_plainly(&self, responder: &mut Responder, outcome: &Outcome) -> Result<(), ApiError> {
        let message = self.compose_plain(outcome, responder.languages);
        responder.post(&self.api, &message).await.map(drop)
    }

    /// Fills in the names that the members have in the server. They go into the file and are not kept, and
    /// one that cannot be had stays blank.
    pub async fn add_names(&self, responder: &mut Responder, gradebook: &mut Gradebook, server: ServerId) {
        if !responder.files {
            return;
        }
        // The file is a message of its own, so Discord should show that one is coming.
        responder.source = None;
        let fetch_all = async {
            for row in gradebook.rows.iter_mut().take(Gradebook::MOST_NAMES) {
                row.name = self.fetch_name(server, row.member).await?;
            }
            Ok::<(), ApiError>(())
        };
        if let Err(error) = responder
            .or_defer(&self.api, Audience::Caller, timeout(PATIENCE, fetch_all))
            .await
            .unwrap_or(Err(ApiError::Late))
        {
            tracing::warn!("a download goes out without some of its names: {error}");
        }
    }

    /// `None` if the member has left the server.
    async fn fetch_name(&self, server: ServerId, member: MemberId) -> Result<Option<String>, ApiError> {
        let call = Call::as_bot(Method::GET, format!("/guilds/{server}/members/{member}"));
        let turn = self.name_requests.lock().await;
        sleep(PACE).await;
        drop(turn);
        let Exchange { result, allowance } = self.api.send(&call, Instant::now() + PATIENCE).await;
        if let Some(spent) = allowance.filter(|allowance| allowance.remaining == 0) {
            sleep(spent.resets_in).await;
        }
        match result {
            Err(ApiError::Refused { status: StatusCode::NOT_FOUND, .. }) => Ok(None),
            body => Ok(serde_json::from_slice(&body?).ok().as_ref().and_then(shown_name)),
        }
    }

    async fn reply_in_place(
        &self,
        responder: &mut Responder,
        drawing: &Drawing,
        source: Source,
    ) -> Result<(), ApiError> {
        let sending = self.registry.begin_reply(drawing, Some(source.whereabouts(responder.installed, None)));
        let sent = responder.rewrite(&self.api, &self.compose(drawing, None)).await;
        let fate = sent.as_ref().map_or_else(fate_of_reply, |()| Fate::Accepted {
            message: source.whereabouts(responder.installed, Some(self.token(responder, false))),
            pinged: false,
            needs_names: false,
        });
        sending.finish(fate, None).await;
        sent
    }

    async fn reply_anew(&self, responder: &mut Responder, drawing: &Drawing) -> Result<(), ApiError> {
        let sending = self.registry.begin_reply(drawing, None);
        // Filling in a deferred answer is an edit, which notifies nobody.
        let is_edit = responder.would_edit(drawing.audience());
        let is_follow_up = !is_edit && !responder.is_unanswered();
        let message = self.compose(drawing, sending.parcel.notice().filter(|_| !is_edit));
        let sent = responder.post(&self.api, &message).await;
        let fate = sent.as_ref().map_or_else(fate_of_reply, |&source| {
            let is_private = source.map_or(message.is_private(), |source| source.private);
            let posted = Whereabouts {
                address: source.map(|source| source.message),
                is_private,
                in_channel: responder.installed && !is_private,
                // A token reaches a follow-up only by its id.
                token: (!is_follow_up || source.is_some()).then(|| self.token(responder, is_follow_up)),
            };
            let needs_names = !is_edit && self.needs_names(&message, responder.member);
            Fate::Accepted { message: posted, pinged: message.pings(), needs_names }
        });
        sending.finish(fate, None).await;
        sent.map(drop)
    }

    fn token(&self, responder: &Responder, is_follow_up: bool) -> InteractionToken {
        let ((secret, life_left), now) = (responder.token(), self.registry.uptime());
        let language = responder.languages.member;
        InteractionToken { secret, limited_until: now, expires: now + life_left, is_follow_up, language }
    }
}

/// The name that a member goes by in a server.
fn shown_name(member: &Value) -> Option<String> {
    let names = ["/nick", "/user/global_name", "/user/username"];
    names.into_iter().find_map(|name| member.pointer(name)?.as_str()).map(String::from)
}

/// If Discord names an obstacle, the player is told of it, and the same content is not tried again.
fn fate_of_reply(error: &ApiError) -> Fate {
    error.obstacle().map_or_else(|| error.into(), Fate::Refused)
}
