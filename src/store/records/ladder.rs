//! Progress on the ladder.

use rusqlite::params;

use crate::flow::{Level, MemberId, Remark, ServerId};
use crate::store::columns::Column;
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    /// Enters the member for the leaderboard of a server where they are playing. It lists them from level 1.
    pub(in crate::store) fn enter_ladder(&self, member: MemberId, server: ServerId) -> Result<()> {
        let passed = self.read.level_passed(member)?.map_or(0, Level::get);
        let sql = "INSERT OR IGNORE INTO server_levels (member, server, passed, reached) VALUES (?, ?, ?, ?)";
        self.run(sql, params![Column(member), Column(server), passed, Column(self.now)]).map(drop)
    }

    /// Records a win without help. It moves the member up only if they have passed every earlier level.
    pub(in crate::store) fn win_level(&self, member: MemberId, level: Level) -> Result<Option<Remark>> {
        let due = Level::due_after(self.read.level_passed(member)?);
        if level > due {
            return Ok(Some(Remark::Ahead(due)));
        }
        self.pass_level(member, level).map(|()| None)
    }

    pub(in crate::store) fn fail_level(&self, member: MemberId, level: Level) -> Result<Option<Remark>> {
        let sql = "INSERT INTO level_failures (member, level, failures) VALUES (?, ?, 1)
                   ON CONFLICT DO UPDATE SET failures = failures + 1 RETURNING failures";
        let failures =
            self.read.one(sql, params![Column(member), Column(level)], |fields| fields.plain::<u32>())?;
        Ok(failures
            .filter(|failures| failures.is_multiple_of(Level::FAILURES_FOR_IDEA))
            .map(|_| Remark::Stuck))
    }

    pub fn pass_level(&self, member: MemberId, level: Level) -> Result<()> {
        let values = params![Column(member), Column(level)];
        self.run("INSERT INTO levels (member, passed) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET passed = max(passed, ?2)", values)?;
        let sql = "UPDATE server_levels SET passed = ?2, reached = ?3 WHERE member = ?1 AND passed < ?2";
        self.run(sql, params![Column(member), Column(level), Column(self.now)]).map(drop)
    }
}

impl Reader<'_> {
    pub fn level_passed(self, member: MemberId) -> Result<Option<Level>> {
        self.one("SELECT passed FROM levels WHERE member = ?", [Column(member)], |fields| fields.value())
    }
}
