//! The games of one locked channel: finding them, and setting an alarm for each one's next deadline.

use std::cmp::Reverse;
use std::time::Duration;

use super::Registry;
use super::alarms::Alarm;
use super::clocks::Due;
use super::held_game::HeldGame;
use super::locks::Locked;
use crate::delivery::{FirstTry, Snapshot, Update};
use crate::game::{Board, ChannelId, Failure, Game, GameId, MemberId, Ping, Player, Revision, SeatNo, Slot};

/// How soon to check again on a deadline that has passed but cannot be enforced yet.
const LOOK_AGAIN: Duration = Duration::from_millis(250);

pub struct LockedChannel<'a> {
    pub registry: &'a Registry,
    pub id: ChannelId,
    /// Whether the lock was taken for a request from this channel. Such a request proves that the channel's
    /// players can reach the bot, so their deadlines may be enforced.
    heard: bool,
    /// In order of game id.
    pub games: Locked<'a, ChannelId, HeldGame>,
}

impl Registry {
    /// Never hold two channels' locks at once, because that could deadlock.
    pub async fn lock(&self, id: ChannelId) -> LockedChannel<'_> {
        LockedChannel { registry: self, id, heard: false, games: self.channels.lock(id).await }
    }

    /// The games that have a move clock, in order from the shortest clock to the longest.
    pub async fn timed_games(&self) -> Vec<(GameId, ChannelId)> {
        let mut timed = Vec::new();
        for channel in self.channels.keys() {
            let here = self.lock(channel).await;
            timed.extend(
                here.games.iter().filter_map(|held| Some((held.game.traits().clock?, held.game.id, channel))),
            );
        }
        timed.sort_unstable();
        timed.into_iter().map(|(_, id, channel)| (id, channel)).collect()
    }

    /// A game's board as it stands now, live or not.
    pub async fn board(&self, channel: ChannelId, id: GameId) -> Result<Option<Board>, Failure> {
        self.lock(channel).await.find(id).await
    }
}

