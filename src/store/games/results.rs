//! What a finished game does to records, ratings, streaks and brackets, in the transaction that ends it.

use rusqlite::params;

use crate::engine::Difficulty;
use crate::flow::{Game, Keyword, MemberId, Mode, Phase, Player, Rating, ServerId, Stakes, Tag};
use crate::store::columns::Column;
use crate::store::records::pairs::Pair;
use crate::store::{Result, Transaction};

impl Transaction<'_> {
    pub(in crate::store) fn record_result(&self, game: &mut Game) -> Result<()> {
        let Some(member) = game.seats.iter().find_map(|seat| seat.player.member()) else { return Ok(()) };
        let won = game.winner().map(|seat| game.player(seat) == Player::Member(member));
        match &mut game.mode {
            Mode::Daily { .. } => self.finish_try(member, game)?,
            Mode::Solo { computer, assisted, tag, remark, .. } => {
                if let Some(won) = won {
                    self.count_solo(member, computer.difficulty(), *assisted, won)?;
                }
                match (*tag, won) {
                    (Tag::Ladder(level), Some(true)) if !*assisted => {
                        *remark = self.win_level(member, level)?;
                    }
                    (Tag::Ladder(level), Some(false)) => *remark = self.fail_level(member, level)?,
                    _ => {}
                }
            }
            Mode::Duel { .. } => self.settle_stakes(game)?,
            Mode::Match(series) if series.stage.is_final() => {
                self.record_bout(game)?;
                self.settle_stakes(game)?;
            }
            Mode::Match(_) | Mode::Party { .. } | Mode::Table(_) => {}
        }
        Ok(())
    }

    /// Applies what a change to a game against the computer means for the ladder and for puzzle cards.
    pub(in crate::store) fn follow_tag(&self, before: Option<&Game>, game: &mut Game) -> Result<()> {
        let (Mode::Solo { tag, .. }, Some(member)) =
            (game.mode, game.seats.iter().find_map(|seat| seat.player.member()))
        else {
            return Ok(());
        };

        match (tag, game.place.server) {
            (Tag::Ladder(_), Some(server)) if before.is_none() => self.enter_ladder(member, server),
            (Tag::Puzzle { card, open: true }, _) => self.follow_try(card, member, before, game),
            (Tag::Public | Tag::Private | Tag::Ladder(_) | Tag::Puzzle { .. }, _) => Ok(()),
        }
    }

    fn settle_stakes(&self, game: &mut Game) -> Result<()> {
        let (Some(Stakes::Rated), Some(server), Phase::Ended { .. }) =
            (game.stakes(), game.place.server, game.phase)
        else {
            return Ok(());
        };
        if let Some(victor) = game.victor() {
            // The moves made in this change are not stored yet, so add them from the game's tail.
            let mut moves = self.read.moves(game.id, usize::MAX)?;
            let stored = moves.last().map_or(0, |last| last.number);
            moves.extend(game.tail.iter().filter(|played| played.number > stored));
            match game.reason_to_unrate(&moves) {
                None => return self.rate(game, server, game.player(victor)),
                Some(why) => game.unrate(why),
            }
        }
        // No rating has moved, so this game does not use up one of the pair's five.
        Pair::of(game).map_or(Ok(()), |pair| self.refund_rated_game(pair, game.contest()))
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

    /// Reads the ratings at the end of the game rather than at its start, so that overlapping games all
    /// count.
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
                "INSERT INTO ratings (member, server, rating, deviation, volatility, wins, losses, reached)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, NOT ?6, ?7)
                 ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5,
                     wins = wins + ?6, losses = losses + (NOT ?6), reached = ?7",
                params![
                    Column(member),
                    Column(server),
                    after.value,
                    after.deviation,
                    after.volatility,
                    won,
                    Column(self.now)
                ],
            )?;
        }
        Ok(())
    }
}
