//! Tournaments on disk: their entrants, the results of their matches, and titles.

use crate::game::{
    Card, CardChange, CardId, ChannelId, Event, Game, Match, MemberId, Pairing, Player, ServerId, Tournament,
};
use crate::store::{Reader, Result, Transaction};

impl Reader<'_> {
    pub fn read_entrants(self, card: CardId, tournament: &mut Tournament) -> Result<()> {
        let sql = "SELECT member FROM entrants WHERE card = ? ORDER BY seed";
        tournament.entrants =
            self.all(sql, [card], |(member,)| Option::map_or(member, Player::Forgotten, Player::Member))?;
        let sql = "SELECT state ->> '$.mode.match.pairing.bout', address FROM games
                   WHERE card = ? AND live AND address NOTNULL";
        tournament.boards = self.all(sql, [card], |board| board)?.into_iter().collect();
        Ok(())
    }

    /// The channel's open tournaments: first the one that is running, and then the others as they are due.
    pub fn open_tournaments(self, channel: ChannelId) -> Result<Vec<(Card, Tournament)>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open_by_channel WHERE open AND channel = ? AND kind = 'tournament'
                   ORDER BY event -> '$.tournament.progress.running' ISNULL, closes";
        let cards = self.cards(sql, [channel])?.into_iter();
        Ok(cards.filter_map(|card| Some((card.clone(), card.tournament()?.clone()))).collect())
    }

    pub fn titles(self, member: MemberId, server: ServerId) -> Result<u32> {
        Ok(self
            .value("SELECT titles FROM titles WHERE member = ? AND server = ?", (member, server))?
            .unwrap_or(0))
    }
}

impl Transaction<'_> {
    /// Stores a tournament's entrants, and has a new announcement made. A new champion gets a title.
    pub fn save_entrants(&self, card: &Card, tournament: &Tournament) -> Result<()> {
        if let Some(announcement) = tournament.announcement()
            && self.card(card.id)?.and_then(|stored| stored.announcement()) != Some(announcement)
        {
            self.run("UPDATE cards SET announced = 0 WHERE id = ?", [card.id])?;
            if let (Some(champion), Some(server)) = (card.champion(), card.place.server) {
                // A member earns at most one title a day in a server.
                let sql = "INSERT INTO titles (member, server, titles, day) VALUES (?1, ?2, 1, ?3)
                           ON CONFLICT DO UPDATE SET titles = titles + 1, day = ?3 WHERE day IS NOT ?3";
                self.run(sql, (champion, server, self.now.day()))?;
            }
        }
        self.run("DELETE FROM entrants WHERE card = ?", [card.id])?;
        for (entrant, seed) in tournament.entrants.iter().zip(0..) {
            self.run(
                "INSERT INTO entrants (card, seed, member) VALUES (?, ?, ?)",
                (card.id, seed, entrant.member()),
            )?;
        }
        Ok(())
    }

    /// Keeps a tournament's card up to date with one of its matches: where its board is, and who has won it.
    pub fn follow_bout(&self, before: Option<&Game>, game: &Game) -> Result<()> {
        let Some(Match { pairing: Some(Pairing { card: id, .. }), stage, .. }) = game.in_match() else {
            return Ok(());
        };
        if game.is_live() && game.address != before.and_then(|before| before.address) {
            return self.touch_card(id, false);
        }
        let Some(stored) = stage.is_final().then(|| self.card(id)).transpose()?.flatten() else {
            return Ok(());
        };
        let mut card = stored.clone();
        if let Event::Tournament(tournament) = &mut card.event {
            tournament.record(game);
        }
        if card == stored {
            Ok(())
        } else {
            self.save_card(&CardChange { before: Some(stored.revision), after: card })
        }
    }
}
