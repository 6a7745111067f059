//! Forgetting a member.

use crate::flow::{Game, MemberId, Timestamp};
use crate::store::columns::Column;
use crate::store::{Result, Transaction};

/// The games of member `?1` in which nobody else has a record to keep.
const THEIR_OWN_GAMES: &str = "SELECT game FROM seats AS own WHERE member = ?1 AND NOT EXISTS
                                   (SELECT 1 FROM seats WHERE game = own.game AND member != ?1)";
const THEIR_CARDS: &str =
    "SELECT id FROM cards WHERE host = ?1 UNION SELECT card FROM tries WHERE member = ?1
                           UNION SELECT card FROM entrants WHERE member = ?1
                           UNION SELECT card FROM season_placings WHERE member = ?1
                           UNION SELECT card FROM daily_players JOIN cards ON id = card WHERE member = ?1 AND open
                           UNION SELECT id FROM daily_players JOIN cards ON predecessor = card
                                 WHERE member = ?1 AND solved NOTNULL";

/// The members who are being withdrawn from live games. That may leave no row of theirs to delete but the
/// one here, which is what tells the store that the file has held them. It is kept in memory only.
pub const LEAVERS: &str = "CREATE TEMP TABLE leavers (member INTEGER PRIMARY KEY)";

const ERASURES: &[&str] = &[
    "DELETE FROM leavers WHERE member = ?1",
    // So that a change which was worked out before this cannot write the member back.
    "UPDATE games SET revision = revision + 1 WHERE id IN (SELECT game FROM seats WHERE member = ?1)",
    "UPDATE seats SET member = NULL, rematch = NULL, rating_before = NULL, rating_after = NULL, provisional = NULL,
                      language = NULL, tally = 0
     WHERE member = ?1",
    "DELETE FROM solo_records WHERE member = ?1",
    "DELETE FROM ratings WHERE member = ?1",
    "DELETE FROM streaks WHERE member = ?1",
    "DELETE FROM daily_players WHERE member = ?1",
    "DELETE FROM daily_results WHERE member = ?1",
    "DELETE FROM server_streaks WHERE member = ?1",
    "DELETE FROM levels WHERE member = ?1",
    "DELETE FROM level_failures WHERE member = ?1",
    "DELETE FROM server_levels WHERE member = ?1",
    "DELETE FROM titles WHERE member = ?1",
    "DELETE FROM season_placings WHERE member = ?1",
    "DELETE FROM tries WHERE member = ?1",
    "DELETE FROM help WHERE member = ?1",
    "DELETE FROM entrants WHERE member = ?1
         AND EXISTS (SELECT 1 FROM tournaments WHERE card = entrants.card AND progress = 'joining')",
    "UPDATE entrants SET member = NULL WHERE member = ?1",
    "UPDATE cards SET host = NULL WHERE host = ?1",
    "DELETE FROM refusers WHERE member = ?1",
    "DELETE FROM declines WHERE ?1 IN (low, high)",
];

impl Transaction<'_> {
    /// Erases the member, unless live games still name them: then it returns those and erases nothing.
    /// The confirmation that was `asked` for is spent only by the erasure itself.
    pub fn erase(&self, member: MemberId, asked: Timestamp) -> Result<Vec<Game>> {
        self.check_confirmation(asked)?;
        let live = self.read.games_naming(member)?;
        if live.is_empty() {
            self.spend_confirmation(asked)?;
            for game in self.read.ids(THEIR_OWN_GAMES, [Column(member)])? {
                self.delete_game(game)?;
            }
            for card in self.read.ids(THEIR_CARDS, [Column(member)])? {
                self.touch_card(card, false)?;
            }
            self.hash_host(member)?;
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
