//! What it takes to put a game in front of its players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::board_messages::{Boards, EditRoutes};
use super::compose::Composer;
use super::outbox::Job;
use crate::discord::http::api::Api;
use crate::flow::{Game, GameId};
use crate::service::Service;

pub struct Messenger {
    pub(super) api: Arc<Api>,
    pub(super) service: Arc<Service>,
    pub composer: Composer,
    pub boards: Boards,
    /// The games whose outbox entries are being worked on.
    pub(super) jobs: Mutex<HashMap<GameId, Arc<Job>>>,
    /// Those who wait to use the bot's own token take turns in order.
    pub(super) queue: tokio::sync::Mutex<()>,
    pub(super) tasks: TaskTracker,
    /// Ends every wait at a shutdown. What was waiting is stored.
    pub stopping: CancellationToken,
}

impl Messenger {
    pub fn new(api: Arc<Api>, service: Arc<Service>, composer: Composer, tasks: TaskTracker) -> Self {
        let (boards, jobs, queue, stopping) = Default::default();
        Self { api, service, composer, boards, jobs, queue, tasks, stopping }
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
}