impl LockedChannel<'_> {
    pub fn heard_from(self, channel: ChannelId) -> Self {
        Self { heard: channel == self.id, ..self }
    }

    pub fn board(&self, id: GameId) -> Option<Board> {
        self.held(id).map(|held| held.board(self.registry))
    }

    /// A game's current board, after enforcing any deadline that has passed. A game that is not in this
    /// channel's memory is read from the store.
    pub async fn find(&mut self, id: GameId) -> Result<Option<Board>, Failure> {
        self.settle(id).await?;
        if let Some(board) = self.board(id) {
            return Ok(Some(board));
        }
        let stored = self.registry.store.read(move |reader| reader.game(id)).await?;
        Ok(stored.map(|game| self.registry.board_at_rest(game)))
    }

    /// The member's games in this channel. The one that they last opened or moved in is first.
    pub fn games_of(&self, member: MemberId) -> Vec<GameId> {
        // A game that the computer's move has ended is still the member's while the pause hides that move.
        let is_ending = |held: &HeldGame| held.pause.is_some() && !held.game.is_live();
        let is_theirs = |held: &&HeldGame| {
            held.game.occupies(member) || (is_ending(held) && held.game.seat_of(member).is_some())
        };
        let mut theirs: Vec<_> = self.games.iter().filter(is_theirs).map(|held| &held.game).collect();
        theirs.sort_by_key(|game| Reverse((game.focus_of(member), game.id)));
        theirs.into_iter().map(|game| game.id).collect()
    }

    /// Makes this the game that the member's commands act on.
    pub async fn focus_on(&mut self, id: GameId, member: MemberId) -> Result<(), Failure> {
        let theirs = self.games_of(member);
        let focus = |&id: &GameId| self.held(id).map(|held| held.game.focus_of(member));
        let highest_other = theirs.iter().filter(|&&other| other != id).filter_map(focus).max();
        // A tie is not enough: it goes to the newer game, and each round at a table is a new game.
        if let Some(other) = highest_other.filter(|&other| theirs.contains(&id) && focus(&id) <= Some(other))
        {
            self.update(id, |game| game.focus_above(member, other)).await?;
        }
        Ok(())
    }

    /// The board of the channel's table, after enforcing any deadline that has passed.
    pub async fn table(&mut self) -> Result<Option<Board>, Failure> {
        let Some(id) = self.games.iter().find(|held| held.game.table().is_some()).map(|held| held.game.id)
        else {
            return Ok(None);
        };
        self.settle(id).await?;
        Ok(self.board(id))
    }

    pub fn challenger_of(&self, member: MemberId) -> Option<Player> {
        let invitation =
            self.games.iter().find(|held| held.game.invitee() == Some(Player::Member(member)))?;
        Some(invitation.game.player(SeatNo::FIRST))
    }

    /// The tournament match here that waits for this member to get ready.
    pub fn pairing_of(&self, member: MemberId) -> Option<Board> {
        let awaits = |held: &&HeldGame| held.game.has_ready_check() && held.game.seat_of(member).is_some();
        self.board(self.games.iter().find(awaits)?.game.id)
    }

    /// The boards of the member's live games in this channel, after enforcing any deadline that has passed.
    /// The one that they last opened or moved in is first.
    pub async fn boards_of(&mut self, member: MemberId) -> Result<Vec<Board>, Failure> {
        let mut boards = Vec::new();
        for id in self.games_of(member) {
            self.settle(id).await?;
            boards.extend(self.board(id).filter(|board| board.game.occupies(member)));
        }
        Ok(boards)
    }

    /// The board of the member's live game of this kind.
    pub async fn board_in(&mut self, slot: Slot, member: MemberId) -> Result<Option<Board>, Failure> {
        Ok(self.boards_of(member).await?.into_iter().find(|board| board.game.traits().slot == slot))
    }

    /// Pings the player to move, unless they have been pinged for this turn already.
    pub fn ping_once(&mut self, id: GameId, ping: Ping, first_try: FirstTry) {
        let registry = self.registry;
        if let Some(held) = self.held_mut(id).filter(|held| !held.mover_pinged) {
            held.mover_pinged = true;
            registry.ping(&held.board(registry), ping, first_try);
        }
    }

    /// Starts a clock that was waiting for this board.
    pub fn note_shown(&mut self, id: GameId, revision: Revision) {
        let registry = self.registry;
        if let Some(held) = self.held_mut(id) {
            held.note_shown(revision, &registry.clocks);
            self.watch(id);
        }
    }

    /// Ends the computer's pause, if there is one, and has the board with the computer's move shown.
    pub fn end_pause(&mut self, id: GameId) -> Option<Board> {
        self.held_mut(id)?.pause.take()?;
        let board = self.board(id)?;
        self.watch(id);
        self.registry.show(Update::of(Snapshot::of_board(&board)));
        Some(board)
    }

    /// Handles an alarm that has rung, and sets the game's next alarm.
    pub async fn wake(&mut self, alarm: Alarm) {
        if let Some(held) = self.held_mut(alarm.game).filter(|held| held.alarm == Some(alarm.at)) {
            held.alarm = None;
        }
        // If this fails, the store has logged why, and the next alarm tries again.
        drop(self.settle(alarm.game).await);
        let due = self
            .held(alarm.game)
            .filter(|held| held.reminder_in(&self.registry.clocks) == Some(Duration::ZERO));
        if let Some(mover) = due.and_then(|held| held.game.mover()?.member()) {
            self.ping_once(alarm.game, Ping::Reminder(mover), FirstTry::AT_ONCE);
        }
        self.watch_after(alarm.game, LOOK_AGAIN);
    }

    pub fn insert(&mut self, held: HeldGame) {
        let id = held.game.id;
        // Most channels have one game, but an empty `Vec` would grow to hold four.
        let first = usize::from(self.games.is_empty());
        self.games.reserve_exact(first);
        let index = self.games.partition_point(|other| other.game.id < id);
        self.games.insert(index, held);
        self.watch(id);
    }

    pub fn evict(&mut self, id: GameId) {
        let Some(index) = self.index(id) else { return };
        let held = self.games.remove(index);
        if let Some(at) = held.alarm {
            self.registry.alarms.cancel(Alarm { at, channel: self.id, game: id });
        }
        if self.games.capacity() > 4 * self.games.len() {
            self.games.shrink_to_fit();
        }
    }

    /// Sets an alarm for the game's reminder, its deadline or the end of its pause. Evicts a game that has none.
    ///
    /// An alarm that is already set for an earlier time is left alone, and is set again when it rings. That
    /// way most moves do not touch the alarms at all.
    pub fn watch(&mut self, id: GameId) {
        self.watch_after(id, Duration::ZERO);
    }

    fn watch_after(&mut self, id: GameId, least: Duration) {
        let (registry, channel) = (self.registry, self.id);
        let Some(held) = self.held_mut(id) else { return };
        let at = match (held.pause, held.due(&registry.clocks)) {
            (Some(until), _) => until,
            (None, Some(Due::In(left))) => {
                registry.uptime() + held.reminder_in(&registry.clocks).unwrap_or(left).max(least)
            }
            (None, Some(Due::Ago(_))) => registry.uptime() + least,
            (None, None) => return self.evict(id),
        };
        if held.alarm.is_none_or(|set| at < set) {
            if let Some(late) = held.alarm.replace(at) {
                registry.alarms.cancel(Alarm { at: late, channel, game: id });
            }
            registry.alarms.set(Alarm { at, channel, game: id });
        }
    }

    pub fn held(&self, id: GameId) -> Option<&HeldGame> {
        self.games.get(self.index(id)?)
    }

    pub fn held_mut(&mut self, id: GameId) -> Option<&mut HeldGame> {
        let index = self.index(id)?;
        self.games.get_mut(index)
    }

    /// Ends the computer's pause and enforces the game's deadline, if their time has come.
    async fn settle(&mut self, id: GameId) -> Result<(), Failure> {
        let clocks = &self.registry.clocks;
        if self.held(id).is_some_and(|held| held.pause.is_some_and(|until| until <= clocks.now().up)) {
            self.end_pause(id);
        }
        if let Some(Due::Ago(ago)) = self.held(id).and_then(|held| held.due(clocks))
            && clocks.may_enforce(ago, self.heard)
        {
            // An expiry never starts a game, so this recursion is at most one level deep.
            Box::pin(self.update(id, Game::expire)).await?;
        }
        Ok(())
    }

    fn index(&self, id: GameId) -> Option<usize> {
        self.games.binary_search_by_key(&id, |held| held.game.id).ok()
    }
}
