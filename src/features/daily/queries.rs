//! The daily puzzles on disk: each member's tries, shares and streak, and the players of each server's card.

use crate::engine::Difficulty::{self, Easy, Hard, Medium};
use crate::game::{
    Attempt, Card, CardChange, CardId, ChannelId, DailyCard, DailyRecord, Day, DayResult, DayResults, DayRun,
    Event, Game, GameId, Keyword, MISDATED, MemberId, Mode, Place, ServerId, Streak, Tally, Timestamp, Today,
    Tried, Zone, refusal,
};
use crate::store::{Reader, Result, Transaction, Word};

/// A member's tries are kept for this many of the dates that they last played. While a date lasts in some zone,
/// the two before it and the two after it can be played in others.
const DATES_KEPT: u8 = 5;

impl Reader<'_> {
    /// The date in a server's zone. A change of zone never takes it back past the server's latest daily card.
    pub fn today(self, server: Option<ServerId>, now: Timestamp) -> Result<Today> {
        let sql = "SELECT iif(posted <= ?, event ->> '$.daily.day', NULL) FROM cards
                   WHERE server = ? AND kind = 'daily' ORDER BY id DESC LIMIT 1";
        let zone = self.zone(server)?;
        let on_card = if zone.is_set() { self.value(sql, (now + MISDATED, server))?.flatten() } else { None };
        let day = on_card.into_iter().fold(zone.day(now), Day::max);
        Ok(Today { day, zone, cutoff: self.cutoff(day, zone, now)? })
    }

    pub fn daily_record(self, member: MemberId, day: Day) -> Result<DailyRecord> {
        let sql = "SELECT difficulty, tries, solved FROM daily_results WHERE member = ? AND day = ?";
        let tried = |(Word(difficulty), number, is_solved)| Tried {
            latest: Attempt { difficulty, number },
            is_solved,
        };
        Ok(DailyRecord { day, puzzles: self.all(sql, (member, day), tried)? })
    }

    /// The member's latest finished try of this day, at one puzzle or at any.
    pub fn finished_try(self, member: MemberId, day: Day, at: Option<Difficulty>) -> Result<Option<Game>> {
        let sql = "SELECT latest FROM daily_results
                   WHERE member = ? AND day = ? AND difficulty = coalesce(?, difficulty) ORDER BY latest";
        Ok(self.games(sql, (member, day, at.map(Keyword::keyword)))?.pop())
    }

    /// The member's daily games of this day, in the order played.
    pub fn tries_on(self, member: MemberId, day: Day) -> Result<Vec<Game>> {
        let sql = "SELECT game FROM seats JOIN games ON id = game
                   WHERE member = ? AND kind = 'daily' AND state ->> '$.mode.daily.day' = ? ORDER BY game";
        self.games(sql, (member, day))
    }

    /// The member's streak as it was stored, whose run may have ended since.
    pub fn streak(self, member: MemberId) -> Result<Streak> {
        let sql = "SELECT run, last_won, best, wins, losses FROM streaks WHERE member = ?";
        let streak = |(days, through, best, wins, losses)| Streak {
            run: DayRun { days, through },
            best,
            tally: Tally { wins, losses },
        };
        Ok(self.one(sql, [member], streak)?.unwrap_or_default())
    }

    /// The server's newest daily card, which is the only one that can be open. One that is being erased does
    /// not count.
    pub fn latest_daily_card(self, server: ServerId) -> Result<Option<Card>> {
        let sql = "SELECT id FROM cards
                   WHERE server = ?1 AND kind = 'daily' AND id > coalesce((SELECT last_game FROM erasures WHERE server = ?1), 0)
                   ORDER BY id DESC LIMIT 1";
        Ok(self.cards(sql, [server])?.pop())
    }

    /// Fills in a card's counts, and the results of its predecessor.
    pub fn read_daily_players(
        self,
        id: CardId,
        predecessor: Option<CardId>,
        daily: &mut DailyCard,
    ) -> Result<()> {
        let sql =
            "SELECT count(*), count(easy), count(medium), count(hard) FROM daily_players WHERE card = ?";
        let counts =
            |(players, easy, medium, hard)| (players, [(Easy, easy), (Medium, medium), (Hard, hard)]);
        (daily.players, daily.solved) = self.one(sql, [id], counts)?.unwrap_or_default();

        let sql = "SELECT member, hard, medium, easy FROM daily_players WHERE card = ? AND solved NOTNULL
                   ORDER BY hard ISNULL, medium ISNULL, easy ISNULL, medium, easy, solved LIMIT ?";
        let best = self.all(sql, (predecessor, DayResults::NAMED), |(member, hard, medium, easy)| {
            let win = |(difficulty, number): (_, Option<u8>)| Some(Attempt { difficulty, number: number? });
            DayResult {
                member,
                wins: [(Hard, hard), (Medium, medium), (Easy, easy)].into_iter().filter_map(win).collect(),
            }
        })?;
        let sql =
            "SELECT event ->> '$.daily.day' AS day, (SELECT count(solved) FROM daily_players WHERE card = id)
                   FROM cards WHERE id = ? AND day < ?";
        daily.earlier =
            self.one(sql, (predecessor, daily.day), |(day, solvers)| DayResults { day, solvers, best })?;
        Ok(())
    }
}

