//! What is known of each game's boards on Discord: where they are, and how to edit them.

#[cfg(test)]
pub(super) mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::message::Message;
use super::responder::{Source, Webhook};
use crate::discord::http::api::Call;
use crate::discord::http::retry::ApiError;
use crate::flow::{Audience, Board, BoardAddress, ChannelId, GameId, Revision};
use crate::sync::locked;

/// How long a board that will not change again is remembered, so that a straggler cannot undo it.
const AFTERMATH: Duration = Duration::from_secs(4);

/// Edits through a channel are rationed, so a token that fails in passing gets this many tries first.
const TRIES_BY_TOKEN: u8 = 4;

/// Past this many, the boards that their channel can also reach give up their tokens, oldest first.
const MOST_REMEMBERED: usize = 5_000;

/// Only games that are in use are here. The rest fall back on their stored address.
#[derive(Default)]
pub struct Boards(Mutex<HashMap<GameId, SharedMessages>>);

/// Held for one try at a time, so that edits go in order and a wait holds nobody up.
pub type SharedMessages = Arc<tokio::sync::Mutex<BoardMessages>>;

pub struct BoardMessages {
    version: Version,
    /// The newest message that is the game's board.
    pub newest: Option<EditRoutes>,
    /// Another board that someone is looking at: an older one that was pressed, or a private one.
    pub other: Option<EditRoutes>,
    touched: Instant,
    /// Until when its tokens could be of use.
    needed_until: Instant,
}

/// Orders a game's boards: the one that holds back the computer's move comes before the one that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    revision: Revision,
    is_whole: bool,
}

/// The ways to edit one message.
#[derive(Clone)]
pub struct EditRoutes {
    pub message: Option<BoardAddress>,
    /// A token, and the message's address if it was a follow-up.
    webhook: Option<(Webhook, Option<BoardAddress>)>,
    /// Whether the bot's own token can reach it through the channel.
    pub in_channel: bool,
    /// Until when Discord has asked for it to be left alone.
    limited_until: Option<Instant>,
    failures: u8,
    private: bool,
}

impl Version {
    pub const fn of(board: &Board) -> Self {
        Self { revision: board.game.revision, is_whole: !board.thinking }
    }
}

impl EditRoutes {
    pub fn new(source: Option<Source>, webhook: &Webhook, original: bool, installed: bool) -> Self {
        let message = source.map(|source| source.message);
        Self {
            message,
            webhook: (original || message.is_some())
                .then(|| (webhook.clone(), message.filter(|_| !original))),
            in_channel: installed && source.is_some_and(|source| !source.private),
            limited_until: None,
            failures: 0,
            private: source.is_some_and(|source| source.private),
        }
    }

    /// For a message that only its channel reaches.
    pub const fn by_channel(address: BoardAddress) -> Self {
        Self {
            message: Some(address),
            webhook: None,
            in_channel: true,
            limited_until: None,
            failures: 0,
            private: false,
        }
    }

    pub fn is_limited(&self) -> bool {
        self.limited_until.is_some_and(|until| Instant::now() < until)
    }

    /// Whether another try could succeed where one has failed like this.
    pub fn may_work_after(&self, error: &ApiError) -> bool {
        error.is_passing() || (self.has_both() && !error.message_is_gone())
    }

    fn has_both(&self) -> bool {
        self.in_channel && self.token_edit().is_some()
    }

    /// The edit by a token that is still good.
    pub fn token_edit(&self) -> Option<impl Fn(&Message) -> Call> {
        let (webhook, follow_up) =
            self.webhook.as_ref().filter(|(webhook, _)| Instant::now() < webhook.expires())?;
        Some(|message: &Message| webhook.edit(*follow_up, message))
    }

    pub fn channel_edit(&self, channel: ChannelId) -> Option<impl Fn(&Message) -> Call> {
        let address = self.message.filter(|_| self.in_channel)?;
        Some(move |message: &Message| Call::edit_in_channel(channel, address).json(message))
    }

