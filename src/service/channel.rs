//! One channel's games, locked: where a change is committed, and then remembered.

use std::time::Duration;

use rand::RngExt;

use super::Service;
use super::alarms::Alarm;
use super::registry::Entry;
use crate::flow::{Board, ChannelId, Failure, Game, GameId, MemberId, Player, Refusal, SeatNo, Timestamp};
use crate::sync::locked;

/// How soon to look again at a deadline that has passed but could not be acted on.
const RETRY: Duration = Duration::from_secs(5);

/// A game in memory, with the times that a restart forgets.
pub struct HeldGame {
    pub(super) game: Game,
    /// When its clock last started.
    pub(super) since: Timestamp,
    /// Until when the computer's move is held back. A game that this move ended stays until then.
    pause: Option<Timestamp>,
    alarm: Option<Timestamp>,
}

impl HeldGame {
    fn is_due(&self, now: Timestamp) -> bool {
        self.game.deadline(self.since).is_some_and(|deadline| deadline <= now)
    }

    fn board(&self) -> Board {
        let held_back = self.pause.and_then(|_| self.game.before_computer_moved());
        let thinking = held_back.is_some();
        let game = held_back.unwrap_or_else(|| self.game.clone());
        Board { deadline: game.deadline(self.since), game, thinking }
    }
}

pub struct LockedChannel<'a> {
    service: &'a Service,
    channel: ChannelId,
    /// In order of game id.
    pub(super) games: Entry<'a, ChannelId, Vec<HeldGame>>,
}

impl Service {
    /// Never hold two of these at once.
    pub(super) async fn lock(&self, channel: ChannelId) -> LockedChannel<'_> {
        LockedChannel { service: self, channel, games: self.channels.lock(channel).await }
    }
}

