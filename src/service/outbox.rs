//! What players have yet to be shown. It mirrors the store's `outbox`, which outlives the process.
//!
//! An entry is stored with its change, and the reply to the request has the first try at it. Whatever
//! that leaves is announced to the adapter, which keeps trying. Finished entries are deleted in batches.

use std::collections::HashMap;
use std::mem;
use std::sync::Mutex;

use tokio::sync::{Notify, mpsc};

use super::Service;
use super::upkeep::SWEEP_EVERY;
use crate::background::FairQueue;
use crate::flow::{Board, CardId, ChannelId, Failure, GameId, Origin, Pending, Ping, Revision};
use crate::sync::locked;

/// A reply has given up long before this many sweeps, unless it has panicked.
const REPLY_SWEEPS: u8 = 4;

/// Boards that no reply is going to show. There are never more waiting than a few for each game.
pub type Notices = mpsc::UnboundedReceiver<Board>;

pub struct Outbox {
    state: Mutex<State>,
    notices: mpsc::UnboundedSender<Board>,
    /// A second ping is worse than a second edit, so one that was sent is deleted without delay.
    pub(super) ping_sent: Notify,
    /// Cards that may have changed since they were shown. The store knows for sure.
    pub cards: FairQueue<CardId>,
}

#[derive(Default)]
struct State {
    entries: HashMap<GameId, Entry>,
    /// Finished, but still in the store.
    finished: Vec<(GameId, Revision)>,
}

struct Entry {
    channel: ChannelId,
    revision: Revision,
    board: BoardState,
    ping: PingState,
    may_post: bool,
    /// How many sweeps have found it waiting for a reply.
    sweeps: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardState {
    /// A reply is on its way with it. If `paused`, that holds back a move which is announced later.
    WithReply {
        paused: bool,
    },
    Owed,
    Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PingState {
    None,
    WithReply(Ping),
    Owed(Ping),
}

/// What the adapter should do next for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Edit its board, or if it has none and `may_post`, post one.
    Show {
        may_post: bool,
        ping: Option<Ping>,
    },
    Ping(Ping),
}

impl Entry {
    fn owed(Pending { channel, revision, may_post, ping, .. }: Pending) -> Self {
        let ping = ping.map_or(PingState::None, PingState::Owed);
        Self { channel, revision, board: BoardState::Owed, ping, may_post, sweeps: 0 }
    }

    fn errand(&self) -> Option<Errand> {
        let ping = self.ping.owed();
        match self.board {
            BoardState::WithReply { .. } => None,
            BoardState::Owed => Some(Errand::Show { may_post: self.may_post, ping }),
            BoardState::Shown => ping.map(Errand::Ping),
        }
    }
}

impl PingState {
    const fn owed(self) -> Option<Ping> {
        if let Self::Owed(ping) = self { Some(ping) } else { None }
    }

    const fn unsent(self) -> Option<Ping> {
        if let Self::WithReply(ping) | Self::Owed(ping) = self { Some(ping) } else { None }
    }
}

impl Outbox {
    pub(super) fn new() -> (Self, Notices) {
        let (notices, receiver) = mpsc::unbounded_channel();
        (
            Self { state: Mutex::default(), notices, ping_sent: Notify::new(), cards: FairQueue::default() },
            receiver,
        )
    }

    pub fn errand(&self, id: GameId) -> Option<Errand> {
        locked(&self.state).entries.get(&id)?.errand()
    }

    /// Every game with an entry, oldest first.
    pub fn backlog(&self) -> Vec<(GameId, ChannelId)> {
        let mut games: Vec<_> =
            locked(&self.state).entries.iter().map(|(&id, entry)| (id, entry.channel)).collect();
        games.sort_unstable();
        games
    }

    /// Asks for a board to be drawn again. A restart forgets this.
    pub fn redraw(&self, board: Board) {
        let (channel, revision) = (board.game.place.channel, board.game.revision);
        let fresh =
            Entry::owed(Pending { game: board.game.id, channel, revision, may_post: false, ping: None });
        match locked(&self.state).entries.entry(board.game.id).or_insert(fresh) {
            Entry { board: BoardState::WithReply { .. }, .. } => return,
            entry => (entry.board, entry.revision) = (BoardState::Owed, entry.revision.max(revision)),
        }
        self.announce(board);
    }

    pub(super) fn note_pinged(&self, id: GameId, ping: Ping) {
        self.update(id, |entry| {
            if entry.ping.unsent() == Some(ping) {
                entry.ping = PingState::None;
            }
        });
        self.ping_sent.notify_one();
    }

    /// The game is no longer stored.
    pub fn discard(&self, id: GameId) {
        self.update(id, |entry| (entry.board, entry.ping) = (BoardState::Shown, PingState::None));
    }

    /// A reply with this board has had its try, and `unsent` is the ping that it could not deliver.
    pub fn note_reply_over(&self, board: &Board, unsent: Option<Ping>) {
        let mut is_left = false;
        self.update(board.game.id, |entry| {
            if let Some(ping) = unsent.filter(|&ping| entry.ping == PingState::WithReply(ping)) {
                entry.ping = PingState::Owed(ping);
            }
            let is_paused = entry.board == BoardState::WithReply { paused: true };
            if matches!(entry.board, BoardState::WithReply { .. }) && board.game.revision >= entry.revision {
                entry.board = BoardState::Owed;
            }
            is_left = !is_paused && entry.errand().is_some();
        });
        if is_left {
            self.announce(board.clone());
        }
    }

