//! Draining the service's outbox: each game's errand is tried until Discord takes it or refuses it for good.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::board_messages::{EditRoutes, SharedMessages};
use super::job::{FIRST_BACKOFF, Job, next_backoff};
use super::message::Message;
use super::messenger::{Messenger, one_try, store_failed, unless_refused};
use crate::discord::http::api::Call;
use crate::discord::http::retry::ApiError;
use crate::flow::{Board, ChannelId, Game, GameId, Ping};
use crate::service::{Errand, Outage};
use crate::sync::locked;

impl Messenger {
    /// Sees that a game's outbox entry is being worked on.
    pub fn pursue(self: &Arc<Self>, id: GameId, channel: ChannelId, board: Option<Board>) {
        match locked(&self.jobs).entry(id) {
            Entry::Occupied(job) => {
                job.get().note(board);
                job.get().changed.notify_one();
            }
            Entry::Vacant(vacancy) => {
                let job = Job { id, channel, announced: None.into(), changed: Notify::new() };
                job.note(board);
                self.tasks.spawn(Arc::clone(self).work(Arc::clone(vacancy.insert(job.into()))));
            }
        }
    }

    async fn work(self: Arc<Self>, job: Arc<Job>) {
        // Held throughout, so that the game's tokens are not swept away during a wait.
        let (mut messages, mut backoff) = (None, FIRST_BACKOFF);
        while let Some(errand) = self.next_errand(job.id) {
            let waiting = async {
                if self.service.clocks().is_held_by(Outage::Api) {
                    return sleep(FIRST_BACKOFF).await;
                }
                drop(timeout(backoff, job.changed.notified()).await);
                backoff = next_backoff(backoff);
            };
            let is_done = !self.service.clocks().is_held_by(Outage::Api)
                && Box::pin(self.run(&job, errand, &mut messages)).await;
            if !is_done && self.stopping.run_until_cancelled(waiting).await.is_none() {
                return;
            }
        }
    }

    /// With none left, the job is over.
    fn next_errand(&self, id: GameId) -> Option<Errand> {
        let mut jobs = locked(&self.jobs);
        let errand = self.service.outbox().errand(id);
        if errand.is_none() {
            jobs.remove(&id);
        }
        errand
    }

    /// One try. Says whether it got anywhere.
    async fn run(&self, job: &Job, errand: Errand, messages: &mut Option<SharedMessages>) -> bool {
        let board = match self.current(job).await {
            Ok(Some(board)) if !board.thinking => board,
            Ok(None) => {
                self.service.outbox().discard(job.id);
                return true;
            }
            // The end of a pause is announced, and the store may recover.
            Ok(Some(_)) | Err(_) => return false,
        };
        let messages = messages.get_or_insert_with(|| self.boards.of(&board));
        let (newest, other) = {
            let messages = messages.lock().await;
            (messages.newest.clone(), messages.other.clone())
        };
        let tried = match (errand, newest) {
            (Errand::Ping(ping), _) => self.post_ping(&board, ping).await,
            (Errand::Show { may_post: true, ping }, None) if board.game.address.is_none() => {
                self.post_board(&board, ping, messages).await
            }
            (Errand::Show { .. }, newest) => self.show(job, board, messages, newest, other).await,
        };
        tried.inspect_err(|error| tracing::debug!("game {} is not shown yet: {error}", job.id)).is_ok()
    }

    /// The board as it stands, so that the deadline on it is right however long it has waited.
    async fn current(&self, job: &Job) -> Result<Option<Board>, ApiError> {
        let found = self.service.board(job.channel, job.id).await.map_err(store_failed)?;
        Ok(found.or_else(|| locked(&job.announced).clone()))
    }

    async fn show(
        &self,
        job: &Job,
        mut board: Board,
        messages: &SharedMessages,
        newest: Option<EditRoutes>,
        other: Option<EditRoutes>,
    ) -> Result<(), ApiError> {
        if let Some(routes) = &newest {
            match self.edit(job, &mut board, messages, routes).await {
                Err(error) if routes.may_work_after(&error) => return Err(error),
                edited => drop(unless_refused(edited)),
            }
        }
        self.service.note_shown(&board).await;
        if let Some(routes) = &other {
            // A second copy is a courtesy, and gets one try.
            drop(self.edit(job, &mut board, messages, routes).await);
        }
        Ok(())
    }

