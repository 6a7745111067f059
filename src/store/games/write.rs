//! Writing the difference between two states of a game. A move is one row added and one updated.

use rusqlite::params;

use super::mode_rows::{MatchRow, ModeRow, SoloRow, TableRow};
use super::rows::{self, PhaseRow, SetupRow};
use crate::flow::{BoardAddress, Game, GameId, Keyword, Player, Remark, Tag};
use crate::store::columns::Column;
use crate::store::{Result, StoreError, Transaction};

impl Transaction<'_> {
    pub(in crate::store) fn write_game(&self, before: Option<&Game>, game: &Game) -> Result<()> {
        let mode = ModeRow::of(game.mode);
        if before.is_none_or(|before| before.setup != game.setup) {
            self.write_terms(game, &mode)?;
        }
        let earlier = before.map(|before| ModeRow::of(before.mode)).unwrap_or_default();
        if mode.solo != earlier.solo {
            self.write_solo(game.id, &mode.solo)?;
        }
        if let Some(series) = mode.series.as_ref().filter(|_| mode.series != earlier.series) {
            self.write_match(game.id, series)?;
        }
        if let Some(table) = mode.table.as_ref().filter(|_| mode.table != earlier.table) {
            self.write_table(game, table)?;
        }
        if mode.table.is_some() && before.is_none() {
            self.delete_past_rounds(game)?;
        }
        self.update_state(before.unwrap_or(game), game, &mode)?;
        let seated_alike = |before: &Game| {
            (&before.seats, before.place, before.is_live()) == (&game.seats, game.place, game.is_live())
        };
        if !before.is_some_and(seated_alike) {
            self.write_seats(before.map_or(0, |before| before.seats.len()), game)?;
        }
        self.write_moves(before.map_or(0, Game::moves_made), game)
    }

    /// Records which message holds the board of a finished game, which is no longer in memory.
    pub fn place_finished(&self, id: GameId, address: BoardAddress) -> Result<()> {
        let sql = "UPDATE games SET address = ? WHERE id = ? AND phase IN ('ended', 'closed')";
        self.run(sql, params![Column(address), Column(id)]).map(drop)
    }

    fn write_solo(&self, id: GameId, &SoloRow { went_second, tag, remark }: &SoloRow) -> Result<usize> {
        let (level, card) = match tag {
            Tag::Public | Tag::Private => (None, None),
            Tag::Ladder(level) => (Some(Column(level)), None),
            Tag::Puzzle { card, .. } => (None, Some(Column(card))),
        };
        let due = if let Some(Remark::Ahead(due)) = remark { Some(Column(due)) } else { None };
        self.run(
            "REPLACE INTO solo_games (game, went_second, private, level, card, due_level, stuck)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![
                Column(id),
                went_second,
                tag != Tag::Public,
                level,
                card,
                due,
                remark == Some(Remark::Stuck)
            ],
        )
    }

    fn write_match(&self, id: GameId, row: &MatchRow<'_>) -> Result<usize> {
        let [first, second] = row.earlier_wins;
        self.run(
            "REPLACE INTO match_games (game, length, opener, first_wins, second_wins, earlier_moves,
                                       stage, victor, card, bout)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                Column(id),
                row.length.keyword(),
                row.opener.map(Column),
                first,
                second,
                Column(row.earlier_movers),
                row.stage,
                row.victor.map(Column),
                row.pairing.map(|pairing| Column(pairing.card)),
                row.pairing.map(|pairing| Column(pairing.bout)),
            ],
        )
    }

    fn write_table(
        &self,
        game: &Game,
        &TableRow { round, turn_began, last_round }: &TableRow,
    ) -> Result<usize> {
        self.run(
            "INSERT INTO table_rounds (game, channel, round, turn_began, last_seat, last_end, last_said, last_by, in_a_row)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT DO UPDATE SET turn_began = ?4, last_seat = ?5, last_end = ?6, last_said = ?7, last_by = ?8,
                 in_a_row = ?9",
            params![
                Column(game.id),
                Column(game.place.channel),
                round,
                Column(turn_began),
                last_round.map(|result| Column(result.seat)),
                last_round.map(|result| result.end.keyword()),
                last_round.map(|result| Column(result.said)),
                last_round.and_then(|result| result.cornered_by).map(Column),
                last_round.map(|result| result.in_a_row),
            ],
        )
    }

    /// Deletes the channel's earlier rounds whose last boards have been shown, so that a table's storage does
    /// not grow.
    fn delete_past_rounds(&self, new: &Game) -> Result<()> {
        let sql = "SELECT game FROM table_rounds WHERE channel = ? AND game != ? AND game NOT IN (SELECT game FROM outbox)";
        let past = self.read.ids(sql, params![Column(new.place.channel), Column(new.id)])?;
        past.into_iter().try_for_each(|id| self.delete_game(id))
    }

    /// Inserts a game's fixed terms. Only its rules are ever updated: when undrawn rules are drawn, and when a
    /// member switches to another daily puzzle.
    fn write_terms(&self, game: &Game, mode: &ModeRow<'_>) -> Result<usize> {
        let setup = SetupRow::of(game.setup);
        self.run(
            "INSERT INTO games (id, revision, channel, preset, min_step, max_step, step_list, base, final, goal,
                                mode, day, clock, first, twist, difficulty, attempt)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
             ON CONFLICT DO UPDATE SET min_step = ?5, max_step = ?6, step_list = ?7, base = ?8, final = ?9, goal = ?10,
                                       twist = ?15, difficulty = ?16, attempt = ?17",
            params![
                Column(game.id),
                Column(game.revision),
                Column(game.place.channel),
                setup.preset.keyword(),
                setup.min_step,
                setup.max_step,
                setup.step_list,
                Column(setup.base),
                Column(setup.final_number),
                setup.goal.keyword(),
                mode.mode,
                mode.day.map(Column),
                mode.clock.map(Column),
                mode.first.map(Keyword::keyword),
                game.twist().map(Keyword::keyword),
                mode.difficulty.map(Keyword::keyword),
                mode.attempt,
            ],
        )
    }

    /// Fails if the stored game is not `before`, as when a puzzle has just moved to another channel.
    fn update_state(&self, before: &Game, game: &Game, mode: &ModeRow<'_>) -> Result<()> {
        let phase = PhaseRow::of(game);
        let changed = self.run(
            "UPDATE games SET revision = ?, touched = ?, channel = ?, server = ?, address = ?, language = ?,
                              computer = ?, stock = ?, assisted = ?, hinted = ?, streak = ?, unrated = ?,
                              phase = ?, total = ?, memory = ?, seat = ?, outcome = ?, rematched = ?
             WHERE id = ? AND revision = ? AND channel = ?",
            params![
                Column(game.revision),
                Column(self.now),
                Column(game.place.channel),
                game.place.server.map(Column),
                game.address.map(Column),
                game.server_language.map(Keyword::keyword),
                mode.computer,
                mode.stock,
                mode.assisted,
                mode.hinted.map(Keyword::keyword),
                mode.streak,
                mode.unrated.map(Keyword::keyword),
                phase.phase,
                Column(phase.total),
                Column(phase.memory),
                phase.seat.map(Column),
                phase.outcome,
                phase.rematched,
                Column(game.id),
                Column(before.revision),
                Column(before.place.channel),
            ],
        )?;
        if changed == 1 { Ok(()) } else { Err(StoreError::Conflict) }
    }

    fn write_seats(&self, stored: usize, game: &Game) -> Result<()> {
        for (number, seat) in game.numbered_seats() {
            let (member, (standing, out_round)) =
                (seat.player.member(), rows::standing_columns(seat.standing));
            self.run(
                "INSERT INTO seats (game, number, member, computer, standing, out_round, rematch,
                                    rating_before, rating_after, provisional, channel, live, last_live, language,
                                    tally, focus)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
                 ON CONFLICT DO UPDATE SET member = ?3, computer = ?4, standing = ?5, out_round = ?6, rematch = ?7,
                     rating_before = ?8, rating_after = ?9, provisional = ?10, channel = ?11, live = ?12,
                     last_live = iif(live OR ?12, ?13, last_live), language = ?14, tally = ?15, focus = ?16",
                params![
                    Column(game.id),
                    Column(number),
                    member.map(Column),
                    seat.player == Player::Computer,
                    standing,
                    out_round,
                    seat.ready.map(Column),
                    seat.rating.map(|change| change.before),
                    seat.rating.map(|change| change.after),
                    seat.rating.map(|change| change.provisional),
                    Column(game.place.channel),
                    member.is_some_and(|member| game.occupies(member)),
                    Column(self.now),
                    seat.language.map(Keyword::keyword),
                    seat.tally,
                    seat.focus.0,
                ],
            )?;
        }
        if stored > game.seats.len() {
            let last = game.numbered_seats().last().map(|(number, _)| Column(number));
            self.run(
                "DELETE FROM seats WHERE game = ? AND number > coalesce(?, -1)",
                params![Column(game.id), last],
            )?;
        }
        Ok(())
    }

    fn write_moves(&self, stored: u32, game: &Game) -> Result<()> {
        let id = Column(game.id);
        if game.moves_made() < stored {
            self.run("DELETE FROM moves WHERE game = ? AND number > ?", params![id, game.moves_made()])?;
        }
        for new in game.tail.iter().filter(|played| played.number > stored) {
            self.run(
                "INSERT INTO moves (game, number, round, seat, step, total, memory) VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    new.number,
                    new.round,
                    Column(new.seat),
                    Column(new.step),
                    Column(new.total),
                    Column(new.memory)
                ],
            )?;
        }
        Ok(())
    }
}
