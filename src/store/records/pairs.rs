//! What is kept about two members together: a decline, and their rated games of the day.
//!
//! The count is under a keyed hash of their ids, so it names nobody and forgetting leaves it alone.

use ring::hmac;
use rusqlite::{Connection, params};

use crate::flow::{DECLINE_WAIT, Day, Game, GameId, MemberId, RATED_GAMES_A_DAY, Refusal};
use crate::store::columns::Column;
use crate::store::{Result, Transaction};

/// The lower id first.
#[derive(Clone, Copy)]
pub struct Pair(MemberId, MemberId);

impl Pair {
    pub fn of(game: &Game) -> Option<Self> {
        let [one, other] = game.seats.as_slice() else { return None };
        let (one, other) = (one.player.member()?, other.player.member()?);
        Some(Self(one.min(other), one.max(other)))
    }

    fn hash(self, key: &hmac::Key) -> hmac::Tag {
        hmac::sign(key, [self.0, self.1].map(|member| member.0.get().to_be_bytes()).as_flattened())
    }
}

impl Transaction<'_> {
    /// Ignores a decline that is dated in the future, because the system's time has been set back since.
    pub(in crate::store) fn check_decline(&self, Pair(low, high): Pair) -> Result<()> {
        let sql = "SELECT until FROM declines WHERE low = ? AND high = ? AND until > ? AND until <= ?";
        let (now, latest) = (Column(self.now), Column(self.now + DECLINE_WAIT));
        let until =
            self.read.one(sql, params![Column(low), Column(high), now, latest], |fields| fields.value())?;
        until.map_or(Ok(()), |until| Err(Refusal::RecentlyDeclined { until }.into()))
    }

    pub(in crate::store) fn note_decline(&self, Pair(low, high): Pair) -> Result<()> {
        let sql = "REPLACE INTO declines (low, high, until) VALUES (?, ?, ?)";
        self.run(sql, params![Column(low), Column(high), Column(self.now + DECLINE_WAIT)]).map(drop)
    }

    /// Counts a rated game as it starts, so that starting many at once gains nothing. Says whether it could.
    pub(in crate::store) fn claim_rated_game(&self, pair: Pair, contest: GameId) -> Result<bool> {
        let [pair, contest] = self.hashes(pair, contest)?;
        let claimed = self.run(
            "INSERT INTO pair_counts (day, pair, contest, games) SELECT ?1, ?2, ?3, 1
             WHERE (SELECT total(games) FROM pair_counts WHERE day = ?1 AND pair = ?2) < ?4",
            params![Column(self.now.day()), pair.as_ref(), contest.as_ref(), RATED_GAMES_A_DAY],
        )?;
        Ok(claimed == 1)
    }

    /// Gives back the claim of a game that turned out to move no rating, if it was made today.
    pub(in crate::store) fn refund_rated_game(&self, pair: Pair, contest: GameId) -> Result<()> {
        let [pair, contest] = self.hashes(pair, contest)?;
        let sql = "DELETE FROM pair_counts WHERE day = ? AND pair = ? AND contest = ?";
        self.run(sql, params![Column(self.now.day()), pair.as_ref(), contest.as_ref()]).map(drop)
    }

    fn hashes(&self, pair: Pair, contest: GameId) -> Result<[hmac::Tag; 2]> {
        let key = key_of(self.read.connection, self.now.day())?;
        Ok([pair.hash(&key), hmac::sign(&key, &contest.0.to_be_bytes())])
    }

    /// Also deletes what is dated in the future, because the system's time has been set back since.
    pub fn delete_spent_pairs(&self) -> Result<()> {
        self.run(
            "DELETE FROM declines WHERE until <= ? OR until > ?",
            [Column(self.now), Column(self.now + DECLINE_WAIT)],
        )?;
        self.run("DELETE FROM pair_counts WHERE day != ?", [Column(self.now.day())])?;
        self.run("DELETE FROM pair_keys WHERE day != ?", [Column(self.now.day())]).map(drop)
    }
}

/// Draws the day's key the first time that it is wanted.
fn key_of(connection: &Connection, day: Day) -> rusqlite::Result<hmac::Key> {
    let sql = "INSERT INTO pair_keys (day, key) VALUES (?, randomblob(32))
               ON CONFLICT DO UPDATE SET key = key RETURNING key";
    let key: Vec<u8> = connection.prepare_cached(sql)?.query_row([Column(day)], |row| row.get(0))?;
    Ok(hmac::Key::new(hmac::HMAC_SHA256, &key))
}

/// Format 1 counted under the ids themselves, with 0 for anyone since forgotten.
pub fn hash_named_pairs(connection: &Connection) -> rusqlite::Result<()> {
    let mut named = connection.prepare("SELECT day, low, high, games FROM rated_pairs WHERE low != 0")?;
    let rows =
        named.query_map([], |row| <(Column<Day>, Column<MemberId>, Column<MemberId>, u32)>::try_from(row))?;
    for (Column(day), Column(low), Column(high), games) in rows.collect::<rusqlite::Result<Vec<_>>>()? {
        let hash = Pair(low, high).hash(&key_of(connection, day)?);
        let sql = "INSERT INTO pair_counts (day, pair, contest, games) VALUES (?, ?, x'', ?)";
        connection.execute(sql, params![Column(day), hash.as_ref(), games])?;
    }
    connection.execute_batch("DROP TABLE rated_pairs")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::flow::Timestamp;
    use crate::store::Store;
    use crate::testing::member;

    #[tokio::test]
    async fn what_is_dated_in_the_future_blocks_nobody_and_is_deleted() {
        let (store, pair) = (Store::in_memory().unwrap(), Pair(member(1), member(2)));
        let (today, next_year) = (Timestamp(0), Timestamp(0) + Duration::from_hours(365 * 24));
        let noted = store.write(next_year, move |transaction| {
            transaction.note_decline(pair)?;
            transaction.claim_rated_game(pair, GameId(1))
        });
        assert_eq!(noted.await, Ok(true));
        assert_eq!(store.write(today, move |transaction| transaction.check_decline(pair)).await, Ok(()));

        let rows_left = store.write(today, |transaction| {
            transaction.delete_spent_pairs()?;
            let sql = "SELECT 1 FROM declines UNION SELECT 2 FROM pair_counts UNION SELECT 3 FROM pair_keys";
            transaction.read.all(sql, [], |fields| fields.plain::<u8>())
        });
        assert_eq!(rows_left.await, Ok(vec![]));
    }
}