    /// One try at one message, by the best route that it has. After a wait, `board` is read again.
    async fn edit(
        &self,
        job: &Job,
        board: &mut Board,
        messages: &SharedMessages,
        routes: &EditRoutes,
    ) -> Result<(), ApiError> {
        // A game that has become private may have no other board yet than its old public one.
        if board.game.is_private() && routes.is_known_public() {
            return Ok(());
        }
        if routes.is_limited() {
            return Err(ApiError::Postponed("its message is rate limited"));
        }
        let sent = if let Some(edit) = routes.token_edit() {
            self.send_in_order(board, messages, routes, edit).await
        } else if let Some(edit) = routes.channel_edit(job.channel) {
            self.take_turn().await?;
            if let Some(current) = self.current(job).await? {
                *board = current;
            }
            self.send_in_order(board, messages, routes, edit).await
        } else {
            return Ok(());
        };
        if let Err(error) = &sent {
            messages.lock().await.note_failure(routes, error);
        }
        sent
    }

    /// Sends a board, unless a later one has overtaken it.
    async fn send_in_order(
        &self,
        board: &Board,
        messages: &SharedMessages,
        routes: &EditRoutes,
        edit: impl Fn(&Message) -> Call,
    ) -> Result<(), ApiError> {
        let mut turn = messages.lock().await;
        if !turn.is_in_use(routes) {
            // The next try goes to the new one.
            return Err(ApiError::Postponed("its board was posted again"));
        }
        if turn.advance(board) {
            turn.keep_for(board);
            self.api.attempt(&edit(&self.composer.board(board)), &one_try()).await?;
        }
        Ok(())
    }

    /// The next errand edits what this posts, since a repeated nonce gives back the first try's content.
    async fn post_board(
        &self,
        board: &Board,
        ping: Option<Ping>,
        messages: &SharedMessages,
    ) -> Result<(), ApiError> {
        let game = &board.game;
        let message =
            self.composer.board(board).pinging(ping.map(|ping| ping.members(game)).unwrap_or_default());
        let posted = unless_refused(self.post_once(game.place.channel, &message, game.id.to_string()).await)?;
        // Ahead of the address: a restart in between repeats this post, which its nonce makes harmless.
        if let Some(ping) = ping {
            self.service.note_pinged(game.id, ping).await;
        }
        match posted.flatten() {
            Some(address) => {
                let routes = EditRoutes::by_channel(address);
                let retired = messages.lock().await.posted(routes.clone(), game.audience());
                self.remember(game, &routes).await;
                for old in retired {
                    self.retire(game, &old).await;
                }
            }
            None => self.service.note_shown(board).await,
        }
        Ok(())
    }

    async fn post_ping(&self, board: &Board, ping: Ping) -> Result<(), ApiError> {
        let game = &board.game;
        // A board has an address only where the bot itself is in the channel.
        if game.address.is_some() && ping.still_matters(game) {
            let message = self.composer.ping(ping, game);
            unless_refused(self.post_once(game.place.channel, &message, nonce(ping, game)).await)?;
        }
        self.service.note_pinged(game.id, ping).await;
        Ok(())
    }
}

/// The same for every try in one turn, whatever else changes in the game meanwhile.
fn nonce(ping: Ping, game: &Game) -> String {
    let turn = (game.id, game.round(), game.moves_made());
    BuildHasherDefault::<DefaultHasher>::new().hash_one((ping, turn)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::delivery::board_messages::tests::board;
    use crate::testing::{ANN, BOB};

    #[test]
    fn an_erased_game_is_shown_by_the_latest_whole_board_that_was_announced() {
        let game = board(0).game;
        let job =
            Job { id: game.id, channel: game.place.channel, announced: None.into(), changed: Notify::new() };
        for announced in [Some(board(5)), Some(board(4)), None, Some(Board { thinking: true, ..board(6) })] {
            job.note(announced);
            assert_eq!(*locked(&job.announced), Some(board(5)));
        }
    }

    #[test]
    fn a_ping_keeps_its_nonce_through_a_change_that_is_no_new_turn() {
        let of = |ping, revision| nonce(ping, &board(revision).game);
        assert_eq!(of(Ping::Turn(ANN), 1), of(Ping::Turn(ANN), 2));
        assert_ne!(of(Ping::Turn(ANN), 1), of(Ping::Turn(BOB), 1));
        assert_ne!(of(Ping::Turn(ANN), 1), of(Ping::Accepted(ANN), 1));
    }
}