impl Transaction<'_> {
    /// Counts a try that has ended for its own date, and fills in the streak that its board shows.
    pub fn finish_try(&self, member: MemberId, game: &mut Game) -> Result<()> {
        let Mode::Daily { day, attempt, .. } = game.mode else { return Ok(()) };
        let (mut record, cutoff) =
            (self.daily_record(member, day)?, self.cutoff(day, self.zone(game.place.server)?, self.now)?);
        let tried = Tried { latest: attempt, is_solved: game.is_solved() };
        let streak = record.finish(tried, self.streak(member)?, cutoff);
        self.save_streak(member, streak, game.place.server)?;
        game.mode = Mode::Daily { day, attempt, streak: streak.run.alive_at(cutoff).days };

        let sql = "REPLACE INTO daily_results (member, day, difficulty, tries, solved, latest) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql, (member, day, attempt.difficulty.keyword(), attempt.number, tried.is_solved, game.id))?;
        let sql = "DELETE FROM daily_results WHERE member = ?1 AND day NOT IN
                   (SELECT day FROM daily_results WHERE member = ?1 GROUP BY day ORDER BY max(latest) DESC LIMIT ?2)";
        self.run(sql, (member, DATES_KEPT))?;

        let sql = "SELECT id FROM daily_players JOIN cards ON id = card WHERE member = ? AND open AND event ->> '$.daily.day' = ?";
        let cards = if tried.is_solved { self.values(sql, (member, day))? } else { Vec::new() };
        cards.into_iter().try_for_each(|card| self.count_wins_on(card, member, &record))
    }

    /// Counts the member on a daily card of this `day`, with what they have already solved, unless it has closed.
    pub fn join_daily_card(&self, id: CardId, day: Day, member: MemberId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO daily_players (card, member) SELECT id, ? FROM cards WHERE id = ? AND open";
        if self.count(sql, (member, id))? == 0 {
            return Ok(());
        }
        self.count_wins_on(id, member, &self.daily_record(member, day)?)
    }

    /// Has the server's open card end with its date in a new zone, which may be at once.
    pub fn move_midnight(&self, server: ServerId, zone: Zone) -> Result<()> {
        let Some(mut card) = self.latest_daily_card(server)?.filter(Card::is_open) else { return Ok(()) };
        if let Event::Daily(daily) = &mut card.event {
            daily.ends = zone.end_of(daily.day);
        }
        self.save_card(&CardChange { before: Some(card.revision), after: card })
    }

    /// Gives a new card the players of its server's earlier cards of the same day, as when the card is moved.
    pub fn take_over_players(&self, card: &Card, day: Day) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO daily_players
                   SELECT ?1, member, easy, medium, hard, solved FROM cards JOIN daily_players ON card = id
                   WHERE server = ?2 AND event ->> '$.daily.day' = ?3
                   AND id > coalesce((SELECT last_game FROM erasures WHERE server = ?2), 0) ORDER BY id DESC";
        self.run(sql, (card.id, card.place.server, day))
    }

    /// Records a share, or refuses it: a try may be shared only once in each channel.
    pub fn note_share(&self, id: GameId, Place { channel, server }: Place) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO shares (game, channel, server) VALUES (?, ?, ?)";
        if self.count(sql, (id, channel, server))? == 1 {
            Ok(())
        } else {
            Err(refusal!(refused_already_shared).into())
        }
    }

    pub fn delete_share(&self, id: GameId, channel: ChannelId) -> Result<()> {
        self.run("DELETE FROM shares WHERE game = ? AND channel = ?", (id, channel))
    }

    /// Stores the streak, also on the leaderboard of each server where the member has played, this one included.
    fn save_streak(
        &self,
        member: MemberId,
        Streak { run, best, tally }: Streak,
        server: Option<ServerId>,
    ) -> Result<()> {
        let sql =
            "REPLACE INTO streaks (member, run, last_won, best, wins, losses) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql, (member, run.days, run.through, best, tally.wins, tally.losses))?;
        let sql =
            "INSERT OR IGNORE INTO server_streaks (member, server, run) SELECT ?1, ?2, 0 WHERE ?2 NOTNULL";
        self.run(sql, (member, server))?;
        let sql = "UPDATE server_streaks SET run = ?1, last_won = ?2, reached = iif(run = ?1, reached, ?3) WHERE member = ?4";
        self.run(sql, (run.days, run.through, self.now, member))
    }

    fn count_wins_on(&self, id: CardId, member: MemberId, record: &DailyRecord) -> Result<()> {
        let winning_try =
            |difficulty| Some(record.tried(difficulty).filter(|tried| tried.is_solved)?.latest.number);
        let [easy, medium, hard] = [Easy, Medium, Hard].map(winning_try);
        let sql = "UPDATE daily_players SET easy = ?, medium = ?, hard = ?, solved = ? WHERE card = ? AND member = ?";
        self.run(sql, (easy, medium, hard, easy.or(medium).or(hard).map(|_| self.now), id, member))?;
        self.touch_card(id, true)
    }
}
