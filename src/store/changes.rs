//! Stores a set of changes in one transaction.
//!
//! Whatever spans channels is decided inside that transaction, so that two channels are never locked at once.

use crate::game::{CardChange, Change, ChangeSet, GAMES_A_MEMBER, Game, MemberId, Origin, Refusal};
use crate::store::{Result, Transaction};

/// How far one write got with a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    Done,
    /// One batch was deleted, and the caller should ask again.
    Partial,
    /// Something was kept, because it is open or players have not been shown its end.
    NotYet,
}

impl Transaction<'_> {
    /// Stores a set of changes, with all that follows from them and what players must be shown.
    ///
    /// Returns the set with the stakes, ratings and streaks that could be known only here.
    pub fn apply(&self, mut changes: ChangeSet) -> Result<ChangeSet> {
        if let Some(change) = &changes.card {
            self.save_card(change)?;
        }
        // An erasure ends a series, so a card that is being erased has no successor.
        if let Some(card) = &changes.successor
            && !self.is_being_erased(card.place.server, card.predecessor)?
        {
            self.save_card(&CardChange { before: None, after: *card.clone() })?;
        }
        if let (Some(asker), Some(Change { before: None, after, .. })) =
            (changes.origin.member(), changes.main.as_deref())
        {
            self.check_practice(asker, after)?;
        }
        for member in changes
            .newcomers()
            .into_iter()
            .map(|(member, _)| member)
            .filter(|&member| !changes.had_seat(member))
        {
            self.check_room_for(member, changes.origin.member())?;
        }
        let side = changes.side.iter_mut().map(|change| (change, Origin::Unprompted));
        for (change, origin) in side.chain(changes.main.as_deref_mut().map(|change| (change, changes.origin)))
        {
            if let Some(pending) = change.pending(origin) {
                self.add_pending(pending, &change.after)?;
            }
            let (before, game) = (change.before.as_ref(), &mut change.after);
            self.follow(before, game)?;
            self.save_game(before, game)?;
            if game.moves_made() < before.map_or(0, Game::moves_made) {
                game.tail = self.moves(game.id, game.tail_length())?;
            }
        }
        Ok(changes)
    }

    fn check_room_for(&self, member: MemberId, asker: Option<MemberId>) -> Result<()> {
        let games = self.games_of(member)?;
        match games.len() {
            ..GAMES_A_MEMBER => Ok(()),
            _ if asker == Some(member) => Err(Refusal::TooManyGames(games).into()),
            _ => Err(Refusal::PlayerBusy(member).into()),
        }
    }
}
