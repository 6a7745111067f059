//! Games on disk. A game's state is JSON, and its seats and moves are rows, so a move adds one row and updates one.

use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Json, Reader, Result, StoreError, Transaction, Word, unless_unreadable};
use crate::engine::{Memory, Position, Step, Total, Twist};
use crate::game::{
    BoardAddress, ChannelId, Focus, Game, GameId, Keyword, MemberId, Mode, Move, Phase, Place, Player, Seat,
    SeatNo, Setup, Subject, Timestamp,
};

/// The part of a game that no query looks for by index. It names no member, so forgetting one leaves it alone.
#[derive(Serialize, Deserialize)]
struct GameState {
    setup: Option<Setup>,
    twist_to_draw: Option<Twist>,
    mode: Mode,
    /// A position is stored as its total and its twist's memory, because the setup has its rules.
    phase: Phase<(Total, Memory)>,
}

impl Reader<'_> {
    pub fn game(self, id: GameId) -> Result<Option<Game>> {
        Ok(self.dated_game(id)?.map(|(game, _)| game))
    }

    /// The games whose ids a query selects, leaving out any that cannot be read.
    pub fn games(self, sql: &str, params: impl Params) -> Result<Vec<Game>> {
        self.values(sql, params)?.into_iter().filter_map(|id| self.game(id).transpose()).collect()
    }

    /// A game, with when it last changed.
    pub fn dated_game(self, id: GameId) -> Result<Option<(Game, Timestamp)>> {
        unless_unreadable(Subject::Game(id), self.read_game(id))
    }

    /// The last `most` moves of a game, in order.
    pub fn moves(self, id: GameId, most: usize) -> Result<Vec<Move>> {
        let sql = "SELECT number, round, seat, step, total, memory FROM moves WHERE game = ? ORDER BY number DESC LIMIT ?";
        let played = |(number, round, seat, step, total, memory)| {
            let (total, memory) = (Total::new(total), Memory::new(memory));
            Some(Move { number, round, seat, step: Step::new(step)?, total, memory })
        };
        let mut latest = self.all(sql, (id, i64::try_from(most).unwrap_or(i64::MAX)), played)?;
        latest.reverse();
        // Collecting in place keeps the vector free of spare capacity.
        latest.into_iter().collect::<Option<_>>().ok_or(StoreError::Invalid("move"))
    }

    /// Every live game, oldest first.
    pub fn live_games(self) -> Result<Vec<GameId>> {
        self.values("SELECT id FROM games INDEXED BY games_live WHERE live ORDER BY id", [])
    }

    /// The live games that the member sits in, across all channels.
    pub fn games_of(self, member: MemberId) -> Result<Vec<Game>> {
        self.games(
            "SELECT game FROM seats INDEXED BY seats_live WHERE member = ? AND live ORDER BY game",
            [member],
        )
    }

    /// The live games in which the member has a seat, even if they are only invited or already out.
    pub fn games_naming(self, member: MemberId) -> Result<Vec<Game>> {
        self.games("SELECT game FROM seats JOIN games ON id = game WHERE member = ? AND games.live", [member])
    }

    /// The game that the member last played in this channel.
    pub fn latest_game(self, member: MemberId, channel: ChannelId) -> Result<Option<Game>> {
        let sql = "SELECT game FROM seats JOIN games ON id = game WHERE member = ? AND seats.channel = ?
                   AND kind != 'table' AND coalesce(state -> '$.phase.playing', state -> '$.phase.ended') NOTNULL
                   ORDER BY last_live DESC, game DESC LIMIT 1";
        Ok(self.games(sql, (member, channel))?.pop())
    }

    pub fn newest_id(self) -> Result<Option<GameId>> {
        let sql = "SELECT max(id) FROM (SELECT max(id) AS id FROM games UNION ALL SELECT max(id) FROM cards)";
        Ok(self.value(sql, [])?.flatten())
    }

    fn read_game(self, id: GameId) -> Result<Option<(Game, Timestamp)>> {
        let sql = "SELECT revision, channel, server, address, language, state, touched,
                          iif(EXISTS (SELECT 1 FROM cards WHERE id = card AND open), NULL, card)
                   FROM games WHERE id = ?";
        let Some((revision, channel, server, address, language, Json(state), touched, closed_card)) =
            self.one(sql, [id], |row| row)?
        else {
            return Ok(None);
        };
        let GameState { setup, twist_to_draw, mode, phase } = state;
        let phase = phase.try_map(|(total, memory)| Position::resume(setup?.rules, total, memory));
        let mut game = Game {
            id,
            revision,
            place: Place { channel, server },
            address,
            server_language: Option::map(language, |Word(language)| language),
            setup,
            twist_to_draw,
            mode,
            phase: phase.ok_or(StoreError::Invalid("position"))?,
            seats: self.seats(id)?,
            tail: Vec::new(),
        };
        game.tail = self.moves(id, game.tail_length())?;
        if let Some(card) = closed_card {
            game.note_card_closed(card);
        }
        let named = if let Phase::Playing { turn, .. } = game.phase { Some(turn) } else { game.winner() };
        let is_whole = usize::from(named.unwrap_or(SeatNo::FIRST).0) < game.seats.len()
            || (game.table().is_some() && game.total().is_none());
        if is_whole { Ok(Some((game, touched))) } else { Err(StoreError::Invalid("seat")) }
    }

    fn seats(self, id: GameId) -> Result<Vec<Seat>> {
        let sql = "SELECT member, computer, standing, ready, rating, language, tally, focus FROM seats WHERE game = ? ORDER BY number";
        self.all(
            sql,
            [id],
            |(member, is_computer, Json(standing), ready, Json(rating), language, tally, focus)| Seat {
                player: Option::map_or(
                    member,
                    if is_computer { Player::Computer } else { Player::Forgotten },
                    Player::Member,
                ),
                standing,
                language: Option::map(language, |Word(language)| language),
                ready,
                rating,
                tally,
                focus: Focus(focus),
            },
        )
    }
}

