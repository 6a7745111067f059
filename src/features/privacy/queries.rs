//! Deleting from disk: all about a member at once, and a server's or old games a few at a time, so that no move
//! waits long behind them.

use crate::game::{CardId, Game, GameId, MemberId, ServerId, Timestamp};
use crate::store::{Deletion, Reader, Result, Transaction};

/// How many rows one read looks at.
const ROWS_SCANNED_AT_ONCE: u32 = 4_096;
/// How many games one write deletes.
const GAMES_AT_ONCE: u8 = 64;
/// How many ratings, puzzle tries or other records one write deletes.
const RECORDS_AT_ONCE: usize = 256;
/// The games of member `?1` in which nobody else has a record to keep.
const THEIR_OWN_GAMES: &str = "SELECT game FROM seats AS own WHERE member = ?1 AND NOT EXISTS
    (SELECT 1 FROM seats WHERE game = own.game AND member != ?1)";

const THEIR_CARDS: &str =
    "SELECT id FROM cards WHERE host = ?1 UNION SELECT card FROM tries WHERE member = ?1
    UNION SELECT card FROM entrants WHERE member = ?1 UNION SELECT card FROM season_placings WHERE member = ?1
    UNION SELECT card FROM daily_players JOIN cards ON id = card WHERE member = ?1 AND open
    UNION SELECT id FROM daily_players JOIN cards ON predecessor = card WHERE member = ?1 AND solved NOTNULL";

/// These leave the member's place in what others have a record of, without their name.
const ANONYMIZATIONS: &[&str] = &[
    // A new revision keeps a change that was worked out earlier from writing the member back.
    "UPDATE games SET revision = revision + 1 WHERE id IN (SELECT game FROM seats WHERE member = ?1)",
    "UPDATE seats SET member = NULL, ready = NULL, rating = 'null', language = NULL, tally = 0 WHERE member = ?1",
    "DELETE FROM entrants WHERE member = ?1
     AND (SELECT event ->> '$.tournament.progress' FROM cards WHERE id = card) = 'joining'",
    "UPDATE entrants SET member = NULL WHERE member = ?1",
    "UPDATE cards SET host = NULL WHERE host = ?1",
    "DELETE FROM declines WHERE ?1 IN (low, high)",
];

/// The tables in which each row is about one member.
const MEMBER_TABLES: &str = "solo_records ratings streaks server_streaks daily_players daily_results levels \
    server_levels titles season_placings tries help refusers";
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

impl Purge {
    /// The server, the moment and the last id that select what this purge covers.
    const fn bounds(self) -> (Option<ServerId>, Option<Timestamp>, GameId) {
        match self {
            Self::Server(server, last) => (Some(server), None, last),
            // An id does not tell a game's age: once the system's time has been ahead, ids stay ahead.
            Self::OlderThan(moment) => (None, Some(moment), GameId(i64::MAX)),
        }
    }
}

impl Reader<'_> {
    /// The next games that a purge covers, and the id to go on after, unless the table has ended.
    ///
    /// This scans the table in order of id, because an index on server or age would slow down every move.
    pub fn games_to_purge(self, purge: Purge, after: GameId) -> Result<(Vec<GameId>, Option<GameId>)> {
        let (server, moment, last) = purge.bounds();
        let sql = "SELECT max(id) FROM (SELECT id FROM games WHERE id > ? AND id <= ? ORDER BY id LIMIT ?)";
        let scanned: Option<GameId> = self.value(sql, (after, last, ROWS_SCANNED_AT_ONCE))?.flatten();
        let sql = "SELECT id FROM games WHERE id > ? AND id <= ? AND (server = ? OR touched < ?) ORDER BY id LIMIT ?";
        let games = self.values(sql, (after, scanned, server, moment, GAMES_AT_ONCE))?;
        let resume_after = games.get(usize::from(GAMES_AT_ONCE) - 1).copied().or(scanned);
        Ok((games, resume_after))
    }

    pub fn cards_to_purge(self, purge: Purge) -> Result<Vec<CardId>> {
        self.values(
            "SELECT id FROM cards WHERE (server = ? OR (touched < ? AND NOT open)) AND id <= ?",
            purge.bounds(),
        )
    }

    pub fn open_cards(self, server: ServerId, last: GameId) -> Result<Vec<CardId>> {
        self.values("SELECT id FROM cards WHERE server = ? AND id <= ? AND open", (server, last))
    }

    pub fn is_being_erased(self, server: Option<ServerId>, card: Option<CardId>) -> Result<bool> {
        self.exists("SELECT 1 FROM erasures WHERE server = ? AND last_game >= ?", (server, card))
    }

    /// Whether this erasure has yet to end all that is live and to delete the records.
    pub fn erasure_has_records_left(self, server: ServerId, last: GameId) -> Result<bool> {
        self.exists(
            "SELECT 1 FROM erasures WHERE server = ? AND last_game = ? AND NOT records_gone",
            (server, last),
        )
    }

    pub fn unfinished_erasures(self) -> Result<Vec<(ServerId, GameId)>> {
        self.all("SELECT server, last_game FROM erasures", [], |erasure| erasure)
    }
}

