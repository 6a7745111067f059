//! The one place where games change: on disk first, then in memory, and then for players to see.

use rand::RngExt;

use super::LockedChannel;
use super::held_game::HeldGame;
use crate::delivery::{FirstTry, Notice, Snapshot, Update};
use crate::game::{
    Board, Change, ChangeSet, Failure, Fault, Game, GameId, MemberId, Origin, Ping, Player, Refusal, Slot,
    refusal,
};
use crate::sync::locked;

impl LockedChannel<'_> {
    /// Applies `action` to a copy of a game in this channel, and commits the result.
    pub async fn edit(
        &mut self,
        id: GameId,
        origin: Origin,
        action: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<Board, Failure> {
        self.commit(ChangeSet::new(origin, self.change(id, action)?)).await
    }

    /// Commits a change that nobody asked to see, and that cannot be refused.
    pub async fn update(&mut self, id: GameId, action: impl FnOnce(&mut Game)) -> Result<Board, Failure> {
        let action = |game: &mut Game| {
            action(game);
            Ok(())
        };
        self.edit(id, Origin::Unprompted, action).await
    }

    /// Applies `action` to a copy of a game in this channel, without committing the result.
    pub fn change(
        &self,
        id: GameId,
        action: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<Change, Refusal> {
        Change::to(self.held(id).ok_or(refusal!(refused_over))?.game.clone(), action)
    }

    /// Commits a set that has a main change.
    pub async fn commit(&mut self, changes: ChangeSet) -> Result<Board, Failure> {
        Ok(self.commit_all(changes).await?.ok_or(Fault::Bug)?)
    }

    /// Stores all of the changes or none. Returns the board of the main change.
    pub async fn commit_all(&mut self, mut changes: ChangeSet) -> Result<Option<Board>, Failure> {
        let asker = changes.origin.member();
        let mut new_pings = Vec::new();
        for Change { after: game, ping, .. } in changes.side.iter_mut().chain(changes.main.as_deref_mut()) {
            new_pings.push(*ping);
            // An earlier ping that is still owed is stored again with the change, so that it survives a restart.
            *ping = ping.or(self.registry.owed_ping(game.id).filter(|ping| ping.outlasts(game, asker)));
        }
        for (member, slot) in changes.newcomers() {
            self.check_free(member, slot, asker).await?;
        }
        let stored = self.store(changes).await?;
        if let Some(closed) = stored.card.map(|change| change.after).filter(|card| !card.is_open()) {
            self.games.iter_mut().for_each(|held| held.game.note_card_closed(closed.id));
        }
        let mut new_pings = new_pings.into_iter();
        for change in stored.side {
            self.install(change, new_pings.next().flatten(), Origin::Unprompted);
        }
        Ok(stored.main.map(|change| self.install(*change, new_pings.next().flatten(), stored.origin)))
    }

    /// Refuses a member who already has a game of this kind here.
    pub async fn check_free(
        &mut self,
        member: MemberId,
        slot: Slot,
        asker: Option<MemberId>,
    ) -> Result<(), Failure> {
        match self.board_in(slot, member).await? {
            None => Ok(()),
            Some(board) if asker == Some(member) => Err(Refusal::AlreadyPlaying(Box::new(board.game)).into()),
            Some(_) => Err(Refusal::PlayerBusy(member).into()),
        }
    }

    /// Writes the changes. If the write fails, each game in the set gets time for another try, even when the
    /// store still works for other games.
    async fn store(&mut self, changes: ChangeSet) -> Result<ChangeSet, Failure> {
        let (registry, ids) =
            (self.registry, changes.games().map(|change| change.after.id).collect::<Vec<_>>());
        let stored = registry.write(move |transaction| transaction.apply(changes)).await;
        if let Err(Failure::Fault(_)) = stored {
            for id in ids {
                if let Some(held) = self.held_mut(id) {
                    held.top_up(&registry.clocks);
                }
            }
        }
        stored
    }

    /// Puts a stored change into memory and the outbox. A game that is over leaves memory.
    fn install(&mut self, change: Change, ping: Option<Ping>, origin: Origin) -> Board {
        let (registry, id) = (self.registry, change.after.id);
        let (pending, moved) = (change.pending(origin), change.has_new_moves());
        let update = |held: &mut HeldGame| {
            // At a table, the next round's board tells of the last move at once.
            let ends_round = held.game.table().is_some() && !held.game.is_live();
            if moved && held.game.computer_moved_last() && !ends_round {
                // Always draw exactly one number, so that a seed gives the same game whatever the pause is.
                let (share, range) = (locked(&registry.dice).random(), &registry.pause);
                let pause = *range.start() + range.end().saturating_sub(*range.start()).mul_f64(share);
                held.pause = (!pause.is_zero()).then(|| registry.uptime() + pause);
            }
            held.mover_pinged |=
                ping.is_some_and(|ping| ping.reaches(held.game.mover().and_then(Player::member), &held.game));
            held.board(registry)
        };
        let board = if let Some(held) = self.held_mut(id) {
            held.replace(change.after, &registry.clocks);
            let board = update(held);
            self.watch(id);
            board
        } else {
            let mut held = HeldGame::new(change.after, &registry.clocks);
            let board = update(&mut held);
            self.insert(held);
            board
        };

        if let Some(pending) = pending {
            let update = Update {
                notice: ping.map(Notice::Game),
                needs_post: pending.may_post,
                first_try: if matches!(origin, Origin::Request { .. }) {
                    FirstTry::Reply
                } else {
                    FirstTry::AT_ONCE
                },
                ..Update::of(Snapshot::of_board(&board))
            };
            if pending.ping.is_none() {
                registry.withdraw_ping(id);
            }
            registry.show(update);
        }
        board
    }
}
