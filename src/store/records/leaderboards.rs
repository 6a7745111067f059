//! A server's leaderboards, each read in the order of its index.

use rusqlite::params;

use super::standings::rated;
use crate::flow::{Leaderboard, MemberId, Placing, Ranking, Score, ServerId, Timestamp};
use crate::store::columns::{Column, Fields};
use crate::store::{Reader, Result, Transaction};

const TOP: u32 = 10;

/// The SQL of one leaderboard.
struct Listing {
    /// Those who are listed in the server `?1`, when a streak must reach the day `?2`.
    rows: &'static str,
    /// Sorts the best first, and gives no two members the same place. The table's index begins with these terms.
    order: &'static str,
    /// The columns that `read` takes.
    score: &'static str,
    read: fn(&mut Fields<'_>) -> rusqlite::Result<Score>,
}

impl Listing {
    const fn of(ranking: Ranking) -> Self {
        match ranking {
            Ranking::Rating => Self {
                rows: "ratings WHERE server = ?1",
                // A rating is provisional above this deviation, which is `SETTLED_DEVIATION`. SQLite uses the index only if
                // the number is written out as it is there.
                order: "deviation > 110, -rating, reached, member",
                score: "rating, deviation, volatility, wins, losses",
                read: |fields| rated(fields).map(Score::Rating),
            },
            Ranking::Daily => Self {
                rows: "server_streaks WHERE server = ?1 AND -run < 0 AND last_won >= ?2",
                order: "-run, reached, last_won, member",
                score: "run",
                read: |fields| fields.plain().map(Score::Streak),
            },
            Ranking::Ladder => Self {
                rows: "server_levels WHERE server = ?1 AND -passed < 0",
                order: "-passed, reached, member",
                score: "passed",
                read: |fields| fields.plain().map(Score::Levels),
            },
        }
    }
}

impl Reader<'_> {
    pub fn leaderboard(
        self,
        ranking: Ranking,
        server: ServerId,
        caller: MemberId,
        now: Timestamp,
    ) -> Result<Leaderboard> {
        let Listing { rows, order, score, read } = Listing::of(ranking);
        let (server, cutoff) = (Column(server), Column(self.cutoff(now.day(), now)?.0));

        let sql = format!("SELECT member, {score} FROM {rows} ORDER BY {order} LIMIT ?3");
        let leaders =
            self.all(&sql, params![server, cutoff, TOP], |fields| Ok((fields.value()?, read(fields)?)))?;
        let top =
            leaders.into_iter().zip(1..).map(|((member, score), place)| Placing { place, member, score });

        let own = format!("{rows} AND member = ?3");
        let place = format!("SELECT count(*) FROM {rows} AND ({order}) <= (SELECT {order} FROM {own})");
        let caller = self.one(
            &format!("SELECT ({place}), {score} FROM {own}"),
            params![server, cutoff, Column(caller)],
            |fields| Ok(Placing { place: fields.plain()?, member: caller, score: read(fields)? }),
        )?;
        Ok(Leaderboard { ranking, top: top.collect(), caller })
    }
}

impl Transaction<'_> {
    /// The member's own streak and level stay. Playing in the server again enters them anew.
    pub fn remove_from_leaderboards(&self, member: MemberId, server: ServerId) -> Result<()> {
        ["ratings", "server_streaks", "server_levels"].into_iter().try_for_each(|table| {
            let sql = format!("DELETE FROM {table} WHERE member = ? AND server = ?");
            self.run(&sql, params![Column(member), Column(server)]).map(drop)
        })
    }
}
