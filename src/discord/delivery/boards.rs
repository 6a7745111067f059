//! Delivering boards: in order to each message, and by whichever route still works.

use std::time::Duration;

use reqwest::Method;
use tokio::time::{Instant, timeout_at};

use super::board_messages::{EditRoutes, SharedMessages};
use super::message::Message;
use super::responder::{RETRY_FOR, Responder, Source};
use crate::discord::bot::Bot;
use crate::discord::http::api::Call;
use crate::discord::http::retry::{ApiError, Attempts};
use crate::flow::{Board, ChannelId, Delivery, Ping};

/// Retiring an old board is only tidiness, so it does not wait long behind more pressing edits.
const TIDYING: Duration = Duration::from_secs(4);

impl Bot {
    pub async fn deliver_board(
        &self,
        responder: &mut Responder,
        board: &Board,
        delivery: Delivery,
        ping: Option<Ping>,
    ) -> Result<(), ApiError> {
        let (messages, message) = (self.boards.of(board), self.composer.board(board));
        // A puzzle is never written onto a public message, whatever button was forged there.
        let source = responder
            .source
            .filter(|source| delivery == Delivery::InPlace && (source.private || !message.private));
        let updated = match source {
            Some(source) => Some(self.update(responder, source, &messages, board, &message).await),
            None => None,
        };
        let (delivered, pinged) = match updated {
            Some(updated) if !updated.as_ref().is_err_and(ApiError::message_is_gone) => (updated, false),
            _ => {
                let pings = !responder.would_edit(&message);
                let message = message.pinging(ping.map(Ping::member).filter(|_| pings));
                (Box::pin(self.post(responder, &messages, board, &message)).await, pings)
            }
        };
        match (&delivered, ping.filter(|_| !pinged)) {
            (Ok(()), Some(ping)) => {
                let message = self.composer.ping(ping, &board.game);
                if let Err(error) = Box::pin(responder.post(&self.api, &message, false)).await {
                    tracing::warn!("a ping was not delivered: {error}");
                }
            }
            // The move is stored, so show it by the routes that were there before.
            (Err(error), _) if !error.dislikes_content() => Box::pin(self.redraw(board)).await,
            _ => {}
        }
        delivered
    }

    /// Brings a game's boards up to date, with no interaction to answer.
    pub async fn redraw(&self, board: &Board) {
        let (messages, message) = (self.boards.of(board), self.composer.board(board));
        let routes = {
            let mut messages = messages.lock().await;
            if !messages.advance(board) {
                return;
            }
            messages.keep_for(board);
            [messages.newest.clone(), messages.other.clone()]
        };
        for routes in routes.into_iter().flatten() {
            self.edit(&messages, &routes, board.game.place.channel, &message, Some(board)).await;
        }
    }

    /// Rewrites the pressed message, or just acknowledges the press if a later board has overtaken this one.
    async fn update(
        &self,
        responder: &mut Responder,
        source: Source,
        messages: &SharedMessages,
        board: &Board,
        message: &Message,
    ) -> Result<(), ApiError> {
        let mut attempts = Attempts::until(responder.deadline());
        let (routes, other) = loop {
            let Ok(mut turn) = timeout_at(responder.defer_at(), messages.lock()).await.map_err(drop) else {
                Box::pin(responder.defer(&self.api, false)).await?;
                let routes = EditRoutes::new(Some(source), responder.webhook(), true, responder.installed);
                messages.lock().await.pressed(routes);
                Box::pin(self.redraw(board)).await;
                return Ok(());
            };
            if !turn.advance(board) {
                drop(turn);
                return Box::pin(responder.defer(&self.api, false)).await;
            }
            let sent = self.api.attempt(&responder.update(message), responder.deadline()).await;
            match responder.note(&self.api, sent) {
                Ok(_) => {
                    let routes =
                        EditRoutes::new(Some(source), responder.webhook(), true, responder.installed);
                    let other = turn.pressed(routes.clone());
                    turn.keep_for(board);
                    break (routes, other);
                }
                Err(error) => {
                    drop(turn);
                    attempts.back_off(error).await?;
                }
            }
        };
        if let Some(other) = other {
            Box::pin(self.edit(messages, &other, board.game.place.channel, message, Some(board))).await;
        }
        self.remember(board, &routes).await;
        Ok(())
    }

