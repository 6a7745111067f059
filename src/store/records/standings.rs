//! Reading stats and leaderboards, all by index from running totals.

use rusqlite::params;

use crate::engine::Difficulty;
use crate::flow::{
    Day, Keyword, Leaderboard, MemberId, Placing, Ranking, Rated, Rating, Score, ServerId, SoloRecord, Stats,
    Streak, Tally,
};
use crate::store::columns::{Column, Fields};
use crate::store::{Reader, Result};

impl Reader<'_> {
    pub fn stats(self, member: MemberId, server: Option<ServerId>, today: Day) -> Result<Stats> {
        let record = |&difficulty: &Difficulty| {
            let sql =
                "SELECT wins, losses FROM solo_records WHERE member = ? AND difficulty = ? AND assisted = ?";
            let read = |assisted: bool| {
                self.one(sql, params![Column(member), difficulty.keyword(), assisted], tally)
            };
            Ok(SoloRecord {
                difficulty,
                clean: read(false)?.unwrap_or_default(),
                assisted: read(true)?.unwrap_or_default(),
            })
        };
        Ok(Stats {
            member,
            today,
            solo: Difficulty::ALL.iter().map(record).collect::<Result<_>>()?,
            rated: server.map_or(Ok(None), |server| self.rated(member, server))?,
            streak: self.streak(member)?,
            level: self.level_passed(member)?,
            titles: server.map_or(Ok(0), |server| self.titles(member, server))?,
        })
    }

    pub fn leaderboard(
        self,
        ranking: Ranking,
        server: ServerId,
        caller: MemberId,
        today: Day,
    ) -> Result<Leaderboard> {
        let leaders = match ranking {
            Ranking::Rating => self.all(
                "SELECT member FROM ratings WHERE server = ? ORDER BY rating DESC LIMIT 10",
                [Column(server)],
                |fields| fields.value(),
            ),
            Ranking::Daily => self.all(
                "SELECT member FROM server_streaks WHERE server = ? AND run > 0 AND last_won >= ?
                 ORDER BY run DESC LIMIT 10",
                params![Column(server), Column(today.previous())],
                |fields| fields.value(),
            ),
            Ranking::Ladder => self.ids(
                "SELECT member FROM server_levels WHERE server = ? AND passed > 0 ORDER BY passed DESC LIMIT 10",
                [Column(server)],
            ),
        }?;
        let mut top: Vec<Placing> = Vec::new();
        for (member, position) in leaders.into_iter().zip(1..) {
            let Some(score) = self.score(ranking, server, member, today)? else { continue };
            let tied = top.last().filter(|above| above.score.ties(score));
            top.push(Placing { place: tied.map_or(position, |above| above.place), member, score });
        }
        let caller = match self.score(ranking, server, caller, today)? {
            Some(score) => {
                Some(Placing { place: self.ahead_of(score, server, today)? + 1, member: caller, score })
            }
            None => None,
        };
        Ok(Leaderboard { ranking, top, caller })
    }

    pub fn streak(self, member: MemberId) -> Result<Streak> {
        let read = |fields: &mut Fields<'_>| {
            Ok(Streak {
                run: fields.plain()?,
                kept_through: fields.optional()?,
                best: fields.plain()?,
                tally: tally(fields)?,
            })
        };
        let sql = "SELECT run, last_won, best, wins, losses FROM streaks WHERE member = ?";
        Ok(self.one(sql, [Column(member)], read)?.unwrap_or_default())
    }

    pub fn rated(self, member: MemberId, server: ServerId) -> Result<Option<Rated>> {
        let sql =
            "SELECT rating, deviation, volatility, wins, losses FROM ratings WHERE member = ? AND server = ?";
        self.one(sql, params![Column(member), Column(server)], rated)
    }

    fn score(
        self,
        ranking: Ranking,
        server: ServerId,
        member: MemberId,
        today: Day,
    ) -> Result<Option<Score>> {
        match ranking {
            Ranking::Rating => Ok(self.rated(member, server)?.map(Score::Rating)),
            Ranking::Daily => self.one(
                "SELECT run FROM server_streaks WHERE member = ? AND server = ? AND run > 0 AND last_won >= ?",
                params![Column(member), Column(server), Column(today.previous())],
                |fields| fields.plain().map(Score::Streak),
            ),
            Ranking::Ladder => self.one(
                "SELECT passed FROM server_levels WHERE member = ? AND server = ? AND passed > 0",
                params![Column(member), Column(server)],
                |fields| fields.plain().map(Score::Levels),
            ),
        }
    }

    fn ahead_of(self, score: Score, server: ServerId, today: Day) -> Result<u32> {
        let count = match score {
            Score::Rating(rated) => self.one(
                "SELECT count(*) FROM ratings WHERE server = ? AND rating > ?",
                params![Column(server), rated.rating.value],
                |fields| fields.plain(),
            ),
            Score::Streak(run) => self.one(
                "SELECT count(*) FROM server_streaks WHERE server = ? AND run > ? AND last_won >= ?",
                params![Column(server), run, Column(today.previous())],
                |fields| fields.plain(),
            ),
            Score::Levels(passed) => self.one(
                "SELECT count(*) FROM server_levels WHERE server = ? AND passed > ?",
                params![Column(server), passed],
                |fields| fields.plain(),
            ),
        };
        Ok(count?.unwrap_or(0))
    }
}

pub fn rated(fields: &mut Fields<'_>) -> rusqlite::Result<Rated> {
    let rating = Rating { value: fields.plain()?, deviation: fields.plain()?, volatility: fields.plain()? };
    Ok(Rated { rating, tally: tally(fields)? })
}

fn tally(fields: &mut Fields<'_>) -> rusqlite::Result<Tally> {
    Ok(Tally { wins: fields.plain()?, losses: fields.plain()? })
}
