//! What is known of each game's boards on Discord: where they are, and how to edit them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::ticket::{Source, Webhook};
use crate::flow::{Board, BoardAddress, GameId, Revision};
use crate::sync::locked;

/// How long a board that will not change again is remembered, so that a straggler cannot undo it.
const AFTERMATH: Duration = Duration::from_secs(4);

/// Past this many, the boards that their channel can also reach give up their tokens, oldest first.
const MOST_REMEMBERED: usize = 5_000;

/// Only games that are in use are here. The rest fall back on their stored address.
#[derive(Default)]
pub struct Boards(Mutex<HashMap<GameId, SharedShown>>);

/// Held for one try at a time, so that edits go in order and a wait holds nobody up.
pub type SharedShown = Arc<tokio::sync::Mutex<Shown>>;

pub struct Shown {
    version: Version,
    /// The newest message that is the game's board.
    pub home: Option<Handle>,
    /// Another board that someone is looking at: an older one that was pressed, or a private one.
    pub echo: Option<Handle>,
    touched: Instant,
    /// Until when its tokens could be of use.
    needed_until: Instant,
}

/// Orders a game's boards: the one that holds back the computer's move comes before the one that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(Revision, bool);

/// The ways to edit one message.
#[derive(Clone)]
pub struct Handle {
    pub message: Option<BoardAddress>,
    /// A token, and the message's address if it was a follow-up.
    pub webhook: Option<(Webhook, Option<BoardAddress>)>,
    /// Whether the bot's own token can reach it through the channel.
    pub in_channel: bool,
    private: bool,
}

impl Version {
    pub const fn of(board: &Board) -> Self {
        Self(board.game.revision, !board.thinking)
    }
}

impl Handle {
    pub fn new(source: Option<Source>, webhook: &Webhook, original: bool, installed: bool) -> Self {
        let message = source.map(|source| source.message);
        Self {
            message,
            webhook: (original || message.is_some())
                .then(|| (webhook.clone(), message.filter(|_| !original))),
            in_channel: installed && source.is_some_and(|source| !source.private),
            private: source.is_some_and(|source| source.private),
        }
    }

    /// Where Discord has forced a reply to be private, it cannot stand in for a public board.
    pub const fn is_hidden_from(&self, other: &Self) -> bool {
        self.private && !other.private
    }

    /// Message ids grow with time. One that is unknown was only just posted.
    fn yields_to(&self, other: &Self) -> bool {
        self.is_hidden_from(other) || self.message.zip(other.message).is_some_and(|(own, other)| own < other)
    }
}

impl Boards {
    pub fn of(&self, board: &Board) -> SharedShown {
        let stored = board.game.address.map(|address| Handle {
            message: Some(address),
            webhook: None,
            in_channel: true,
            private: false,
        });
        let shown = || Shown {
            version: Version::of(board),
            home: stored,
            echo: None,
            touched: Instant::now(),
            needed_until: Instant::now(),
        };
        Arc::clone(locked(&self.0).entry(board.game.id).or_insert_with(|| Arc::new(shown().into())))
    }

    pub fn knows(&self, id: GameId) -> bool {
        locked(&self.0).contains_key(&id)
    }

    pub fn sweep(&self) {
        let (now, mut map) = (Instant::now(), locked(&self.0));
        let mut spare = Vec::new();
        map.retain(|&id, shared| {
            let Some(shown) = shared.try_lock().ok().filter(|_| Arc::strong_count(shared) == 1) else {
                return true;
            };
            let (settled, needed) = (now >= shown.touched + AFTERMATH, now < shown.needed_until);
            if settled && needed && shown.home.as_ref().is_some_and(|home| home.in_channel) {
                spare.push((shown.touched, id));
            }
            !settled || needed
        });
        if map.len() > MOST_REMEMBERED {
            spare.sort_unstable();
            for (_, id) in spare.iter().take(map.len() - MOST_REMEMBERED) {
                map.remove(id);
            }
        }
        if map.capacity() > 4 * map.len() {
            map.shrink_to_fit();
        }
    }
}

impl Shown {
    /// Notes that `board` is about to be shown, unless a later one has been: then says no.
    pub fn advance(&mut self, board: &Board) -> bool {
        if Version::of(board) < self.version {
            return false;
        }
        self.version = Version::of(board);
        self.touched = Instant::now();
        true
    }

    /// Keeps this entry for as long as its tokens could be needed to show what follows `board`.
    pub fn keep_for(&mut self, board: &Board) {
        let tokens =
            [&self.home, &self.echo].into_iter().flatten().filter_map(|handle| handle.webhook.as_ref());
        let may_change = board.game.is_live() || board.game.rematch_lapses().is_some();
        let expiry = tokens.map(|(webhook, _)| webhook.expires()).max().filter(|_| may_change);
        self.needed_until = expiry.unwrap_or(self.touched);
    }

    /// Takes a fresh token for a message that was pressed. Returns the other board, if there is one.
    pub fn pressed(&mut self, mut handle: Handle) -> Option<Handle> {
        match &self.home {
            Some(home) if handle.yields_to(home) => {
                self.echo = Some(handle);
                self.home.clone()
            }
            home => {
                handle.in_channel |=
                    home.as_ref().is_some_and(|home| home.in_channel && home.message == handle.message);
                self.home = Some(handle);
                self.echo.clone()
            }
        }
    }

    /// Takes a message that was just posted. Returns the boards that it puts out of use.
    pub fn posted(&mut self, handle: Handle) -> Vec<Handle> {
        match &self.home {
            Some(home) if handle.is_hidden_from(home) => self.echo.replace(handle).into_iter().collect(),
            Some(home) if handle.yields_to(home) => vec![handle],
            // It was pressed before the response that names it arrived.
            Some(home) if home.message.is_some() && home.message == handle.message => Vec::new(),
            _ => self.home.replace(handle).into_iter().chain(self.echo.take()).collect(),
        }
    }

    /// Stops editing a message that is gone or forbidden, until a press proves otherwise.
    pub fn give_up_on(&mut self, message: Option<BoardAddress>) {
        for handle in [&mut self.home, &mut self.echo] {
            handle.take_if(|handle| handle.message == message);
        }
    }
}
