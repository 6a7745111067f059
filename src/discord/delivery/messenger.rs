//! What it takes to put games and cards in front of their players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::board_messages::{Boards, EditRoutes};
use super::compose::Composer;
use super::job::Job;
use super::message::{Message, NewMessage};
use super::responder::created;
use crate::discord::http::api::{Api, Call};
use crate::discord::http::retry::{ApiError, Attempts};
use crate::flow::{BoardAddress, CardId, ChannelId, Failure, Game, GameId};
use crate::service::Service;

/// How long one try may wait for a connection or a turn.
const ONE_TRY: Duration = Duration::from_mins(1);

pub struct Messenger {
    pub(super) api: Arc<Api>,
    pub(super) service: Arc<Service>,
    pub composer: Composer,
    pub boards: Boards,
    /// The games whose outbox entries are being worked on.
    pub(super) jobs: Mutex<HashMap<GameId, Arc<Job>>>,
    /// Likewise the cards, each with whether it has changed since its job last looked.
    pub(super) card_jobs: Mutex<HashMap<CardId, bool>>,
    /// Those who wait to use the bot's own token take turns in order.
    queue: tokio::sync::Mutex<()>,
    pub(super) tasks: TaskTracker,
    /// Ends every wait at a shutdown. What was waiting is stored.
    pub stopping: CancellationToken,
}

#[derive(Serialize)]
struct Post<'a> {
    #[serde(flatten)]
    message: NewMessage<'a>,
    nonce: String,
    enforce_nonce: bool,
}

impl Messenger {
    pub fn new(api: Arc<Api>, service: Arc<Service>, composer: Composer, tasks: TaskTracker) -> Self {
        let (boards, jobs, card_jobs, queue, stopping) = Default::default();
        Self { api, service, composer, boards, jobs, card_jobs, queue, tasks, stopping }
    }

    /// Stores the board's address, for when its token has expired or the bot has restarted.
    pub(super) async fn remember(&self, game: &Game, routes: &EditRoutes) {
        if let Some(address) =
            routes.message.filter(|&address| routes.in_channel && game.address < Some(address))
        {
            // Without it, the board still changes by its token, or at the next touch.
            drop(Box::pin(self.service.place_board(game.place.channel, game.id, address)).await);
        }
    }

    /// For some minutes, Discord makes one message of all the posts with the same `nonce`.
    pub(super) async fn post_once(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: String,
    ) -> Result<Option<BoardAddress>, ApiError> {
        let post = Post { message: message.as_new(), nonce, enforce_nonce: true };
        let call = Call::as_bot(Method::POST, format!("/channels/{channel}/messages")).json(&post);
        self.take_turn().await?;
        let sent = self.api.attempt(&call, &one_try()).await;
        if let Err(ApiError::Limited(wait)) = sent {
            self.stopping.run_until_cancelled(sleep(wait)).await;
        }
        Ok(created(&sent?).map(|source| source.message))
    }

    pub(super) async fn take_turn(&self) -> Result<(), ApiError> {
        let turn = async {
            let _first_in_line = self.queue.lock().await;
            self.api.wait_for_turn(Instant::now() + ONE_TRY).await
        };
        self.stopping.run_until_cancelled(turn).await.unwrap_or(Err(ApiError::Late))
    }
}

pub(super) fn one_try() -> Attempts {
    Attempts::until(Instant::now() + ONE_TRY)
}

pub(super) fn store_failed(_: Failure) -> ApiError {
    ApiError::Postponed("the store failed")
}

/// A refusal is final, and so ends an errand as a success does.
pub(super) fn unless_refused<T>(sent: Result<T, ApiError>) -> Result<Option<T>, ApiError> {
    match sent {
        Err(error) if !error.is_passing() => {
            tracing::debug!("a message was refused for good: {error}");
            Ok(None)
        }
        sent => sent.map(Some),
    }
}