impl Transaction<'_> {
    /// Stores `game`, which was `before` unless it is new. Fails if the stored game is not `before`, as when a
    /// daily puzzle has just moved to another channel.
    pub fn save_game(&self, before: Option<&Game>, game: &Game) -> Result<()> {
        let (id, Place { channel, server }, stored) = (game.id, game.place, before.unwrap_or(game));
        if before.is_none() {
            let sql = "INSERT INTO games (id, revision, touched, channel, kind, card, live, state) VALUES (?, ?, 0, ?, ?, ?, ?, '')";
            self.run(
                sql,
                (id, game.revision, channel, <&str>::from(&game.mode), game.traits().card, game.is_live()),
            )?;
        } else if stored.is_live() != game.is_live() {
            // This column has an index, so it is left out of the update that every move makes.
            self.run("UPDATE games SET live = ? WHERE id = ?", (game.is_live(), id))?;
        }
        let phase = game
            .phase
            .try_map(|position| Some((position.total(), position.memory())))
            .ok_or(StoreError::Invalid("position"))?;
        let state = Json(GameState {
            setup: game.setup,
            twist_to_draw: game.twist_to_draw,
            mode: game.mode.clone(),
            phase,
        });
        let language = game.server_language.map(Keyword::keyword);
        let changed = self.count(
            "UPDATE games SET revision = ?, touched = ?, channel = ?, server = ?, address = ?, language = ?, state = ?
             WHERE id = ? AND revision = ? AND channel = ?",
            params![game.revision, self.now, channel, server, game.address, language, state, id, stored.revision, stored.place.channel],
        )?;
        if changed == 0 {
            return Err(StoreError::Conflict);
        }
        if before.is_none()
            || (&stored.seats, stored.place, stored.is_live()) != (&game.seats, game.place, game.is_live())
        {
            self.save_seats(game)?;
        }
        self.save_moves(before.map_or(0, Game::moves_made), game)
    }

    /// Records which message holds the board of a finished game, which is no longer in memory.
    pub fn place_finished(&self, id: GameId, address: BoardAddress) -> Result<()> {
        self.run("UPDATE games SET address = ? WHERE id = ? AND NOT live", (address, id))
    }

    pub fn delete_game(&self, id: GameId) -> Result<()> {
        for table in ["moves", "seats", "shares", "outbox"] {
            self.run(&format!("DELETE FROM {table} WHERE game = ?"), [id])?;
        }
        self.run("DELETE FROM games WHERE id = ?", [id])
    }

    fn save_seats(&self, game: &Game) -> Result<()> {
        for (number, seat) in game.numbered_seats() {
            let (member, language) = (seat.player.member(), seat.language.map(Keyword::keyword));
            let (is_computer, is_live) =
                (seat.player == Player::Computer, member.is_some_and(|member| game.occupies(member)));
            let (standing, rating) = (Json(seat.standing), Json(seat.rating));
            self.run(
                "INSERT INTO seats (game, number, member, computer, standing, ready, rating, language, tally, focus, channel, live, last_live)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
                 ON CONFLICT DO UPDATE SET member = ?3, computer = ?4, standing = ?5, ready = ?6, rating = ?7, language = ?8,
                     tally = ?9, focus = ?10, channel = ?11, live = ?12, last_live = iif(live OR ?12, ?13, last_live)",
                params![
                    game.id, number, member, is_computer, standing, seat.ready, rating, language, seat.tally, seat.focus.0,
                    game.place.channel, is_live, self.now
                ],
            )?;
        }
        let last = game.numbered_seats().last().map(|(number, _)| number);
        self.run("DELETE FROM seats WHERE game = ? AND number > coalesce(?, -1)", (game.id, last))
    }

    fn save_moves(&self, stored: u32, game: &Game) -> Result<()> {
        if game.moves_made() < stored {
            self.run("DELETE FROM moves WHERE game = ? AND number > ?", (game.id, game.moves_made()))?;
        }
        for &Move { number, round, seat, step, total, memory } in
            game.tail.iter().filter(|played| played.number > stored)
        {
            let sql = "INSERT INTO moves (game, number, round, seat, step, total, memory) VALUES (?, ?, ?, ?, ?, ?, ?)";
            self.run(sql, (game.id, number, round, seat, step.get(), total.get(), memory.get()))?;
        }
        Ok(())
    }
}