    async fn post(
        &self,
        responder: &mut Responder,
        messages: &SharedMessages,
        board: &Board,
        message: &Message,
    ) -> Result<(), ApiError> {
        let posted = responder.post(&self.api, message, true).await?;
        let routes =
            EditRoutes::new(posted.source, responder.webhook(), posted.original, responder.installed);
        let (retired, outdated) = {
            let mut messages = messages.lock().await;
            let (retired, overtaken) = (messages.posted(routes.clone()), !messages.advance(board));
            messages.keep_for(board);
            (
                retired,
                overtaken || messages.newest.as_ref().is_some_and(|newest| routes.is_hidden_from(newest)),
            )
        };
        self.remember(board, &routes).await;
        if outdated && let Ok(Some(now)) = self.service.board(board.game.place.channel, board.game.id).await {
            self.redraw(&now).await;
        }
        for old in retired {
            let note = self.composer.replaced(&board.game);
            self.edit(messages, &old, board.game.place.channel, &note, None).await;
        }
        Ok(())
    }

    /// Stores the board's address, for when its token has expired or the bot has restarted.
    async fn remember(&self, board: &Board, routes: &EditRoutes) {
        let game = &board.game;
        if let Some(address) =
            routes.message.filter(|&address| routes.in_channel && game.address < Some(address))
        {
            // Without it, the board still changes by its token, or at the next touch.
            drop(Box::pin(self.service.place_board(game.place.channel, game.id, address)).await);
        }
    }

    /// Edits one message by its token, or failing that through its channel.
    ///
    /// If `message` is the `wanted` board, it is dropped once a later board overtakes it.
    async fn edit(
        &self,
        messages: &SharedMessages,
        routes: &EditRoutes,
        channel: ChannelId,
        message: &Message,
        wanted: Option<&Board>,
    ) {
        let mut failure = None;
        if let Some((webhook, follow_up)) =
            routes.webhook.as_ref().filter(|(webhook, _)| Instant::now() < webhook.expires())
        {
            let Err(error) = self.send_in_order(messages, wanted, &webhook.edit(*follow_up, message)).await
            else {
                return;
            };
            failure = Some(error);
        }
        let hopeless = failure
            .as_ref()
            .is_some_and(|error| error.message_is_gone() || matches!(error, ApiError::Limited(_)));
        if let Some(address) = routes.message.filter(|_| routes.in_channel && !hopeless) {
            let path = format!("/channels/{channel}/messages/{address}");
            let Err(error) =
                self.send_in_order(messages, wanted, &Call::as_bot(Method::PATCH, path).json(message)).await
            else {
                return;
            };
            failure = Some(error);
        }
        let Some(error) = failure else { return };
        tracing::debug!(%channel, "a board will change at its next touch: {error}");
        if error.is_out_of_reach() {
            messages.lock().await.give_up_on(routes.message);
        }
    }

    /// Sends `call`, unless `board` is given and a later one overtakes it first.
    async fn send_in_order(
        &self,
        messages: &SharedMessages,
        board: Option<&Board>,
        call: &Call,
    ) -> Result<(), ApiError> {
        let Some(board) = board else { return self.api.send(call, Instant::now() + TIDYING).await.map(drop) };
        let deadline = Instant::now() + RETRY_FOR;
        let mut attempts = Attempts::until(deadline);
        loop {
            self.api.wait_for_turn(call, deadline).await?;
            let mut turn = messages.lock().await;
            if !turn.advance(board) {
                return Ok(());
            }
            let Err(error) = self.api.attempt(call, deadline).await else { return Ok(()) };
            drop(turn);
            attempts.back_off(error).await?;
        }
    }
}
