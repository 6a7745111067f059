//! Running totals on disk: records against the computer, ratings, stats and leaderboards.

use crate::engine::Difficulty;
use crate::game::{
    Agenda, Cutoff, Game, Keyword, Leaderboard, Level, MemberId, Mode, Page, Phase, Placing, Player, Ranking,
    Rated, Rating, Score, SeatNo, ServerId, SoloRecord, Stakes, Stats, Streak, Tally, Timestamp, Today,
};
use crate::store::{Reader, Result, StoreError, Transaction};

/// The SQL of one leaderboard.
struct Listing {
    /// Those who are listed in the server `?1`, when a streak must reach the day `?2`.
    rows: &'static str,
    /// Sorts the best first, and gives no two members the same place. The table's index begins with these terms.
    order: &'static str,
}

impl Listing {
    const fn of(ranking: Ranking) -> Self {
        let (rows, order) = match ranking {
            // A rating is provisional above this deviation, which is `SETTLED_DEVIATION`. SQLite uses the index
            // only if the number is written out as it is there.
            Ranking::Rating => ("ratings WHERE server = ?1", "deviation > 110, -rating, reached, member"),
            Ranking::Daily => (
                "server_streaks WHERE server = ?1 AND -run < 0 AND last_won >= ?2",
                "-run, reached, last_won, member",
            ),
            Ranking::Ladder => {
                ("server_levels WHERE server = ?1 AND -passed < 0", "-passed, reached, member")
            }
        };
        Self { rows, order }
    }
}

impl Reader<'_> {
    pub fn stats(self, member: MemberId, server: Option<ServerId>, now: Timestamp) -> Result<Stats> {
        let record = |&difficulty: &Difficulty| {
            let sql =
                "SELECT wins, losses FROM solo_records WHERE member = ? AND difficulty = ? AND assisted = ?";
            let read = |assisted: bool| {
                self.one(sql, (member, difficulty.keyword(), assisted), |(wins, losses)| Tally {
                    wins,
                    losses,
                })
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
            streak: Streak { run: streak.run.alive_at(self.today(server, now)?.cutoff), ..streak },
            level: self.level_passed(member)?,
            titles: server.map_or(Ok(0), |server| self.titles(member, server))?,
        })
    }

    /// What the member has left to play.
    pub fn agenda(self, member: MemberId, server: Option<ServerId>, now: Timestamp) -> Result<Agenda> {
        let Today { day: today, zone, cutoff } = self.today(server, now)?;
        let level = self.level_passed(member)?.map_or(Some(Level::FIRST), Level::next);
        let (record, streak) =
            (self.daily_record(member, today)?, self.streak(member)?.run.alive_at(cutoff).days);
        let left = |difficulty| record.next_try(difficulty).map(|_| difficulty);
        Ok(Agenda {
            level,
            streak,
            today,
            day_ends: zone.end_of(today),
            daily_left: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(left),
        })
    }

    pub fn rated(self, member: MemberId, server: ServerId) -> Result<Option<Rated>> {
        let sql =
            "SELECT rating, deviation, volatility, wins, losses FROM ratings WHERE member = ? AND server = ?";
        self.one(sql, (member, server), |(value, deviation, volatility, wins, losses)| Rated {
            rating: Rating { value, deviation, volatility },
            tally: Tally { wins, losses },
        })
    }

    pub fn rating(self, member: MemberId, server: ServerId) -> Result<Rating> {
        Ok(self.rated(member, server)?.map_or(Rating::NEWCOMER, |rated| rated.rating))
    }

    pub fn leaderboard(
        self,
        ranking: Ranking,
        page: Page,
        server: ServerId,
        caller: MemberId,
        now: Timestamp,
    ) -> Result<Leaderboard> {
        let (Listing { rows, order }, Cutoff(cutoff)) =
            (Listing::of(ranking), self.today(Some(server), now)?.cutoff);
        let placing = |(member, place)| {
            let score = match ranking {
                Ranking::Rating => self.rated(member, server)?.map(Score::Rating),
                Ranking::Daily => self
                    .value(
                        "SELECT run FROM server_streaks WHERE member = ? AND server = ?",
                        (member, server),
                    )?
                    .map(Score::Streak),
                Ranking::Ladder => self
                    .value(
                        "SELECT passed FROM server_levels WHERE member = ? AND server = ?",
                        (member, server),
                    )?
                    .map(Score::Levels),
            };
            Ok(Placing { place, member, score: score.ok_or(StoreError::Invalid("score"))? })
        };
        let sql = format!("SELECT member FROM {rows} ORDER BY {order} LIMIT ?3 + 1 OFFSET ?4 - 1");
        let (first, next) = (page.first_place(), page.first_place() + Page::PLACES);
        let mut leaders = self.values(&sql, (server, cutoff, Page::PLACES, first))?.into_iter();
        let own = format!(
            "SELECT count(*) FROM {rows} AND ({order}) <= (SELECT {order} FROM {rows} AND member = ?3)"
        );
        let place = self.value(&own, (server, cutoff, caller))?.filter(|&place| place > 0);
        let top = (first..next)
            .zip(&mut leaders)
            .map(|(place, member)| placing((member, place)))
            .collect::<Result<_>>()?;
        let caller = place.map(|place| placing((caller, place))).transpose()?;
        Ok(Leaderboard { ranking, top, more: leaders.next().and(Page::at(next)), caller })
    }
}

