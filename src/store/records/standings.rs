//! Reading a member's stats from their running totals.

use rusqlite::params;

use crate::engine::Difficulty;
use crate::flow::{
    DayRun, Keyword, MemberId, Rated, Rating, ServerId, SoloRecord, Stats, Streak, Tally, Timestamp,
};
use crate::store::columns::{Column, Fields};
use crate::store::{Reader, Result};

impl Reader<'_> {
    pub fn stats(self, member: MemberId, server: Option<ServerId>, now: Timestamp) -> Result<Stats> {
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
        let streak = self.streak(member)?;
        Ok(Stats {
            member,
            solo: Difficulty::ALL.iter().map(record).collect::<Result<_>>()?,
            rated: server.map_or(Ok(None), |server| self.rated(member, server))?,
            streak: Streak { run: streak.run.alive_at(self.cutoff(now.day(), now)?), ..streak },
            level: self.level_passed(member)?,
            titles: server.map_or(Ok(0), |server| self.titles(member, server))?,
        })
    }

    pub fn streak(self, member: MemberId) -> Result<Streak> {
        let read = |fields: &mut Fields<'_>| {
            Ok(Streak {
                run: DayRun { days: fields.plain()?, through: fields.optional()? },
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
}

pub fn rated(fields: &mut Fields<'_>) -> rusqlite::Result<Rated> {
    let rating = Rating { value: fields.plain()?, deviation: fields.plain()?, volatility: fields.plain()? };
    Ok(Rated { rating, tally: tally(fields)? })
}

fn tally(fields: &mut Fields<'_>) -> rusqlite::Result<Tally> {
    Ok(Tally { wins: fields.plain()?, losses: fields.plain()? })
}
