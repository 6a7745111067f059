//! Deleting many games and cards, a few at a time, so that no move waits long behind it.

use rusqlite::params;

use crate::flow::{CardId, GameId, ServerId, Timestamp};
use crate::store::columns::Column;
use crate::store::{Reader, Result, Transaction};

/// How many rows one read looks at.
const ROWS_SCANNED_AT_ONCE: u32 = 4_096;
/// How many games one write deletes.
const GAMES_AT_ONCE: usize = 64;
/// How many ratings, puzzle tries or other records one write deletes.
const RECORDS_AT_ONCE: usize = 256;

/// Every table that has rows of one game, with the column that names it.
const GAME_TABLES: [(&str, &str); 8] = [
    ("moves", "game"),
    ("seats", "game"),
    ("solo_games", "game"),
    ("match_games", "game"),
    ("table_rounds", "game"),
    ("shares", "game"),
    ("outbox", "game"),
    ("games", "id"),
];
/// The same for a card, except for its players.
const CARD_TABLES: [(&str, &str); 8] = [
    ("daily_cards", "card"),
    ("puzzles", "card"),
    ("tournaments", "card"),
    ("entrants", "card"),
    ("bouts", "card"),
    ("seasons", "card"),
    ("season_placings", "card"),
    ("cards", "id"),
];
/// The tables of a card's players, who can be too many to delete in one write.
const PLAYER_TABLES: [&str; 2] = ["tries", "daily_players"];
/// The tables that hold records by server, with their keys.
const SERVER_TABLES: [(&str, &str); 5] = [
    ("ratings", "member, server"),
    ("server_streaks", "member, server"),
    ("server_levels", "member, server"),
    ("titles", "member, server"),
    ("shares", "game, channel"),
];

/// Which games and cards to delete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purge {
    /// All the games and cards of this server, up to and including this id.
    Server(ServerId, GameId),
    /// The games and cards that have not changed since this moment.
    OlderThan(Timestamp),
}

/// The next games that a purge covers.
pub struct Batch {
    pub games: Vec<GameId>,
    /// The id after which to look for the next batch. `None` once the end of the table has been reached.
    pub resume_after: Option<GameId>,
}

impl Reader<'_> {
    /// Scans the table in order of id, because an index on server or age would slow down every move.
    pub fn games_to_purge(self, purge: Purge, after: GameId) -> Result<Batch> {
        let (server, moment, last) = match purge {
            Purge::Server(server, last) => (Some(Column(server)), None, Column(last)),
            // An id does not tell a game's age: once the system's time has been ahead, ids stay ahead.
            Purge::OlderThan(moment) => (None, Some(Column(moment)), Column(GameId(i64::MAX))),
        };
        let sql = "SELECT id, coalesce(server = ?1, touched < ?2, 0) FROM games WHERE id > ?3 AND id <= ?4 ORDER BY id LIMIT ?5";
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement
            .query_map(params![server, moment, Column(after), last, ROWS_SCANNED_AT_ONCE], |row| {
                <(Column<GameId>, bool)>::try_from(row)
            })?;
        let mut batch = Batch { games: Vec::new(), resume_after: None };
        for row in rows {
            let (Column(id), wanted) = row?;
            batch.games.extend(wanted.then_some(id));
            batch.resume_after = Some(id);
            if batch.games.len() == GAMES_AT_ONCE {
                break;
            }
        }
        Ok(batch)
    }

    pub fn cards_to_purge(self, purge: Purge) -> Result<Vec<CardId>> {
        match purge {
            Purge::Server(server, last) => {
                let sql = "SELECT id FROM cards WHERE server = ? AND id <= ?";
                self.ids(sql, params![Column(server), Column(last)])
            }
            Purge::OlderThan(moment) => {
                self.ids("SELECT id FROM cards WHERE touched < ? AND NOT open", [Column(moment)])
            }
        }
    }

    pub fn open_cards(self, server: ServerId, last: GameId) -> Result<Vec<CardId>> {
        let sql = "SELECT id FROM cards WHERE server = ? AND id <= ? AND open";
        self.ids(sql, params![Column(server), Column(last)])
    }

    /// Whether this erasure has yet to end all that is live and to delete the records.
    pub fn erasure_has_records_left(self, server: ServerId, last: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM erasures WHERE server = ? AND last_game = ? AND NOT records_gone";
        Ok(self.one(sql, params![Column(server), Column(last)], |_| Ok(()))?.is_some())
    }

    pub fn unfinished_erasures(self) -> Result<Vec<(ServerId, GameId)>> {
        self.all("SELECT server, last_game FROM erasures", [], |fields| {
            Ok((fields.value()?, fields.value()?))
        })
    }
}

