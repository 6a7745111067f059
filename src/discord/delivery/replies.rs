//! A board as the answer to an interaction. Whatever this cannot deliver is left to the outbox.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::board_messages::{EditRoutes, SharedMessages};
use super::message::Message;
use super::messenger::Messenger;
use super::responder::{Responder, Source};
use crate::discord::http::retry::{ApiError, Attempts};
use crate::flow::{Board, Delivery, Game, Ping};

/// Retiring an old board is only tidiness, so it does not wait long behind more pressing edits.
const TIDYING: Duration = Duration::from_secs(4);

/// What an answer that Discord has accepted leaves to be done.
#[derive(Default)]
struct Accepted {
    /// The message that now shows the board.
    routes: Option<EditRoutes>,
    /// Whether the board that the players watch shows it.
    shown: bool,
    /// Whether no message needs another edit.
    complete: bool,
    pinged: bool,
    retired: Vec<EditRoutes>,
}

impl Messenger {
    pub async fn reply_with_board(
        &self,
        responder: &mut Responder,
        board: &Board,
        delivery: Delivery,
        ping: Option<Ping>,
    ) -> Result<(), ApiError> {
        let (game, outbox) = (&board.game, self.service.outbox());
        let is_follow_up = delivery == Delivery::Post && responder.would_follow_up();
        let accepted = match self.answer(responder, board, delivery, ping).await {
            Ok(accepted) => accepted,
            Err(error) => {
                if error.obstacle().is_some() {
                    self.service.note_shown(board).await;
                }
                if let (true, ApiError::ResponseLost(_), Some(ping)) = (is_follow_up, &error, ping) {
                    self.service.note_pinged(game.id, ping).await;
                }
                outbox.note_reply_over(board, ping);
                return Err(error);
            }
        };
        if let Some(routes) = &accepted.routes {
            self.remember(game, routes).await;
        }
        if accepted.shown {
            self.service.note_shown(board).await;
        }
        let unsent = match ping {
            Some(ping) if accepted.pinged || Box::pin(self.follow_up(responder, game, ping)).await => {
                self.service.note_pinged(game.id, ping).await;
                None
            }
            unsent => unsent,
        };
        outbox.note_reply_over(board, unsent);
        if !accepted.complete {
            outbox.redraw(board.clone());
        }
        for old in accepted.retired {
            Box::pin(self.retire(game, &old)).await;
        }
        Ok(())
    }

    async fn answer(
        &self,
        responder: &mut Responder,
        board: &Board,
        delivery: Delivery,
        ping: Option<Ping>,
    ) -> Result<Accepted, ApiError> {
        let (messages, message) = (self.boards.of(board), self.composer.board(board));
        // A private game is never written onto a public message, whatever button was forged there.
        let source = responder.source.filter(|source| source.private || !message.private);
        if let (Delivery::InPlace, Some(source)) = (delivery, source) {
            match self.update(responder, source, &messages, board, &message).await {
                Err(error) if error.message_is_gone() => {}
                updated => return updated,
            }
        }
        Box::pin(self.post(responder, &messages, board, message, ping)).await
    }

    /// Rewrites the pressed message, or just acknowledges the press if that must wait or has been overtaken.
    async fn update(
        &self,
        responder: &mut Responder,
        source: Source,
        messages: &SharedMessages,
        board: &Board,
        message: &Message,
    ) -> Result<Accepted, ApiError> {
        let routes = EditRoutes::new(Some(source), responder.webhook(), true, responder.installed);
        let mut attempts = Attempts::until(responder.deadline());
        loop {
            let turn = timeout_at(responder.defer_at(), messages.lock()).await.ok();
            let Some(mut turn) = turn.and_then(|mut turn| turn.advance(board).then_some(turn)) else {
                Box::pin(responder.defer(&self.api, false)).await?;
                messages.lock().await.pressed(routes);
                return Ok(Accepted::default());
            };
            let sent = self.api.attempt(&responder.update(message), &attempts).await;
            match responder.note(&self.api, sent) {
                Ok(_) => {
                    let other = turn.pressed(routes.clone());
                    turn.keep_for(board);
                    return Ok(Accepted {
                        routes: Some(routes),
                        shown: other.is_none(),
                        complete: other.is_none(),
                        ..Accepted::default()
                    });
                }
                Err(error) => {
                    drop(turn);
                    attempts.back_off(error).await?;
                }
            }
        }
    }

    async fn post(
        &self,
        responder: &mut Responder,
        messages: &SharedMessages,
        board: &Board,
        message: Message,
        ping: Option<Ping>,
    ) -> Result<Accepted, ApiError> {
        let pinged = !responder.would_edit(&message);
        let message = message
            .pinging(ping.filter(|_| pinged).map(|ping| ping.members(&board.game)).unwrap_or_default());
        let posted = responder.post(&self.api, &message, true).await?;
        let routes =
            EditRoutes::new(posted.source, responder.webhook(), posted.original, responder.installed);

        let mut messages = messages.lock().await;
        let (retired, in_date) =
            (messages.posted(routes.clone(), board.game.audience()), messages.advance(board));
        messages.keep_for(board);
        let shown = in_date && !messages.newest.as_ref().is_some_and(|newest| routes.is_hidden_from(newest));
        Ok(Accepted {
            routes: Some(routes),
            shown,
            complete: shown && !self.needs_names(responder, &message),
            pinged,
            retired,
        })
    }

    /// Whether a new message names someone whom only an edit can introduce to a client that has not cached them.
    /// Its author and the member who asked for it come with it.
    pub(super) fn needs_names(&self, responder: &Responder, message: &Message) -> bool {
        message.unresolved().any(|member| member != self.composer.app && Some(member) != responder.member)
    }

    /// Says whether the ping is done with. One whose response was lost is, since it may have arrived.
    async fn follow_up(&self, responder: &mut Responder, game: &Game, ping: Ping) -> bool {
        let sent = responder.post(&self.api, &self.composer.ping(ping, game), false).await;
        let Err(error) = sent else { return true };
        tracing::debug!("a ping was not delivered as a follow-up: {error}");
        matches!(error, ApiError::ResponseLost(_) | ApiError::Refused { .. })
    }

    /// Shrinks a board that a newer one has taken over from.
    pub(super) async fn retire(&self, game: &Game, old: &EditRoutes) {
        let note = self.composer.replaced(game);
        let by_token = old.token_edit().map(|edit| edit(&note));
        for call in by_token.into_iter().chain(old.channel_edit(game.place.channel).map(|edit| edit(&note))) {
            match self.api.send(&call, Instant::now() + TIDYING).await {
                Err(error) if !error.message_is_gone() && !matches!(error, ApiError::Limited(_)) => {}
                _ => return,
            }
        }
    }
}