impl Transaction<'_> {
    /// Erases the member, unless live games still name them: then it returns those and erases nothing.
    /// The confirmation that was `asked` for is spent only by the erasure itself.
    pub fn erase(&self, member: MemberId, asked: Timestamp) -> Result<Vec<Game>> {
        let live = self.games_naming(member)?;
        if !live.is_empty() {
            return self.check_confirmation(asked).map(|()| live);
        }
        self.spend_confirmation(asked)?;
        self.values(THEIR_OWN_GAMES, [member])?.into_iter().try_for_each(|game| self.delete_game(game))?;
        self.values(THEIR_CARDS, [member])?.into_iter().try_for_each(|card| self.touch_card(card, false))?;
        ANONYMIZATIONS.iter().try_for_each(|sql| self.run(sql, [member]))?;
        for table in MEMBER_TABLES.split(' ') {
            self.run(&format!("DELETE FROM {table} WHERE member = ?"), [member])?;
        }
        self.scrub();
        Ok(live)
    }

    pub fn begin_erasure(&self, server: ServerId, last: GameId) -> Result<()> {
        self.run("DELETE FROM servers WHERE server = ?", [server])?;
        self.run("REPLACE INTO erasures (server, last_game) VALUES (?, ?)", (server, last))
    }

    pub fn finish_erasure(&self, server: ServerId, last: GameId) -> Result<()> {
        self.scrub();
        self.run("DELETE FROM erasures WHERE server = ? AND last_game = ?", (server, last))
    }

    /// Deletes one batch of a server's ratings and other records.
    ///
    /// After the last batch this deletes nothing more, so records that members earn afterwards are kept.
    pub fn delete_server_records(&self, server: ServerId, last: GameId) -> Result<Deletion> {
        if !self.erasure_has_records_left(server, last)? {
            return Ok(Deletion::Done);
        }
        for (table, key) in SERVER_TABLES {
            let some = format!("SELECT {key} FROM {table} WHERE server = ? LIMIT {RECORDS_AT_ONCE}");
            if self.count(&format!("DELETE FROM {table} WHERE ({key}) IN ({some})"), [server])? > 0 {
                return Ok(Deletion::Partial);
            }
        }
        self.run("UPDATE erasures SET records_gone = 1 WHERE server = ?", [server]).map(|()| Deletion::Done)
    }

    /// Deletes the games among `ids` that have finished and have been shown as finished.
    pub fn delete_finished_games(&self, ids: &[GameId]) -> Result<Deletion> {
        let in_use =
            "SELECT 1 FROM games WHERE id = ?1 AND live UNION ALL SELECT 1 FROM outbox WHERE game = ?1";
        let mut deletion = Deletion::Done;
        for &id in ids {
            // A game whose rows cannot be read would look in use for ever, so it is deleted too.
            match if self.exists(in_use, [id])? { self.game(id)? } else { None } {
                None => self.delete_game(id)?,
                Some(game) if game.is_live() => {}
                Some(_) => deletion = Deletion::NotYet,
            }
        }
        Ok(deletion)
    }

    /// Deletes a card that has been shown as closed. A card with many players takes several calls.
    pub fn delete_closed_card(&self, id: CardId) -> Result<Deletion> {
        let in_use = "SELECT 1 FROM cards WHERE id = ? AND (open OR shown IS NOT revision)";
        if self.exists(in_use, [id])? && self.card(id)?.is_some() {
            return Ok(Deletion::NotYet);
        }
        for (table, key) in [
            ("tries", "member"),
            ("daily_players", "member"),
            ("entrants", "seed"),
            ("season_placings", "line"),
        ] {
            let some = format!("SELECT {key} FROM {table} WHERE card = ?1 LIMIT {RECORDS_AT_ONCE}");
            if self.count(&format!("DELETE FROM {table} WHERE card = ?1 AND {key} IN ({some})"), [id])?
                == RECORDS_AT_ONCE
            {
                return Ok(Deletion::Partial);
            }
        }
        self.run("DELETE FROM cards WHERE id = ?", [id]).map(|()| Deletion::Done)
    }
}
