//! The one way in which a game changes on disk.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use rusqlite::Params;

use super::{Reader, Result};
use crate::flow::{CardId, Change, ChangeSet, Game, Origin, Timestamp};

/// A write transaction. If any part of it fails, none of it happened.
pub struct Transaction<'a> {
    pub read: Reader<'a>,
    pub(super) now: Timestamp,
    scrub: Cell<bool>,
    /// The cards that have changed, each with whether a player is waiting to see that.
    pub(super) changed_cards: RefCell<BTreeMap<CardId, bool>>,
}

impl<'a> Transaction<'a> {
    pub(super) const fn new(read: Reader<'a>, now: Timestamp) -> Self {
        Self { read, now, scrub: Cell::new(false), changed_cards: RefCell::new(BTreeMap::new()) }
    }

    /// Stores a set of changes, with all that follows from them and what players must be shown.
    ///
    /// Returns it as stored: with the stakes, ratings and streak that only the store can know.
    pub fn apply(&self, ChangeSet { origin, card, successor, side, main }: ChangeSet) -> Result<ChangeSet> {
        card.as_ref().map(|change| self.save_card(change)).transpose()?;
        successor.as_ref().map(|card| self.save_successor(card)).transpose()?;
        // A member who goes on from one game to the next, as from round to round, needs no room for another.
        let changes = || side.iter().chain(&main);
        let had_seat =
            |member| changes().filter_map(|change| change.before.as_ref()).any(|game| game.occupies(member));
        for member in
            changes().flat_map(|change| change.after.occupants()).filter(|&member| !had_seat(member))
        {
            self.check_room_for(member, origin.member())?;
        }
        let apply = |change: Change, shown_by| {
            if let Some(pending) = change.pending(shown_by) {
                self.add_pending(pending, &change.after)?;
            }
            Ok(Change { after: self.save(change.before.as_ref(), change.after)?, ..change })
        };
        let side = side.into_iter().map(|change| apply(change, Origin::Unprompted)).collect::<Result<_>>()?;
        Ok(ChangeSet {
            origin,
            card,
            successor,
            side,
            main: main.map(|change| apply(change, origin)).transpose()?,
        })
    }

    /// Stores `game`, which was `before` unless it is new.
    pub(super) fn save(&self, before: Option<&Game>, mut game: Game) -> Result<Game> {
        self.enforce_limits(before, &mut game)?;
        self.follow_tag(before, &mut game)?;
        if before.is_none_or(Game::is_live) && !game.is_live() {
            self.record_result(&mut game)?;
        }
        self.write_game(before, &game)?;
        self.follow_board(before, &game)?;
        if game.moves_made() < before.map_or(0, Game::moves_made) {
            game.tail = self.read.moves(game.id, game.tail_length())?;
        }
        Ok(game)
    }

    /// Writes something, to learn whether the disk takes it.
    pub fn probe(&self) -> Result<()> {
        self.run(
            "INSERT INTO health (id, probes) VALUES (1, 1) ON CONFLICT DO UPDATE SET probes = probes + 1",
            [],
        )
        .map(drop)
    }

    /// Once this commits, empties the write-ahead log, and clears what was deleted out of the file.
    pub fn scrub(&self) {
        self.scrub.set(true);
    }

    pub(super) const fn wants_scrub(&self) -> bool {
        self.scrub.get()
    }

    /// Returns how many rows changed.
    pub(super) fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.read.connection.prepare_cached(sql)?.execute(params)?)
    }
}
