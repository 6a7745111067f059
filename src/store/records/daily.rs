//! Each member's tries at the daily puzzles.

use rusqlite::params;

use crate::engine::Difficulty;
use crate::flow::{Attempt, DailyRecord, Day, Game, Keyword, MemberId, Mode, Refusal, Tried, TryResult};
use crate::store::columns::{Column, Word};
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    /// Refuses a new daily game unless it is the member's next try. The try is counted when it ends, so that
    /// switching to another puzzle before the first move costs nothing.
    pub(in crate::store) fn begin_try(&self, member: MemberId, game: &Game) -> Result<()> {
        let Mode::Daily { day, attempt, .. } = game.mode else { return Ok(()) };
        let is_next = self.read.daily_record(member, day)?.next_try(attempt.difficulty) == Some(attempt);
        let sql = "INSERT INTO streaks (member, day, game) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET day = ?2, game = ?3 WHERE day <= ?2";
        if !is_next || self.run(sql, params![Column(member), Column(day), Column(game.id)])? == 0 {
            return Err(Refusal::NoTriesLeft.into());
        }
        let sql = "REPLACE INTO daily_opened (member, difficulty, day) VALUES (?, ?, ?)";
        self.run(sql, params![Column(member), attempt.difficulty.keyword(), Column(day)])?;
        // The puzzle may run past midnight, so keep the streak alive until its result is known.
        self.store_streak(member, self.read.streak(member)?.excusing(day)).map(drop)
    }

    /// Counts a try that has ended, and fills in the streak that its board shows.
    pub(in crate::store) fn finish_try(&self, member: MemberId, game: &mut Game) -> Result<()> {
        let Mode::Daily { day, attempt, .. } = game.mode else { return Ok(()) };
        let (mut record, result) = (self.read.daily_record(member, day)?, game.try_result());
        let streak = self.store_streak(member, record.finish(attempt, result, self.read.streak(member)?))?;
        self.run(
            "REPLACE INTO daily_tries (member, difficulty, day, tries, result, latest) VALUES (?, ?, ?, ?, ?, ?)",
            params![
                Column(member),
                attempt.difficulty.keyword(),
                Column(day),
                attempt.number,
                record.tried(attempt.difficulty).map_or(result, |tried| tried.result).keyword(),
                Column(game.id)
            ],
        )?;
        if day == self.now.day() && result == TryResult::Solved {
            self.count_daily_wins(member, &record)?;
        }
        game.mode = Mode::Daily { day, attempt, streak };
        Ok(())
    }
}

impl Reader<'_> {
    pub fn daily_record(self, member: MemberId, day: Day) -> Result<DailyRecord> {
        let sql = "SELECT difficulty, tries, result FROM daily_tries WHERE member = ? AND day = ?";
        let puzzles = self.all(sql, params![Column(member), Column(day)], |fields| {
            let (Word(difficulty), number, Word(result)) =
                (fields.plain()?, fields.plain()?, fields.plain()?);
            Ok(Tried { latest: Attempt { difficulty, number }, result })
        })?;
        Ok(DailyRecord { day, puzzles })
    }

    /// The member's next try at each puzzle of this day that they have opened and can still play.
    pub fn unfinished_puzzles(self, member: MemberId, day: Day) -> Result<Vec<Attempt>> {
        let sql = "SELECT difficulty FROM daily_opened WHERE member = ? AND day = ?";
        let opened = self.all(sql, params![Column(member), Column(day)], |fields| fields.plain())?;
        let record = self.daily_record(member, day)?;
        Ok(opened.into_iter().filter_map(|Word(difficulty)| record.next_try(difficulty)).collect())
    }

    /// The try that the member is playing, which may be yesterday's. A member has one at most.
    pub fn live_try(self, member: MemberId) -> Result<Option<Game>> {
        let sql = "SELECT game FROM streaks JOIN games ON id = game WHERE member = ? AND phase = 'playing'";
        Ok(self.games(&self.ids(sql, [Column(member)])?)?.pop())
    }

    /// The member's latest finished try of this day, at one puzzle or at any.
    pub fn finished_try(self, member: MemberId, day: Day, at: Option<Difficulty>) -> Result<Option<Game>> {
        let sql = "SELECT latest FROM daily_tries
                   WHERE member = ? AND day = ? AND difficulty = coalesce(?, difficulty) ORDER BY latest";
        Ok(self.games(&self.ids(sql, params![Column(member), Column(day), at.map(Keyword::keyword)])?)?.pop())
    }

    /// The member's daily games of this day, in the order played.
    pub fn tries_on(self, member: MemberId, day: Day) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats JOIN games ON id = game WHERE member = ? AND day = ? ORDER BY game";
        self.games(&self.ids(sql, params![Column(member), Column(day)])?)
    }
}
