//! The rules that no single channel can enforce.

use rusqlite::params;

use super::columns::Column;
use super::{Result, Transaction};
use crate::flow::{
    Closure, DECLINE_WAIT, Day, GAMES_A_MEMBER, Game, MemberId, Mode, Phase, RATED_GAMES_A_DAY, Refusal,
    Stakes, Unrated,
};

type Pair = (Column<MemberId>, Column<MemberId>);

impl Transaction<'_> {
    pub(super) fn enforce_limits(
        &self,
        before: Option<&Game>,
        game: &mut Game,
        asker: Option<MemberId>,
    ) -> Result<()> {
        for member in game.occupants().filter(|&member| !before.is_some_and(|before| before.occupies(member)))
        {
            self.check_room_for(member, asker)?;
        }
        if let (Mode::Daily { day, .. }, Some(member)) = (game.mode, game.occupants().next()) {
            if before.is_none() {
                self.spend_attempt(member, day, game)?;
            }
            if before.is_none_or(|before| before.place != game.place) {
                self.enter_server(member, game)?;
            }
        }

        let (Mode::Duel { .. }, Some(pair)) = (game.mode, pair(game)) else { return Ok(()) };
        match (before.map(|before| before.phase), game.phase, &mut game.mode) {
            (None, Phase::Waiting, _) => self.check_decline(pair),
            (Some(Phase::Waiting), Phase::Closed(Closure::Declined), _) => self.note_decline(pair),
            (
                None | Some(Phase::Waiting),
                Phase::Playing { .. },
                Mode::Duel { stakes: stakes @ Stakes::Rated, .. },
            ) => {
                *stakes = self.claim_rated_game(pair)?;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_room_for(&self, member: MemberId, asker: Option<MemberId>) -> Result<()> {
        let sql = "SELECT count(*) FROM seats INDEXED BY seats_live WHERE member = ? AND live";
        let live: Option<u16> = self.read.one(sql, [Column(member)], |fields| fields.plain())?;
        if usize::from(live.unwrap_or(0)) < GAMES_A_MEMBER {
            return Ok(());
        }
        // A game that has been set aside takes up no room.
        let games = self.read.games_of(member)?;
        match games.len() {
            ..GAMES_A_MEMBER => Ok(()),
            _ if asker == Some(member) => Err(Refusal::TooManyGames(games).into()),
            _ => Err(Refusal::PlayerBusy(member).into()),
        }
    }

    fn spend_attempt(&self, member: MemberId, day: Day, game: &Game) -> Result<()> {
        let changed = self.run(
            "INSERT INTO streaks (member, day, game) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET day = ?2, game = ?3 WHERE day < ?2",
            params![Column(member), Column(day), Column(game.id)],
        )?;
        if changed == 0 {
            return Err(Refusal::OneAttempt.into());
        }
        // The puzzle may run past midnight, and until it ends the streak stands.
        self.store_streak(member, self.read.streak(member)?.excusing(day)).map(drop)
    }

    /// Puts the member's streak on the daily leaderboard of the server where they are playing.
    fn enter_server(&self, member: MemberId, game: &Game) -> Result<()> {
        let Some(server) = game.place.server else { return Ok(()) };
        let sql = "INSERT OR IGNORE INTO server_streaks (member, server, run, last_won)
                   SELECT member, ?, run, last_won FROM streaks WHERE member = ?";
        self.run(sql, params![Column(server), Column(member)]).map(drop)
    }

    fn check_decline(&self, (low, high): Pair) -> Result<()> {
        let sql = "SELECT until FROM declines WHERE low = ? AND high = ? AND until > ?";
        let until = self.read.one(sql, params![low, high, Column(self.now)], |fields| fields.value())?;
        until.map_or(Ok(()), |until| Err(Refusal::RecentlyDeclined { until }.into()))
    }

    fn note_decline(&self, (low, high): Pair) -> Result<()> {
        self.run("DELETE FROM declines WHERE until <= ?", [Column(self.now)])?;
        self.run(
            "REPLACE INTO declines (low, high, until) VALUES (?, ?, ?)",
            params![low, high, Column(self.now + DECLINE_WAIT)],
        )
        .map(drop)
    }

    /// Counts a rated game as it starts, so that starting many at once gains nothing.
    fn claim_rated_game(&self, (low, high): Pair) -> Result<Stakes> {
        let today = Column(self.now.day());
        self.run("DELETE FROM rated_pairs WHERE day < ?", [today])?;
        // Someone with no rating may be an opponent who has just been forgotten, so takes on that count.
        let claimed = self.run(
            "INSERT INTO rated_pairs (day, low, high, games) SELECT ?1, ?2, ?3, inherited + 1 FROM (
                 SELECT coalesce(sum(games), 0) AS inherited FROM rated_pairs
                 WHERE day = ?1 AND low = 0 AND high IN (?2, ?3)
                     AND NOT EXISTS (SELECT 1 FROM ratings WHERE member = iif(high = ?2, ?3, ?2))
             ) WHERE inherited < ?4
             ON CONFLICT DO UPDATE SET games = games + 1 WHERE games < ?4",
            params![today, low, high, RATED_GAMES_A_DAY],
        )?;
        Ok(if claimed == 1 { Stakes::Rated } else { Stakes::Unrated(Unrated::PlayedEnough) })
    }
}

fn pair(game: &Game) -> Option<Pair> {
    let [one, other] = game.seats.as_slice() else { return None };
    let (one, other) = (one.player.member()?, other.player.member()?);
    Some((Column(one.min(other)), Column(one.max(other))))
}
