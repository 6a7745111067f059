//! Reading games back.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Statement, params};

use super::columns::{Column, Fields};
use super::games::rows;
use super::{Result, StoreError};
use crate::flow::{ChannelId, Game, GameId, MemberId, Move, Timestamp};

const LATEST_MOVES: &str =
    "SELECT number, round, seat, step, total, memory FROM moves WHERE game = ? ORDER BY number DESC";

/// The queries, on a connection that is inside a transaction.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(super) connection: &'a Connection,
}

impl<'a> Reader<'a> {
    pub(super) const fn new(connection: &'a Connection) -> Self {
        Self { connection }
    }

    pub fn game(self, id: GameId) -> Result<Option<Game>> {
        Ok(self.games(&[id])?.pop())
    }

    pub fn games(self, ids: &[GameId]) -> Result<Vec<Game>> {
        Ok(self.dated_games(ids)?.into_iter().map(|(game, _)| game).collect())
    }

    /// Those of these games that exist and can be read, each with when it last changed.
    pub fn dated_games(self, ids: &[GameId]) -> Result<Vec<(Game, Timestamp)>> {
        // Prepared once, since a start-up reads every live game through here.
        let mut games = self.connection.prepare_cached(
            "SELECT games.id, games.revision, games.channel, games.server, games.address, games.language,
                    preset, min_step, max_step, step_list, base, final, goal, twist,
                    mode, computer, stock, assisted, hinted, day, streak, clock, first, unrated,
                    difficulty, attempt,
                    went_second, private, level, solo_games.card, cards.open, due_level, stuck,
                    length, opener, first_wins, second_wins, earlier_moves, stage, victor, match_games.card, bout,
                    round, turn_began, last_seat, last_end, last_said, last_by, in_a_row,
                    phase, total, memory, seat, outcome, rematched, games.touched
             FROM games LEFT JOIN solo_games ON solo_games.game = games.id
                        LEFT JOIN cards ON cards.id = solo_games.card
                        LEFT JOIN match_games ON match_games.game = games.id
                        LEFT JOIN table_rounds ON table_rounds.game = games.id
             WHERE games.id = ?",
        )?;
        let mut seats = self.connection.prepare_cached(
            "SELECT member, computer, standing, out_round, rematch, rating_before, rating_after, provisional,
                    language, tally, focus
             FROM seats WHERE game = ? ORDER BY number",
        )?;
        let mut moves = self.connection.prepare_cached(LATEST_MOVES)?;

        let mut read = |id| {
            let dated = |fields: &mut Fields<'_>| Ok((rows::game(fields)?, fields.value()?));
            let Some((game, touched)) = take(&mut games, id, 1, dated)?.pop() else { return Ok(None) };
            let seats = take(&mut seats, id, usize::MAX, rows::seat)?;
            let mut tail = take(&mut moves, id, game.tail_length(), rows::played)?;
            tail.reverse();
            Ok(Some((rows::whole(Game { seats, tail, ..game })?, touched)))
        };
        let mut found = Vec::with_capacity(ids.len());
        for &id in ids {
            match read([Column(id)]) {
                Ok(game) => found.extend(game),
                Err(StoreError::Sql(error)) if rows::is_unreadable(&error) => {
                    tracing::warn!("game {id} cannot be read, so it is set aside and left as it is: {error}");
                }
                Err(error) => return Err(error),
            }
        }
        Ok(found)
    }

    /// The last `most` moves of a game, in order.
    pub fn moves(self, id: GameId, most: usize) -> Result<Vec<Move>> {
        let mut moves =
            take(&mut *self.connection.prepare_cached(LATEST_MOVES)?, [Column(id)], most, rows::played)?;
        moves.reverse();
        Ok(moves)
    }

    /// Every live game, oldest first.
    pub fn live_games(self) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM seats INDEXED BY seats_live WHERE live
                   UNION SELECT game FROM match_games INDEXED BY match_games_paired WHERE card NOTNULL AND stage = 'open'
                   UNION SELECT game FROM table_rounds JOIN games ON id = game WHERE phase = 'waiting'
                   ORDER BY game";
        self.ids(sql, [])
    }

    /// The live games that the member sits in, across all channels.
    pub fn games_of(self, member: MemberId) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats INDEXED BY seats_live WHERE member = ? AND live ORDER BY game";
        self.games(&self.ids(sql, [Column(member)])?)
    }

    /// The live games in which the member has a seat, even if they are only invited or already out.
    pub fn games_naming(self, member: MemberId) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats JOIN games ON id = game
                   WHERE member = ? AND (live OR phase IN ('waiting', 'playing'))";
        self.games(&self.ids(sql, [Column(member)])?)
    }

    /// The game that the member last played in this channel.
    pub fn latest_game(self, member: MemberId, channel: ChannelId) -> Result<Option<Game>> {
        let sql = "SELECT game FROM seats JOIN games ON id = game
                   WHERE member = ? AND seats.channel = ? AND phase IN ('playing', 'ended') AND mode != 'table'
                   ORDER BY last_live DESC, game DESC LIMIT 1";
        Ok(self.games(&self.ids(sql, params![Column(member), Column(channel)])?)?.pop())
    }

    pub fn newest_id(self) -> Result<Option<GameId>> {
        let sql = "SELECT max(id) FROM (SELECT max(id) AS id FROM games UNION ALL SELECT max(id) FROM cards)";
        Ok(self.one(sql, [], |fields| fields.optional())?.flatten())
    }

    pub(super) fn one<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&mut Fields<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, |row| read(&mut Fields::new(row))).optional()?)
    }

    pub(super) fn all<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&mut Fields<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        take(&mut *self.connection.prepare_cached(sql)?, params, usize::MAX, read)
    }

    pub(super) fn ids<T>(self, sql: &str, params: impl Params) -> Result<Vec<T>>
    where
        Column<T>: FromSql,
    {
        self.all(sql, params, |fields| fields.value())
    }
}

/// The first `most` rows. The vector has no spare capacity, because a live game may keep it for a long time.
fn take<T>(
    statement: &mut Statement<'_>,
    params: impl Params,
    most: usize,
    read: impl Fn(&mut Fields<'_>) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    let rows = statement.query_map(params, |row| read(&mut Fields::new(row)))?;
    let mut values = rows.take(most).collect::<rusqlite::Result<Vec<_>>>()?;
    values.shrink_to_fit();
    Ok(values)
}