impl Transaction<'_> {
    pub fn begin_erasure(&self, server: ServerId, last: GameId) -> Result<()> {
        self.run("DELETE FROM servers WHERE server = ?", [Column(server)])?;
        self.run(
            "REPLACE INTO erasures (server, last_game) VALUES (?, ?)",
            params![Column(server), Column(last)],
        )
        .map(drop)
    }

    pub fn finish_erasure(&self, server: ServerId, last: GameId) -> Result<()> {
        self.scrub();
        self.run(
            "DELETE FROM erasures WHERE server = ? AND last_game = ?",
            params![Column(server), Column(last)],
        )
        .map(drop)
    }

    /// Deletes one batch of a server's ratings and other records.
    ///
    /// After the last batch this deletes nothing more, so records that members earn afterwards are kept.
    pub fn delete_server_records(&self, server: ServerId, last: GameId) -> Result<Deletion> {
        if !self.read.erasure_has_records_left(server, last)? {
            return Ok(Deletion::Done);
        }
        for (table, key) in SERVER_TABLES {
            let some = format!("SELECT {key} FROM {table} WHERE server = ? LIMIT {RECORDS_AT_ONCE}");
            if self.run(&format!("DELETE FROM {table} WHERE ({key}) IN ({some})"), [Column(server)])? > 0 {
                return Ok(Deletion::Partial);
            }
        }
        self.run("UPDATE erasures SET records_gone = 1 WHERE server = ?", [Column(server)])?;
        Ok(Deletion::Done)
    }

    /// Deletes the games among `ids` that have finished and have been shown as finished.
    ///
    /// Returns the finished games that were kept because players have not yet been shown their end.
    pub fn delete_finished_games(&self, ids: &[GameId]) -> Result<Vec<GameId>> {
        let in_use = "SELECT 1 FROM games WHERE id = ?1 AND phase IN ('waiting', 'playing')
                      UNION ALL SELECT 1 FROM seats WHERE game = ?1 AND live
                      UNION ALL SELECT 1 FROM outbox WHERE game = ?1";
        let mut unshown = Vec::new();
        for &id in ids {
            // A game whose rows cannot be read would look in use for ever, so it is deleted too.
            match self
                .read
                .one(in_use, [Column(id)], |_| Ok(()))?
                .map_or(Ok(None), |()| self.read.game(id))?
            {
                None => self.delete_game(id)?,
                Some(game) => unshown.extend((!game.is_live()).then_some(id)),
            }
        }
        Ok(unshown)
    }

    pub(in crate::store) fn delete_game(&self, id: GameId) -> Result<()> {
        self.delete_rows(&GAME_TABLES, id.0)
    }

    /// Deletes a card that has been shown as closed. A card with many players takes several calls.
    pub fn delete_closed_card(&self, id: CardId) -> Result<Deletion> {
        let in_use = "SELECT 1 FROM cards WHERE id = ? AND (open OR shown IS NOT revision)";
        if self.read.one(in_use, [Column(id)], |_| Ok(()))?.is_some() && self.read.card(id)?.is_some() {
            return Ok(Deletion::NotYet);
        }
        for table in PLAYER_TABLES {
            let some = format!("SELECT member FROM {table} WHERE card = ?1 LIMIT {RECORDS_AT_ONCE}");
            let sql = format!("DELETE FROM {table} WHERE card = ?1 AND member IN ({some})");
            if self.run(&sql, [Column(id)])? == RECORDS_AT_ONCE {
                return Ok(Deletion::Partial);
            }
        }
        self.delete_rows(&CARD_TABLES, id.0).map(|()| Deletion::Done)
    }

    fn delete_rows(&self, tables: &[(&str, &str)], id: i64) -> Result<()> {
        tables.iter().try_for_each(|(table, key)| {
            self.run(&format!("DELETE FROM {table} WHERE {key} = ?"), [id]).map(drop)
        })
    }
}

/// How far one write got with a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    Done,
    /// One batch was deleted, and the caller should ask again.
    Partial,
    /// Nothing was deleted, because the card is open or players have not been shown that it closed.
    NotYet,
}
