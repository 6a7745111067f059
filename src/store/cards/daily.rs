//! A server's daily cards, their players, and what those have solved.

use rusqlite::params;

use crate::engine::Difficulty::{Easy, Hard, Medium};
use crate::flow::{
    Attempt, Card, CardId, DailyCard, DailyRecord, Day, DayResult, DayResults, DayRun, Keyword, MemberId,
    ServerId,
};
use crate::store::columns::{Column, Fields, Word};
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    pub(in crate::store) fn write_daily_card(&self, id: CardId, daily: &DailyCard) -> Result<()> {
        self.run(
            "REPLACE INTO daily_cards (card, day, stage, streak_days, streak_through, idle_days)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![
                Column(id),
                Column(daily.day),
                daily.stage.keyword(),
                daily.carried.days,
                daily.carried.through.map(Column),
                daily.idle_days
            ],
        )
        .map(drop)
    }

    /// Gives a new card the players of its server's earlier cards of the same day, as when the card is moved.
    pub(in crate::store) fn take_over_players(&self, card: &Card, day: Day) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO daily_players
                   SELECT ?1, member, easy, medium, hard, solved
                   FROM cards JOIN daily_cards ON daily_cards.card = id JOIN daily_players USING (card)
                   WHERE server = ?2 AND day = ?3 AND id > coalesce((SELECT last_game FROM erasures WHERE server = ?2), 0)
                   ORDER BY id DESC";
        self.run(sql, params![Column(card.id), card.place.server.map(Column), Column(day)]).map(drop)
    }

    /// Counts the member on a daily card, with what they have already solved that day.
    pub fn join_daily_card(&self, id: CardId, member: MemberId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO daily_players (card, member) SELECT card, ? FROM daily_cards
                   WHERE card = ? AND stage = 'open' AND day = ?";
        let today = self.now.day();
        if self.run(sql, params![Column(member), Column(id), Column(today)])? == 0 {
            return Ok(());
        }
        self.count_wins_on(id, member, &self.read.daily_record(member, today)?)
    }

    /// Brings the member's wins up to date on each card whose Play they have pressed today.
    pub(in crate::store) fn count_daily_wins(&self, member: MemberId, record: &DailyRecord) -> Result<()> {
        let sql = "SELECT card FROM daily_players JOIN daily_cards USING (card)
                   WHERE member = ? AND stage = 'open' AND day = ?";
        let cards = self.read.ids(sql, params![Column(member), Column(record.day)])?;
        cards.into_iter().try_for_each(|id| self.count_wins_on(id, member, record))
    }

    fn count_wins_on(&self, id: CardId, member: MemberId, record: &DailyRecord) -> Result<()> {
        let wins @ [easy, medium, hard] = [Easy, Medium, Hard].map(|difficulty| {
            let solved = record.tried(difficulty).filter(|tried| tried.is_solved);
            solved.map(|tried| tried.latest.number)
        });
        let solved = wins.iter().any(Option::is_some).then_some(Column(self.now));
        self.run(
            "UPDATE daily_players SET easy = ?, medium = ?, hard = ?, solved = ? WHERE card = ? AND member = ?",
            params![easy, medium, hard, solved, Column(id), Column(member)],
        )?;
        self.touch_card(id, true)
    }
}

impl Reader<'_> {
    /// The server's newest daily card, which is the only one that can be open. One that is being erased does
    /// not count.
    pub fn latest_daily_card(self, server: ServerId) -> Result<Option<Card>> {
        let sql = "SELECT id FROM cards JOIN daily_cards ON card = id
                   WHERE server = ?1 AND id > coalesce((SELECT last_game FROM erasures WHERE server = ?1), 0)
                   ORDER BY open DESC, id DESC LIMIT 1";
        self.ids(sql, [Column(server)])?.pop().map_or(Ok(None), |id| self.card(id))
    }

    pub(in crate::store) fn daily_card(self, id: CardId) -> Result<Option<DailyCard>> {
        let sql = "SELECT day, stage, coalesce(streak_days, 0), streak_through, idle_days,
                       count(member), count(easy), count(medium), count(hard)
                   FROM daily_cards LEFT JOIN daily_players USING (card) WHERE card = ? GROUP BY card";
        let daily = self.one(sql, [Column(id)], |fields| {
            let (day, Word(stage)) = (fields.value()?, fields.plain()?);

            Ok(DailyCard {
                day,
                stage,
                carried: DayRun { days: fields.plain()?, through: fields.optional()? },
                idle_days: fields.plain()?,
                players: fields.plain()?,
                solved: [(Easy, fields.plain()?), (Medium, fields.plain()?), (Hard, fields.plain()?)],
                earlier: None,
            })
        })?;
        daily
            .map(|daily| {
                Ok(DailyCard {
                    earlier: self.results_before(id)?.filter(|earlier| earlier.day < daily.day),
                    ..daily
                })
            })
            .transpose()
    }

    /// The results of the card's predecessor.
    fn results_before(self, id: CardId) -> Result<Option<DayResults>> {
        let sql = "SELECT card, day, (SELECT count(solved) FROM daily_players WHERE card = predecessor)
                   FROM cards JOIN daily_cards ON card = predecessor WHERE id = ?";
        let read =
            |fields: &mut Fields<'_>| Ok((fields.value::<CardId>()?, fields.value()?, fields.plain()?));
        let Some((predecessor, day, solvers)) = self.one(sql, [Column(id)], read)? else { return Ok(None) };
        let sql = "SELECT member, hard, medium, easy FROM daily_players WHERE card = ? AND solved NOTNULL
                   ORDER BY hard ISNULL, medium ISNULL, easy ISNULL, medium, easy, solved LIMIT ?";
        let best = self.all(sql, params![Column(predecessor), DayResults::NAMED], |fields| {
            let (member, mut wins) = (fields.value()?, Vec::new());
            for difficulty in [Hard, Medium, Easy] {
                wins.extend(fields.plain::<Option<u8>>()?.map(|number| Attempt { difficulty, number }));
            }
            Ok(DayResult { member, wins })
        })?;
        Ok(Some(DayResults { day, solvers, best }))
    }
}
