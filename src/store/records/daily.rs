//! Each member's tries at the daily puzzles.

use rusqlite::params;

use crate::engine::Difficulty;
use crate::flow::{Attempt, DailyRecord, Day, Game, Keyword, MemberId, Mode, ServerId, Streak, Tried};
use crate::store::columns::{Column, Word};
use crate::store::{Reader, Result, Transaction};

/// A member's tries are kept for this many of the dates that they last played.
const DATES_KEPT: u8 = 4;

impl Transaction<'_> {
    /// Counts a try that has ended for its own date, and fills in the streak that its board shows.
    pub(in crate::store) fn finish_try(&self, member: MemberId, game: &mut Game) -> Result<()> {
        let Mode::Daily { day, attempt, .. } = game.mode else { return Ok(()) };
        let (mut record, cutoff) = (self.read.daily_record(member, day)?, self.read.cutoff(day, self.now)?);
        let tried = Tried { latest: attempt, is_solved: game.is_solved() };
        let streak = record.finish(tried, self.read.streak(member)?, cutoff);
        self.store_streak(member, streak, game.place.server)?;
        self.run(
            "REPLACE INTO daily_results (member, day, difficulty, tries, solved, latest) VALUES (?, ?, ?, ?, ?, ?)",
            params![Column(member), Column(day), attempt.difficulty.keyword(), attempt.number, tried.is_solved, Column(game.id)],
        )?;
        self.run(
            "DELETE FROM daily_results WHERE member = ?1 AND day NOT IN
                 (SELECT day FROM daily_results WHERE member = ?1 GROUP BY day ORDER BY max(latest) DESC LIMIT ?2)",
            params![Column(member), DATES_KEPT],
        )?;
        if tried.is_solved {
            self.count_daily_wins(member, &record)?;
        }
        game.mode = Mode::Daily { day, attempt, streak: streak.run.alive_at(cutoff).days };
        Ok(())
    }

    /// Stores the streak, also on the leaderboard of each server where the member has played, this one included.
    fn store_streak(
        &self,
        member: MemberId,
        Streak { run, best, tally }: Streak,
        server: Option<ServerId>,
    ) -> Result<()> {
        let (member, through, now) = (Column(member), run.through.map(Column), Column(self.now));
        self.run(
            "REPLACE INTO streaks (member, run, last_won, best, wins, losses) VALUES (?, ?, ?, ?, ?, ?)",
            params![member, run.days, through, best, tally.wins, tally.losses],
        )?;
        if let Some(server) = server {
            let sql = "INSERT OR IGNORE INTO server_streaks (member, server, run) VALUES (?, ?, 0)";
            self.run(sql, params![member, Column(server)])?;
        }
        let sql = "UPDATE server_streaks SET run = ?1, last_won = ?2, reached = iif(run = ?1, reached, ?3) WHERE member = ?4";
        self.run(sql, params![run.days, through, now, member]).map(drop)
    }
}

impl Reader<'_> {
    pub fn daily_record(self, member: MemberId, day: Day) -> Result<DailyRecord> {
        let sql = "SELECT difficulty, tries, solved FROM daily_results WHERE member = ? AND day = ?";
        let puzzles = self.all(sql, params![Column(member), Column(day)], |fields| {
            let (Word(difficulty), number, is_solved) = (fields.plain()?, fields.plain()?, fields.plain()?);
            Ok(Tried { latest: Attempt { difficulty, number }, is_solved })
        })?;
        Ok(DailyRecord { day, puzzles })
    }

    /// The member's latest finished try of this day, at one puzzle or at any.
    pub fn finished_try(self, member: MemberId, day: Day, at: Option<Difficulty>) -> Result<Option<Game>> {
        let sql = "SELECT latest FROM daily_results
                   WHERE member = ? AND day = ? AND difficulty = coalesce(?, difficulty) ORDER BY latest";
        Ok(self.games(&self.ids(sql, params![Column(member), Column(day), at.map(Keyword::keyword)])?)?.pop())
    }

    /// The member's daily games of this day, in the order played.
    pub fn tries_on(self, member: MemberId, day: Day) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats JOIN games ON id = game WHERE member = ? AND day = ? ORDER BY game";
        self.games(&self.ids(sql, params![Column(member), Column(day)])?)
    }
}
