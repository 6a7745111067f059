//! What a finished game does to records, ratings and streaks, in the transaction that ends it.

use rusqlite::params;

use super::columns::Column;
use super::{Result, Transaction};
use crate::engine::Difficulty;
use crate::flow::{Ending, Game, Keyword, MemberId, Mode, Phase, Player, Rating, ServerId, Stakes, Streak};

impl Transaction<'_> {
    pub(super) fn record_result(&self, game: &mut Game) -> Result<()> {
        let Some(member) = game.seats.iter().find_map(|seat| seat.player.member()) else { return Ok(()) };
        let winner = game.winner().map(|seat| game.player(seat));
        let won = winner == Some(Player::Member(member));
        match (&mut game.mode, winner, game.place.server) {
            (Mode::Daily { day, streak }, ..) => {
                let before = self.read.streak(member)?;
                let stopped = matches!(game.phase, Phase::Ended { ending: Ending::Stopped, .. });
                *streak = self.store_streak(
                    member,
                    if stopped { before.excusing(*day) } else { before.after(*day, won) },
                )?;
            }
            (Mode::Solo { computer, assisted, .. }, Some(_), _) => {
                self.count_solo(member, computer.difficulty(), *assisted, won)?;
            }
            (Mode::Duel { stakes: Stakes::Rated, .. }, Some(winner), Some(server)) => {
                self.rate(game, server, winner)?;
            }
            (Mode::Solo { .. } | Mode::Duel { .. } | Mode::Party { .. }, ..) => {}
        }
        Ok(())
    }

    fn count_solo(
        &self,
        member: MemberId,
        difficulty: Difficulty,
        assisted: bool,
        won: bool,
    ) -> Result<usize> {
        self.run(
            "INSERT INTO solo_records (member, difficulty, assisted, wins, losses) VALUES (?1, ?2, ?3, ?4, NOT ?4)
             ON CONFLICT DO UPDATE SET wins = wins + ?4, losses = losses + (NOT ?4)",
            params![Column(member), difficulty.keyword(), assisted, won],
        )
    }

    /// Returns the new run.
    pub(super) fn store_streak(&self, member: MemberId, streak: Streak) -> Result<u32> {
        let (member, last_won) = (Column(member), streak.last_won.map(Column));
        self.run(
            "UPDATE streaks SET run = ?, last_won = ?, best = ?, wins = ?, losses = ? WHERE member = ?",
            params![streak.run, last_won, streak.best, streak.tally.wins, streak.tally.losses, member],
        )?;
        self.run(
            "UPDATE server_streaks SET run = ?, last_won = ? WHERE member = ?",
            params![streak.run, last_won, member],
        )?;
        Ok(streak.run)
    }

    /// Reads the ratings here rather than at the start, so that games that overlap all count.
    fn rate(&self, game: &mut Game, server: ServerId, winner: Player) -> Result<()> {
        let mut ratings = Vec::new();
        for member in game.seats.iter().filter_map(|seat| seat.player.member()) {
            ratings.push((
                member,
                self.read.rated(member, server)?.map_or(Rating::NEWCOMER, |rated| rated.rating),
            ));
        }
        let [one, other] = *ratings.as_slice() else { return Ok(()) };
        for (seat, ((member, before), (_, opponent))) in
            game.seats.iter_mut().zip([(one, other), (other, one)])
        {
            let won = seat.player == winner;
            let after = before.after(&[(opponent, won)]);
            seat.rating = Some(before.change_to(after));
            self.run(
                "INSERT INTO ratings (member, server, rating, deviation, volatility, wins, losses)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, NOT ?6)
                 ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5,
                     wins = wins + ?6, losses = losses + (NOT ?6)",
                params![Column(member), Column(server), after.value, after.deviation, after.volatility, won],
            )?;
        }
        Ok(())
    }
}
