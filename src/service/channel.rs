//! One channel's games, locked: finding them, and seeing that each is woken in time.

use std::time::Duration;

use super::Service;
use super::alarms::Alarm;
use super::clocks::Due;
use super::held_game::HeldGame;
use super::registry::Locked;
use crate::flow::{Board, ChannelId, Failure, GameId, MemberId, Origin, Player, Revision, SeatNo};

/// How soon to look again at a deadline that cannot have its effect yet.
const LOOK_AGAIN: Duration = Duration::from_millis(250);

pub struct LockedChannel<'a> {
    pub(super) service: &'a Service,
    pub(super) id: ChannelId,
    /// Whether it is locked for a request from here, which shows that its players can be heard.
    heard: bool,
    /// In order of game id.
    pub(super) games: Locked<'a, ChannelId, Vec<HeldGame>>,
}

impl Service {
    /// Never hold two of these at once.
    pub(super) async fn lock(&self, id: ChannelId) -> LockedChannel<'_> {
        LockedChannel { service: self, id, heard: false, games: self.channels.lock(id).await }
    }

    /// The games whose boards show a deadline, the most pressing first.
    pub async fn timed_games(&self) -> Vec<(GameId, ChannelId)> {
        let mut timed = Vec::new();
        for channel in self.channels.keys() {
            let here = self.lock(channel).await;
            timed.extend(
                here.games.iter().filter_map(|held| Some((held.game.clock()?, held.game.id, channel))),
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
        self.held(id).map(|held| held.board(self.service))
    }

    /// A game's board as it stands now: from here once settled, or else from the store.
    pub async fn find(&mut self, id: GameId) -> Result<Option<Board>, Failure> {
        self.settle(id).await?;
        if let Some(board) = self.board(id) {
            return Ok(Some(board));
        }
        let stored = self.service.store.read(move |reader| reader.game(id)).await?;
        Ok(stored.map(|game| self.service.board_at_rest(game)))
    }

    /// The member's one game here.
    pub fn game_of(&self, member: MemberId) -> Option<GameId> {
        let is_theirs = |held: &&HeldGame| {
            held.game.occupies(member) || (held.pause.is_some() && held.game.seat_of(member).is_some())
        };
        self.games.iter().find(is_theirs).map(|held| held.game.id)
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

    /// The member's board here, once any deadline that has passed has had its effect.
    pub async fn board_of(&mut self, member: MemberId) -> Result<Option<Board>, Failure> {
        let Some(id) = self.game_of(member) else { return Ok(None) };
        self.settle(id).await?;
        Ok(self.board(id).filter(|board| board.game.occupies(member)))
    }

    /// Whether the player to move may still be pinged for this turn. It is then the last time.
    pub fn claim_turn_ping(&mut self, id: GameId) -> bool {
        self.held_mut(id).is_some_and(|held| !std::mem::replace(&mut held.mover_pinged, true))
    }

    /// Starts a clock that was waiting for this board.
    pub fn note_shown(&mut self, id: GameId, revision: Revision) {
        let service = self.service;
        if let Some(held) = self.held_mut(id) {
            held.note_shown(revision, &service.clocks);
            self.watch(id);
        }
    }

    /// Announces the board that a pause was holding back, if there was one.
    pub fn end_pause(&mut self, id: GameId) -> Option<Board> {
        self.held_mut(id)?.pause.take()?;
        let board = self.board(id)?;
        self.watch(id);
        self.service.outbox.announce(board.clone());
        Some(board)
    }

    /// Answers an alarm that has been taken off the list.
    pub async fn wake(&mut self, alarm: Alarm) {
        if let Some(held) = self.held_mut(alarm.game).filter(|held| held.alarm == Some(alarm.at)) {
            held.alarm = None;
        }
        // The store has logged a failure, and the next alarm tries again.
        drop(self.settle(alarm.game).await);
        self.watch_after(alarm.game, LOOK_AGAIN);
    }

    pub fn insert(&mut self, held: HeldGame) {
        let id = held.game.id;
        // Most channels have one game, and a vector's first growth is to four.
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
            self.service.alarms.cancel(Alarm { at, channel: self.id, game: id });
        }
        if self.games.capacity() > 4 * self.games.len() {
            self.games.shrink_to_fit();
        }
    }

    /// Sees that an alarm rings no later than the game's next event, or evicts it if it has none.
    ///
    /// An alarm that is early is left, and set again when it rings, so most moves touch no timer.
    pub(super) fn watch(&mut self, id: GameId) {
        self.watch_after(id, Duration::ZERO);
    }

    fn watch_after(&mut self, id: GameId, least: Duration) {
        let (service, channel) = (self.service, self.id);
        let Some(held) = self.held_mut(id) else { return };
        let at = match (held.pause, held.due(&service.clocks)) {
            (Some(until), _) => until,
            (None, Some(Due::In(left))) => service.clocks.now().up + left.max(least),
            (None, Some(Due::Ago(_))) => service.clocks.now().up + least,
            (None, None) => return self.evict(id),
        };
        if held.alarm.is_none_or(|set| at < set) {
            if let Some(late) = held.alarm.replace(at) {
                service.alarms.cancel(Alarm { at: late, channel, game: id });
            }
            service.alarms.set(Alarm { at, channel, game: id });
        }
    }

    pub(super) fn held(&self, id: GameId) -> Option<&HeldGame> {
        self.games.get(self.index(id)?)
    }

    pub(super) fn held_mut(&mut self, id: GameId) -> Option<&mut HeldGame> {
        let index = self.index(id)?;
        self.games.get_mut(index)
    }

    /// Ends a pause and acts on a deadline, if their time has come.
    async fn settle(&mut self, id: GameId) -> Result<(), Failure> {
        let clocks = &self.service.clocks;
        if self.held(id).is_some_and(|held| held.pause.is_some_and(|until| until <= clocks.now().up)) {
            self.end_pause(id);
        }
        if let Some(Due::Ago(ago)) = self.held(id).and_then(|held| held.due(clocks))
            && clocks.may_enforce(ago, self.heard)
        {
            // An expiry seats nobody, so this goes no deeper.
            let expiry = self.edit(id, Origin::Unprompted, |game| {
                game.expire();
                Ok(())
            });
            Box::pin(expiry).await?;
        }
        Ok(())
    }

    fn index(&self, id: GameId) -> Option<usize> {
        self.games.binary_search_by_key(&id, |held| held.game.id).ok()
    }
}
