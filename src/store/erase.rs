//! Forgetting a member.

use super::columns::Column;
use super::{Result, Transaction};
use crate::flow::{Game, MemberId};

/// Selects the games of member `?1` in which nobody else has a record to keep.
macro_rules! their_own_games {
    () => {
        "(SELECT game FROM seats AS own WHERE member = ?1 AND NOT EXISTS
             (SELECT 1 FROM seats WHERE game = own.game AND member != ?1))"
    };
}

/// The members who are being withdrawn from live games. That may leave no row of theirs to delete but the
/// one here, which is what tells the store that the file has held them. It is kept in memory only.
pub(super) const LEAVERS: &str = "CREATE TEMP TABLE leavers (member INTEGER PRIMARY KEY)";

const ERASURES: &[&str] = &[
    "DELETE FROM leavers WHERE member = ?1",
    concat!("DELETE FROM moves WHERE game IN ", their_own_games!()),
    concat!("DELETE FROM games WHERE id IN ", their_own_games!()),
    concat!("DELETE FROM seats WHERE game IN ", their_own_games!()),
    "UPDATE seats SET member = NULL, rematch = NULL, rating_before = NULL, rating_after = NULL, provisional = NULL
     WHERE member = ?1",
    "DELETE FROM solo_records WHERE member = ?1",
    "DELETE FROM ratings WHERE member = ?1",
    "DELETE FROM streaks WHERE member = ?1",
    "DELETE FROM server_streaks WHERE member = ?1",
    // Their opponents keep the day's count, or forgetting would reset the cap on rated games.
    "INSERT INTO rated_pairs SELECT day, 0, iif(low = ?1, high, low), games FROM rated_pairs
     WHERE ?1 IN (low, high) AND low != 0 ON CONFLICT DO UPDATE SET games = games + excluded.games",
    "DELETE FROM rated_pairs WHERE ?1 IN (low, high)",
    "DELETE FROM declines WHERE ?1 IN (low, high)",
];

impl Transaction<'_> {
    /// Erases the member, unless live games still name them: then it returns those and erases nothing.
    pub fn erase(&self, member: MemberId) -> Result<Vec<Game>> {
        let live = self.read.games_naming(member)?;
        if live.is_empty() {
            for sql in ERASURES {
                self.run(sql, [Column(member)])?;
            }
            self.scrub();
        } else {
            self.run("INSERT OR IGNORE INTO leavers VALUES (?)", [Column(member)])?;
        }
        Ok(live)
    }
}