impl LockedChannel<'_> {
    pub fn board(&self, id: GameId) -> Option<Board> {
        self.held(id).map(HeldGame::board)
    }

    /// A game's board as it stands now: from here once settled, or else from the store.
    pub async fn find(&mut self, id: GameId) -> Result<Option<Board>, Failure> {
        self.settle(id).await?;
        match self.board(id) {
            Some(board) => Ok(Some(board)),
            None => Ok(self.service.store.read(move |reader| reader.game(id)).await?.map(Board::at_rest)),
        }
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

    /// The member's board here, once any deadline that has passed has had its effect.
    pub async fn board_of(&mut self, member: MemberId) -> Result<Option<Board>, Failure> {
        let Some(id) = self.game_of(member) else { return Ok(None) };
        self.settle(id).await?;
        Ok(self.board(id).filter(|board| board.game.occupies(member)))
    }

    /// Applies `action` to a copy of a game here, and commits the result.
    pub async fn edit<T>(
        &mut self,
        id: GameId,
        asker: Option<MemberId>,
        action: impl FnOnce(&mut Game) -> Result<T, Refusal>,
    ) -> Result<(Board, T), Failure> {
        let before = self.held(id).ok_or(Refusal::Over)?.game.clone();
        let mut game = before.clone();
        let extra = action(&mut game)?;
        Ok((self.commit(Some(before), game, asker).await?, extra))
    }

    /// Stores `game`, and if that works puts it in memory.
    pub async fn commit(
        &mut self,
        before: Option<Game>,
        game: Game,
        asker: Option<MemberId>,
    ) -> Result<Board, Failure> {
        let staying = before.as_ref().filter(|before| before.place == game.place);
        for member in game.newcomers(staying).collect::<Vec<_>>() {
            self.check_free(member, asker).await?;
        }
        let (id, moved) = (game.id, game.moves_made() > before.as_ref().map_or(0, Game::moves_made));
        let now = self.service.now();
        match self
            .service
            .store
            .write(now, move |transaction| transaction.save(before.as_ref(), game, asker))
            .await
        {
            Ok(game) => Ok(self.install(game, moved)),
            Err(failure) => {
                // Nobody loses on time because the disk would not take their move.
                if let (Failure::Fault(_), Some(held)) = (&failure, self.held_mut(id)) {
                    held.since = now;
                }
                Err(failure)
            }
        }
    }

    /// Refuses a member who already has a game here.
    pub async fn check_free(&mut self, member: MemberId, asker: Option<MemberId>) -> Result<(), Failure> {
        match self.board_of(member).await? {
            None => Ok(()),
            Some(board) if asker == Some(member) => Err(Refusal::AlreadyPlaying(Box::new(board.game)).into()),
            Some(_) => Err(Refusal::PlayerBusy(member).into()),
        }
    }

    /// Remembers a stored game, or lets it go if it is over. `moved` says that it has new moves.
    pub fn install(&mut self, game: Game, moved: bool) -> Board {
        let now = self.service.now();
        let old = self.held(game.id);
        let mut held = HeldGame { since: now, pause: None, alarm: old.and_then(|old| old.alarm), game };
        if let Some(old) = old.filter(|old| old.game.phase == held.game.phase) {
            (held.since, held.pause) = (old.since, old.pause);
        }
        if moved && held.game.computer_moved_last() {
            // One draw whatever the range, so that a seed gives the same game at any speed.
            let (share, range) = (locked(&self.service.dice).random(), &self.service.pause);
            let pause = *range.start() + range.end().saturating_sub(*range.start()).mul_f64(share);
            held.pause = (!pause.is_zero()).then(|| now + pause);
        }

        let board = held.board();
        self.put(held);
        board
    }

    /// Brings back a stored game whose clock started at `since`.
    pub fn restore(&mut self, game: Game, since: Timestamp) {
        self.put(HeldGame { game, since, pause: None, alarm: None });
    }

    fn put(&mut self, held: HeldGame) {
        let id = held.game.id;
        match self.index(id) {
            Ok(index) => self.games[index] = held,
            Err(index) => {
                // Most channels have one game, and a vector's first growth is to four.
                let first = usize::from(self.games.is_empty());
                self.games.reserve_exact(first);
                self.games.insert(index, held);
            }
        }
        self.watch(id);
    }

    /// Ends a pause and acts on a deadline, if their time has come.
    async fn settle(&mut self, id: GameId) -> Result<(), Failure> {
        let now = self.service.now();
        if self.held(id).is_some_and(|held| held.pause.is_some_and(|until| until <= now))
            && let Some(board) = self.end_pause(id)
        {
            self.service.announce(board);
        }
        let Some(held) = self.held(id).filter(|held| held.is_due(now) && self.service.alarms.clocks_run())
        else {
            return Ok(());
        };
        let mut game = held.game.clone();
        game.expire();
        // An expiry seats nobody, so this goes no deeper.
        let board = Box::pin(self.commit(Some(held.game.clone()), game, None)).await?;
        self.service.announce(board);
        Ok(())
    }

    /// The board that a pause was holding back, if there was one.
    pub fn end_pause(&mut self, id: GameId) -> Option<Board> {
        self.held_mut(id)?.pause.take()?;
        let board = self.board(id);
        self.watch(id);
        board
    }

    /// Answers an alarm that has been taken off the list.
    pub async fn wake(&mut self, alarm: Alarm) {
        if let Some(held) = self.held_mut(alarm.game).filter(|held| held.alarm == Some(alarm.at)) {
            held.alarm = None;
        }
        // The store has logged a failure, and the next alarm tries again.
        drop(self.settle(alarm.game).await);
        let (now, alarms) = (self.service.now(), &self.service.alarms);
        match self.held_mut(alarm.game).filter(|held| held.alarm.is_none() && held.is_due(now)) {
            Some(stuck) => alarms.set(Alarm { at: *stuck.alarm.insert(now + RETRY), ..alarm }),
            None => self.watch(alarm.game),
        }
    }

    pub fn evict(&mut self, id: GameId) {
        let Ok(index) = self.index(id) else { return };
        let held = self.games.remove(index);
        if let Some(at) = held.alarm {
            self.service.alarms.cancel(Alarm { at, channel: self.channel, game: id });
        }
        if self.games.capacity() > 4 * self.games.len() {
            self.games.shrink_to_fit();
        }
    }

    /// Sees that an alarm rings no later than the game's next event, or evicts it if it has none.
    ///
    /// An alarm that is early is left, and set again when it rings, so most moves touch no timer.
    fn watch(&mut self, id: GameId) {
        let (service, channel) = (self.service, self.channel);
        let Some(held) = self.held_mut(id) else { return };
        let Some(at) = held.pause.or_else(|| held.game.deadline(held.since)) else { return self.evict(id) };
        if held.alarm.is_none_or(|set| at < set) {
            if let Some(late) = held.alarm.replace(at) {
                service.alarms.cancel(Alarm { at: late, channel, game: id });
            }
            service.alarms.set(Alarm { at, channel, game: id });
        }
    }

    fn index(&self, id: GameId) -> Result<usize, usize> {
        self.games.binary_search_by_key(&id, |held| held.game.id)
    }

    fn held(&self, id: GameId) -> Option<&HeldGame> {
        self.games.get(self.index(id).ok()?)
    }

    fn held_mut(&mut self, id: GameId) -> Option<&mut HeldGame> {
        let index = self.index(id).ok()?;
        self.games.get_mut(index)
    }
}
