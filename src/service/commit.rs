//! The one place where games change: on disk first, then in memory, and then for players to see.

use rand::RngExt;

use super::channel::LockedChannel;
use super::held_game::HeldGame;
use crate::flow::{
    Board, Change, ChangeSet, Failure, Fault, Game, GameId, MemberId, Origin, Ping, Player, Refusal,
};
use crate::sync::locked;

/// The result of committing a set's main change.
pub struct Committed {
    pub board: Board,
    pub ping: Option<Ping>,
}

impl LockedChannel<'_> {
    /// Applies `action` to a copy of a game in this channel, and commits the result.
    pub async fn edit(
        &mut self,
        id: GameId,
        origin: Origin,
        action: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<Committed, Failure> {
        self.commit(ChangeSet::new(origin, self.change(id, action)?)).await
    }

    /// Applies `action` to a copy of a game in this channel, without committing the result.
    pub fn change(
        &self,
        id: GameId,
        action: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<Change, Refusal> {
        Change::to(self.held(id).ok_or(Refusal::Over)?.game.clone(), action)
    }

    /// Commits a set that has a main change.
    pub async fn commit(&mut self, changes: ChangeSet) -> Result<Committed, Failure> {
        Ok(self.commit_all(changes).await?.ok_or(Fault::Bug)?)
    }

    /// Stores all of the changes or none. Announces each change that no reply will show.
    pub async fn commit_all(&mut self, mut changes: ChangeSet) -> Result<Option<Committed>, Failure> {
        let asker = changes.origin.member();
        let own_ping = changes.main.as_ref().and_then(|main| main.ping);
        if let Some(Change { after: game, ping, .. }) = &mut changes.main {
            // Keep an earlier ping that is still unsent in the store, so that it survives a restart. It is
            // not handed to this request's reply, because another task is already sending it.
            let unsent = self.service.outbox.unsent_ping(game.id);
            *ping = ping.or(unsent.filter(|ping| ping.outlasts(game, asker)));
        }
        for member in changes.newcomers() {
            self.check_free(member, asker).await?;
        }
        let stored = self.store(changes).await?;
        if let Some(closed) = stored.card.map(|change| change.after).filter(|card| !card.is_open()) {
            self.games.iter_mut().for_each(|held| held.game.note_card_closed(closed.id));
        }
        for change in stored.side {
            self.install(change, Origin::Unprompted);
        }
        Ok(stored.main.map(|change| self.install(Change { ping: own_ping, ..change }, stored.origin)))
    }

    /// Refuses a member who already has a game here.
    pub async fn check_free(&mut self, member: MemberId, asker: Option<MemberId>) -> Result<(), Failure> {
        match self.board_of(member).await? {
            None => Ok(()),
            Some(board) if asker == Some(member) => Err(Refusal::AlreadyPlaying(Box::new(board.game)).into()),
            Some(_) => Err(Refusal::PlayerBusy(member).into()),
        }
    }

    /// Writes the changes. If the write fails, each game in the set gets time for another try, even when the
    /// store still works for other games.
    async fn store(&mut self, changes: ChangeSet) -> Result<ChangeSet, Failure> {
        let (service, id) = (self.service, |change: &Change| change.after.id);
        let (main, side) = (changes.main.as_ref().map(id), changes.side.iter().map(id).collect::<Vec<_>>());
        let stored = service.write(move |transaction| transaction.apply(changes)).await;
        if let Err(Failure::Fault(_)) = stored {
            for id in side.into_iter().chain(main) {
                if let Some(held) = self.held_mut(id) {
                    held.top_up(&service.clocks);
                }
            }
        }
        stored
    }

    /// Puts a stored change into memory and the outbox. A game that is over leaves memory.
    fn install(&mut self, change: Change, origin: Origin) -> Committed {
        let (service, id, ping) = (self.service, change.after.id, change.ping);
        let (pending, moved) = (change.pending(origin), change.has_new_moves());
        let update = |held: &mut HeldGame| {
            if moved && held.game.computer_moved_last() {
                // Always draw exactly one number, so that a seed gives the same game whatever the pause is.
                let (share, range) = (locked(&service.dice).random(), &service.pause);
                let pause = *range.start() + range.end().saturating_sub(*range.start()).mul_f64(share);
                held.pause = (!pause.is_zero()).then(|| service.clocks.now().up + pause);
            }
            held.mover_pinged |=
                ping.is_some_and(|ping| ping.reaches(held.game.mover().and_then(Player::member), &held.game));
            held.board(service)
        };
        let board = if let Some(held) = self.held_mut(id) {
            held.replace(change.after, &service.clocks);
            let board = update(held);
            self.watch(id);
            board
        } else {
            let mut held = HeldGame::new(change.after, &service.clocks);
            let board = update(&mut held);
            self.insert(held);
            board
        };

        if let Some(pending) = pending {
            service.outbox.add(pending, &board, origin);
        }
        Committed { board, ping }
    }
}