    /// Discord does not say, if its response was lost.
    pub const fn is_known_public(&self) -> bool {
        self.message.is_some() && !self.private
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
    pub fn of(&self, board: &Board) -> SharedMessages {
        let stored = board.game.address.map(EditRoutes::by_channel);
        let messages = || BoardMessages {
            version: Version::of(board),
            newest: stored,
            other: None,
            touched: Instant::now(),
            needed_until: Instant::now(),
        };
        Arc::clone(locked(&self.0).entry(board.game.id).or_insert_with(|| Arc::new(messages().into())))
    }

    pub fn sweep(&self) {
        let (now, mut map) = (Instant::now(), locked(&self.0));
        let mut spare = Vec::new();
        map.retain(|&id, shared| {
            let Some(messages) = shared.try_lock().ok().filter(|_| Arc::strong_count(shared) == 1) else {
                return true;
            };
            let (settled, needed) = (now >= messages.touched + AFTERMATH, now < messages.needed_until);
            if settled && needed && messages.newest.as_ref().is_some_and(|newest| newest.in_channel) {
                spare.push((messages.touched, id));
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

impl BoardMessages {
    /// Notes that `board` is about to be shown, unless a later one has been: then says no.
    pub fn advance(&mut self, board: &Board) -> bool {
        if Version::of(board) < self.version {
            return false;
        }
        self.version = Version::of(board);
        self.touched = Instant::now();
        true
    }

    /// Whether these routes lead to a message that is still one of the game's boards.
    pub fn is_in_use(&self, routes: &EditRoutes) -> bool {
        [&self.newest, &self.other].into_iter().flatten().any(|known| known.message == routes.message)
    }

    /// Keeps this entry for as long as its tokens could be needed to show what follows `board`.
    pub fn keep_for(&mut self, board: &Board) {
        let tokens =
            [&self.newest, &self.other].into_iter().flatten().filter_map(|routes| routes.webhook.as_ref());
        let may_change = board.game.is_live() || board.game.rematch_lapses().is_some();
        let expiry = tokens.map(|(webhook, _)| webhook.expires()).max().filter(|_| may_change);
        self.needed_until = expiry.unwrap_or(self.touched);
    }

    /// Takes a fresh token for a message that was pressed. Returns the other board, if there is one.
    pub fn pressed(&mut self, mut routes: EditRoutes) -> Option<EditRoutes> {
        match &self.newest {
            Some(newest) if routes.yields_to(newest) => {
                self.other = Some(routes);
                self.newest.clone()
            }
            newest => {
                routes.in_channel |= newest
                    .as_ref()
                    .is_some_and(|newest| newest.in_channel && newest.message == routes.message);
                self.newest = Some(routes);
                self.other.clone()
            }
        }
    }

    /// Takes a message that was just posted. Returns the boards that it puts out of use.
    pub fn posted(&mut self, routes: EditRoutes, audience: Audience) -> Vec<EditRoutes> {
        // A game that has become private keeps no public board.
        let outranked = |newest: &&EditRoutes| audience == Audience::Channel || newest.private;
        match self.newest.as_ref().filter(outranked) {
            Some(newest) if routes.is_hidden_from(newest) => self.other.replace(routes).into_iter().collect(),
            Some(newest) if routes.yields_to(newest) => vec![routes],
            // It was pressed before the response that names it arrived.
            Some(newest) if newest.message.is_some() && newest.message == routes.message => Vec::new(),
            _ => self.newest.replace(routes).into_iter().chain(self.other.take()).collect(),
        }
    }

    /// Takes in why an edit by these routes failed, unless a press has brought newer ones since.
    pub fn note_failure(&mut self, tried: &EditRoutes, error: &ApiError) {
        let token = |routes: &EditRoutes| routes.webhook.as_ref().map(|(webhook, _)| webhook.expires());
        let was_tried =
            |known: &&mut EditRoutes| (known.message, token(known)) == (tried.message, token(tried));
        for known in [&mut self.newest, &mut self.other] {
            match (known.as_mut().filter(was_tried), error) {
                (Some(routes), ApiError::Limited(wait)) => {
                    routes.limited_until = Some(Instant::now() + *wait);
                }
                (Some(routes), error) if routes.has_both() && !error.message_is_gone() => {
                    routes.failures += 1;
                    if !error.is_passing() || routes.failures >= TRIES_BY_TOKEN {
                        routes.webhook = None;
                    }
                }
                // Asking again for a message that is gone or forbidden counts towards a ban.
                (Some(_), error) if error.is_out_of_reach() => *known = None,
                _ => {}
            }
        }
    }
}
