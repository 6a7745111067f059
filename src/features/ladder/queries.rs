//! Progress on the ladder.

use crate::game::{Game, Level, MemberId, Mode};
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
        if !(before.is_none_or(Game::is_live) && game.is_clean_win()) {
            return Ok(());
        }
        // A win moves the member up only if they have passed every earlier level.
        let due = Level::due_after(self.level_passed(member)?);
        match &mut game.mode {
            Mode::Solo { due_level, .. } if level > due => *due_level = Some(due),
            _ => self.pass_level(member, level)?,
        }
        Ok(())
    }

    pub fn pass_level(&self, member: MemberId, level: Level) -> Result<()> {
        let sql = "INSERT INTO levels (member, passed) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET passed = max(passed, ?2)";
        self.run(sql, (member, level))?;
        let sql = "UPDATE server_levels SET passed = ?2, reached = ?3 WHERE member = ?1 AND passed < ?2";
        self.run(sql, (member, level, self.now))
    }
}
