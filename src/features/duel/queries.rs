//! What is kept about challenges: who refuses them, declines, and each pair's rated games of the day.
//!
//! The count is under a keyed hash of the pair's ids, so it names nobody and forgetting leaves it alone.

use ring::hmac;

use crate::game::{
    Closure, DECLINE_WAIT, Game, GameId, MemberId, Phase, Player, RATED_GAMES_A_DAY, Refusal, Stakes, Unrated,
};
use crate::store::{Reader, Result, Transaction};

/// Two members, the lower id first.
#[derive(Clone, Copy)]
struct Pair(MemberId, MemberId);

impl Pair {
    fn of(game: &Game) -> Option<Self> {
        let [one, other] = game.seats.as_slice() else { return None };
        let (one, other) = (one.player.member()?, other.player.member()?);
        Some(Self(one.min(other), one.max(other)))
    }
}

impl Reader<'_> {
    pub fn takes_challenges(self, member: MemberId) -> Result<bool> {
        Ok(!self.exists("SELECT 1 FROM refusers WHERE member = ?", [member])?)
    }
}

impl Transaction<'_> {
    pub fn allow_challenges(&self, member: MemberId, allow: bool) -> Result<()> {
        let sql =
            if allow { "DELETE FROM refusers WHERE member = ?" } else { "REPLACE INTO refusers VALUES (?)" };
        self.run(sql, [member])
    }

    /// Refuses an unwelcome invitation, records a decline, and counts a rated game as it starts, so that
    /// starting many at once gains nothing.
    pub fn follow_pair(&self, before: Option<&Game>, game: &mut Game) -> Result<()> {
        let Some(pair @ Pair(low, high)) = Pair::of(game) else { return Ok(()) };
        let (wait_ends, is_rated) = (self.now + DECLINE_WAIT, game.traits().stakes == Some(Stakes::Rated));
        match (before.map(|before| before.phase), game.phase, game.invitee().and_then(Player::member)) {
            (None, Phase::Waiting, Some(invitee)) if !self.takes_challenges(invitee)? => {
                Err(Refusal::Unchallengeable(invitee).into())
            }
            (None, Phase::Waiting, Some(_)) => {
                // A decline that ends later than a new one would is from before the system's time was set back.
                let sql =
                    "SELECT until FROM declines WHERE low = ? AND high = ? AND until > ? AND until <= ?";
                let until = self.value(sql, (low, high, self.now, wait_ends))?;
                until.map_or(Ok(()), |until| Err(Refusal::RecentlyDeclined { until }.into()))
            }
            (Some(Phase::Waiting), Phase::Closed(Closure::Declined), _) => {
                self.run("REPLACE INTO declines (low, high, until) VALUES (?, ?, ?)", (low, high, wait_ends))
            }
            (None | Some(Phase::Waiting), Phase::Playing { .. }, _)
                if is_rated && game.contest() == game.id =>
            {
                let [pair, contest] = self.hashes(pair, game.id)?;
                let sql = "INSERT INTO pair_counts (day, pair, contest, games) SELECT ?1, ?2, ?3, 1
                           WHERE (SELECT total(games) FROM pair_counts WHERE day = ?1 AND pair = ?2) < ?4";
                if self.count(sql, (self.now.day(), pair.as_ref(), contest.as_ref(), RATED_GAMES_A_DAY))? == 0
                {
                    game.unrate(Unrated::PlayedEnough);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Gives back the count of a game that turned out to move no rating, if it was made today.
    pub fn refund_rated_game(&self, game: &Game) -> Result<()> {
        let Some(pair) = Pair::of(game) else { return Ok(()) };
        let [pair, contest] = self.hashes(pair, game.contest())?;
        let sql = "DELETE FROM pair_counts WHERE day = ? AND pair = ? AND contest = ?";
        self.run(sql, (self.now.day(), pair.as_ref(), contest.as_ref()))
    }

    /// Also deletes what is dated in the future, because the system's time has been set back since.
    pub fn delete_spent_pairs(&self) -> Result<()> {
        self.run("DELETE FROM declines WHERE until <= ? OR until > ?", [self.now, self.now + DECLINE_WAIT])?;
        self.run("DELETE FROM pair_counts WHERE day != ?", [self.now.day()])?;
        self.run("DELETE FROM pair_keys WHERE day != ?", [self.now.day()])
    }

    fn hashes(&self, Pair(low, high): Pair, contest: GameId) -> Result<[hmac::Tag; 2]> {
        let today = self.now.day();
        Ok([
            self.daily_hash(today, &[low.0.get(), high.0.get()])?,
            self.daily_hash(today, &[contest.0.cast_unsigned()])?,
        ])
    }
}
