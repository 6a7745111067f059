//! Progress on the ladder.

use crate::game::{Game, Level, MemberId, Mode, Remark};
use crate::store::{Reader, Result, Transaction};

impl Reader<'_> {
    pub fn level_passed(self, member: MemberId) -> Result<Option<Level>> {
        self.value("SELECT passed FROM levels WHERE member = ?", [member])
    }
}

impl Transaction<'_> {
    /// Enters the member for the leaderboard of the server where an attempt begins, and records how it ends.
    pub fn follow_attempt(
        &self,
        member: MemberId,
        level: Level,
        before: Option<&Game>,
        game: &mut Game,
    ) -> Result<()> {
        if let (None, Some(server)) = (before, game.place.server) {
            let sql = "INSERT OR IGNORE INTO server_levels (member, server, passed, reached)
                       VALUES (?1, ?2, coalesce((SELECT passed FROM levels WHERE member = ?1), 0), ?3)";
            self.run(sql, (member, server, self.now))?;
        }
        let found = match game.winner().filter(|_| before.is_none_or(Game::is_live)) {
            Some(_) if game.is_clean_win() => self.win_level(member, level)?,
            Some(_) if !game.is_solved() => self.fail_level(member, level)?,
            _ => return Ok(()),
        };
        if let Mode::Solo { remark, .. } = &mut game.mode {
            *remark = found;
        }
        Ok(())
    }

    pub fn pass_level(&self, member: MemberId, level: Level) -> Result<()> {
        let sql = "INSERT INTO levels (member, passed) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET passed = max(passed, ?2)";
        self.run(sql, (member, level))?;
        let sql = "UPDATE server_levels SET passed = ?2, reached = ?3 WHERE member = ?1 AND passed < ?2";
        self.run(sql, (member, level, self.now))
    }

    /// Records a win without help. It moves the member up only if they have passed every earlier level.
    fn win_level(&self, member: MemberId, level: Level) -> Result<Option<Remark>> {
        let due = Level::due_after(self.level_passed(member)?);
        if level > due { Ok(Some(Remark::Ahead(due))) } else { self.pass_level(member, level).map(|()| None) }
    }

    fn fail_level(&self, member: MemberId, level: Level) -> Result<Option<Remark>> {
        let sql = "INSERT INTO level_failures (member, level, failures) VALUES (?, ?, 1)
                   ON CONFLICT DO UPDATE SET failures = failures + 1 RETURNING failures";
        let failures: u32 = self.value(sql, (member, level))?.unwrap_or(1);
        Ok(failures.is_multiple_of(Level::FAILURES_FOR_IDEA).then_some(Remark::Stuck))
    }
}
