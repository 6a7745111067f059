//! The end of a season, whose top ten is kept on a card.

use rusqlite::params;

use crate::flow::{Card, CardId, ChannelId, Placing, Rated, Refusal, Score, ServerId, Timestamp};
use crate::store::columns::Column;
use crate::store::records::standings::rated;
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    /// Deletes the server's ratings, unless a season has ended since this end was `asked` for.
    pub fn reset_ratings(&self, server: ServerId, asked: Timestamp) -> Result<()> {
        let sql = "SELECT 1 FROM cards JOIN seasons ON card = id WHERE server = ? AND posted >= ?";
        if self.read.one(sql, params![Column(server), Column(asked)], |_| Ok(()))?.is_some() {
            return Err(Refusal::StaleConfirmation.into());
        }
        self.run("DELETE FROM ratings WHERE server = ?", [Column(server)]).map(drop)
    }

    pub(in crate::store) fn insert_season(&self, card: CardId, top: &[Placing]) -> Result<()> {
        self.run("INSERT INTO seasons (card) VALUES (?)", [Column(card)])?;
        for (placing, line) in top.iter().zip(0..) {
            let Score::Rating(Rated { rating, tally }) = placing.score else { continue };
            self.run(
                "INSERT INTO season_placings (card, line, place, member, rating, deviation, volatility, wins, losses)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    Column(card),
                    line,
                    placing.place,
                    Column(placing.member),
                    rating.value,
                    rating.deviation,
                    rating.volatility,
                    tally.wins,
                    tally.losses
                ],
            )?;
        }
        Ok(())
    }
}

impl Reader<'_> {
    pub(in crate::store) fn season(self, card: CardId) -> Result<Option<Vec<Placing>>> {
        let found = self.one("SELECT 1 FROM seasons WHERE card = ?", [Column(card)], |_| Ok(()))?;
        let sql = "SELECT place, member, rating, deviation, volatility, wins, losses
                   FROM season_placings WHERE card = ? ORDER BY line";
        let top = |()| {
            self.all(sql, [Column(card)], |fields| {
                let (place, member) = (fields.plain()?, fields.value()?);
                Ok(Placing { place, member, score: Score::Rating(rated(fields)?) })
            })
        };
        found.map(top).transpose()
    }

    /// The card of a season that has ended here `since`, if Discord has refused it for good.
    pub fn refused_season(
        self,
        server: ServerId,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Option<Card>> {
        let sql = "SELECT id FROM cards JOIN seasons ON card = id
                   WHERE server = ? AND channel = ? AND posted >= ? AND address ISNULL AND shown = revision";
        let found = self.ids(sql, params![Column(server), Column(channel), Column(since)])?.pop();
        found.map_or(Ok(None), |id| self.card(id))
    }
}
