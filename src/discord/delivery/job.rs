//! The work on one game's outbox entry, and how long any such work waits after a failure.

use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;

use super::board_messages::Version;
use crate::flow::{Board, ChannelId, GameId};
use crate::sync::locked;

pub const FIRST_BACKOFF: Duration = Duration::from_millis(200);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

pub fn next_backoff(last: Duration) -> Duration {
    LONGEST_BACKOFF.min(2 * last)
}

/// A game has one at a time, so its messages go out in order.
pub struct Job {
    pub id: GameId,
    pub channel: ChannelId,
    /// The latest board announced, which stands in for a game that has since been erased.
    pub announced: Mutex<Option<Board>>,
    pub changed: Notify,
}

impl Job {
    /// A slow reply can announce a board that is out of date, and the entry waits for the latest.
    pub fn note(&self, board: Option<Board>) {
        let mut announced = locked(&self.announced);
        // One that holds a move back never settles an entry.
        let candidates = announced.take().into_iter().chain(board.filter(|board| !board.thinking));
        *announced = candidates.max_by_key(Version::of);
    }
}