impl Transaction<'_> {
    /// Adds a finished game against the computer to its player's record.
    pub fn count_solo(&self, member: MemberId, game: &Game) -> Result<()> {
        let (Mode::Solo { computer, assisted, .. }, Some(_)) = (&game.mode, game.winner()) else {
            return Ok(());
        };
        let sql = "INSERT INTO solo_records (member, difficulty, assisted, wins, losses) VALUES (?1, ?2, ?3, ?4, NOT ?4)
                   ON CONFLICT DO UPDATE SET wins = wins + ?4, losses = losses + (NOT ?4)";
        self.run(sql, (member, computer.difficulty().keyword(), assisted, game.is_solved()))
    }

    /// Rates a duel or a match that has been decided, or notes why it moves no rating after all.
    pub fn settle_stakes(&self, game: &mut Game) -> Result<()> {
        let (Some(Stakes::Rated), Some(server), Phase::Ended { .. }) =
            (game.traits().stakes, game.place.server, game.phase)
        else {
            return Ok(());
        };
        if let Some(victor) = game.victor() {
            // The moves made in this change are not stored yet, so add them from the game's tail.
            let mut moves = self.moves(game.id, usize::MAX)?;
            let stored = moves.last().map_or(0, |last| last.number);
            moves.extend(game.tail.iter().filter(|played| played.number > stored));
            match game.reason_to_unrate(&moves) {
                None => return self.rate(game, server, game.player(victor)),
                Some(why) => game.unrate(why),
            }
        }
        self.refund_rated_game(game)
    }

    /// Reads the ratings at the end of the game rather than at its start, so that overlapping games all count.
    fn rate(&self, game: &mut Game, server: ServerId, winner: Player) -> Result<()> {
        let [Some(one), Some(other)] = [SeatNo::FIRST, SeatNo::SECOND].map(|seat| game.player(seat).member())
        else {
            return Ok(());
        };
        let (first, second) = (self.rating(one, server)?, self.rating(other, server)?);
        for (seat, (member, before, opponent)) in
            game.seats.iter_mut().zip([(one, first, second), (other, second, first)])
        {
            let won = seat.player == winner;
            let after = before.after(&[(opponent, won)]);
            seat.rating = Some(before.change_to(after));
            let sql =
                "INSERT INTO ratings (member, server, rating, deviation, volatility, wins, losses, reached)
                       VALUES (?1, ?2, ?3, ?4, ?5, ?6, NOT ?6, ?7)
                       ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5,
                           wins = wins + ?6, losses = losses + (NOT ?6), reached = ?7";
            self.run(sql, (member, server, after.value, after.deviation, after.volatility, won, self.now))?;
        }
        Ok(())
    }
}