    /// A change takes the place of the one before it, but leaves a ping that still matters to its sender.
    pub(super) fn add(&self, pending: Pending, board: &Board, origin: Origin) {
        let mut entry = Entry::owed(pending);
        if origin != Origin::Unprompted {
            entry.board = BoardState::WithReply { paused: board.thinking };
            entry.ping = pending.ping.map_or(PingState::None, PingState::WithReply);
        }
        let mut state = locked(&self.state);
        if let Some(earlier) = state.entries.get(&pending.game) {
            entry.may_post |= earlier.may_post;
            let outlasts = |ping: Ping| ping.outlasts(&board.game, origin.member());
            if pending.ping.is_none() && earlier.ping.unsent().is_some_and(outlasts) {
                entry.ping = earlier.ping;
            }
        }
        state.entries.insert(pending.game, entry);
        drop(state);
        if origin == Origin::Unprompted {
            self.announce(board.clone());
        }
    }

    /// An entry that an earlier run left, which the adapter finds in the [backlog](Self::backlog).
    pub(super) fn restore(&self, pending: Pending) {
        locked(&self.state).entries.insert(pending.game, Entry::owed(pending));
    }

    pub(super) fn announce(&self, board: Board) {
        self.update(board.game.id, |entry| {
            if let BoardState::WithReply { paused } = &mut entry.board {
                *paused = false;
            }
        });
        // Nobody listens once the adapter has shut down.
        drop(self.notices.send(board));
    }

    pub(super) fn unsent_ping(&self, id: GameId) -> Option<Ping> {
        locked(&self.state).entries.get(&id)?.ping.unsent()
    }

    pub(super) fn owes_board(&self, id: GameId) -> bool {
        locked(&self.state).entries.get(&id).is_some_and(|entry| entry.board != BoardState::Shown)
    }

    /// Counts a sweep, and returns the games whose replies are never going to finish.
    fn lost_replies(&self) -> Vec<(GameId, ChannelId)> {
        let mut lost = Vec::new();
        for (&id, entry) in &mut locked(&self.state).entries {
            if matches!(entry.board, BoardState::WithReply { .. })
                || matches!(entry.ping, PingState::WithReply(_))
            {
                entry.sweeps = entry.sweeps.saturating_add(1);
                lost.extend((entry.sweeps >= REPLY_SWEEPS).then_some((id, entry.channel)));
            }
        }
        lost
    }

    fn update(&self, id: GameId, change: impl FnOnce(&mut Entry)) {
        let State { entries, finished } = &mut *locked(&self.state);
        let Some(entry) = entries.get_mut(&id) else { return };
        change(entry);
        if (entry.board, entry.ping) == (BoardState::Shown, PingState::None) {
            finished.push((id, entry.revision));
            entries.remove(&id);
        }
    }
}

impl Service {
    /// Discord has taken this board, or has refused it for good. That starts the turn's clock.
    pub async fn note_shown(&self, board: &Board) {
        let game = &board.game;
        self.outbox.update(game.id, |entry| {
            if !board.thinking && game.revision >= entry.revision {
                entry.board = BoardState::Shown;
            }
        });
        if game.is_live() && game.clock().is_some() {
            self.lock(game.place.channel).await.note_shown(game.id, game.revision);
        }
    }

    /// The ping was delivered, or never can be. If its entry stays for the board, the store is told at once.
    pub async fn note_pinged(&self, id: GameId, ping: Ping) {
        self.outbox.note_pinged(id, ping);
        let is_spent = |entry: &&Entry| entry.ping == PingState::None;
        let stays = locked(&self.outbox.state).entries.get(&id).filter(is_spent).map(|entry| entry.revision);
        if let Some(revision) = stays {
            // The store has logged a failure, and only a restart would repeat the ping.
            drop(Box::pin(self.write(move |transaction| transaction.clear_ping(id, revision))).await);
        }
    }

    /// Announces the boards, pings and cards that were left to a reply which never finished.
    pub(super) async fn take_over_lost_replies(&self) -> Result<(), Failure> {
        for (id, channel) in self.outbox.lost_replies() {
            match self.board(channel, id).await {
                Ok(Some(board)) => self.outbox.note_reply_over(&board, self.outbox.unsent_ping(id)),
                Ok(None) => self.outbox.discard(id),
                Err(_) => {}
            }
        }
        let posted = self.now().earlier_by(SWEEP_EVERY * REPLY_SWEEPS.into());
        self.outbox.cards.extend(self.store.read(move |reader| reader.cards_never_shown(posted)).await?);
        Ok(())
    }

    /// Deletes the finished entries from the store.
    pub(super) async fn flush_outbox(&self) {
        let mut finished = {
            let mut state = locked(&self.outbox.state);
            let in_use = state.entries.len();
            state.entries.shrink_to(4 * in_use + 64);
            mem::take(&mut state.finished)
        };
        // Only the latest of each game matters.
        finished.sort_unstable_by(|one, other| other.cmp(one));
        finished.dedup_by_key(|&mut (id, _)| id);
        if finished.is_empty() {
            return;
        }
        let batch = finished.clone();
        if self.write(move |transaction| transaction.clear_pending(&batch)).await.is_err() {
            locked(&self.outbox.state).finished.extend(finished);
        }
    }
}
