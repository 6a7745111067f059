//! Cards, and which of them players have yet to see as they stand.

mod puzzles;
mod seasons;
mod tournaments;

use rusqlite::params;

use crate::flow::{
    BoardAddress, CARD_LIFE, CARDS_A_HOST, Card, CardChange, CardId, CardRefusal, Event, Keyword, Place,
    Player, Refusal, Revision, Timestamp,
};
use crate::store::columns::{Column, Fields};
use crate::store::games::rows;
use crate::store::{Error, Reader, Result, Transaction};

impl Transaction<'_> {
    /// Fails if the stored card is not the one that was changed.
    pub(in crate::store) fn save_card(&self, CardChange { before, after: card }: &CardChange) -> Result<()> {
        match *before {
            None => self.insert_card(card)?,
            Some(before) => {
                let sql = "UPDATE cards SET language = ?, open = ? WHERE id = ? AND revision = ?";
                let values =
                    params![card.language.keyword(), card.is_open(), Column(card.id), Column(before)];
                if self.run(sql, values)? == 0 {
                    return Err(Error::Conflict);
                }
                self.touch_card(card.id)?;
            }
        }
        match &card.event {
            Event::Puzzle(puzzle) if before.is_none() => self.insert_puzzle(card.id, &puzzle.setup),
            Event::Season(top) if before.is_none() => self.insert_season(card.id, top),
            Event::Puzzle(_) | Event::Season(_) => Ok(()),
            Event::Tournament(tournament) => self.write_tournament(card, tournament),
        }
    }

    /// Puts the card's message out of date.
    pub(in crate::store) fn touch_card(&self, id: CardId) -> Result<()> {
        self.changed_cards.borrow_mut().push(id);
        let sql = "UPDATE cards SET revision = revision + 1, touched = ? WHERE id = ?";
        self.run(sql, params![Column(self.now), Column(id)]).map(drop)
    }

    /// A new message still has to be edited, for its names to show on every client.
    pub fn place_card(&self, id: CardId, address: BoardAddress) -> Result<()> {
        let sql = "UPDATE cards SET address = max(coalesce(address, 0), ?), shown = NULL WHERE id = ?";
        self.run(sql, params![Column(address), Column(id)]).map(drop)
    }

    pub fn note_card_shown(&self, id: CardId, revision: Revision) -> Result<()> {
        self.run("UPDATE cards SET shown = ? WHERE id = ?", params![Column(revision), Column(id)]).map(drop)
    }

    fn insert_card(&self, card: &Card) -> Result<()> {
        let (host, channel) = (card.host.member().map(Column), Column(card.place.channel));
        let hosted =
            self.read.one("SELECT count(*) FROM cards WHERE host = ? AND open = 1", [host], |fields| {
                fields.plain()
            })?;
        if card.is_open() && hosted >= Some(CARDS_A_HOST) {
            return Err(Refusal::from(CardRefusal::TooManyCards).into());
        }
        if let Event::Tournament(_) = card.event {
            let sql = "SELECT id FROM cards INDEXED BY cards_open JOIN tournaments ON card = id WHERE open AND channel = ?";
            if let Some(running) = self.read.ids(sql, [channel])?.pop() {
                return Err(Refusal::from(CardRefusal::TournamentHere(running)).into());
            }
        }
        self.run(
            "INSERT INTO cards (id, revision, channel, server, host, language, posted, touched, open)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8)",
            params![
                Column(card.id),
                Column(card.revision),
                channel,
                card.place.server.map(Column),
                host,
                card.language.keyword(),
                Column(card.posted),
                card.is_open()
            ],
        )
        .map(drop)
    }
}

impl Reader<'_> {
    /// One that cannot be read is set aside, as a game is.
    pub fn card(self, id: CardId) -> Result<Option<Card>> {
        match self.read_card(id) {
            Err(Error::Sql(error)) if rows::is_unreadable(&error) => {
                tracing::warn!("card {id} cannot be read, so it is set aside and left as it is: {error}");
                Ok(None)
            }
            card => card,
        }
    }

    pub fn unshown_cards(self) -> Result<Vec<CardId>> {
        self.ids("SELECT id FROM cards INDEXED BY cards_unshown WHERE shown IS NOT revision", [])
    }

    pub fn cards_never_shown(self, posted_by: Timestamp) -> Result<Vec<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_unshown
                   WHERE shown IS NOT revision AND shown ISNULL AND posted <= ?";
        self.ids(sql, [Column(posted_by)])
    }

    pub fn is_card_unshown(self, id: CardId) -> Result<bool> {
        Ok(self
            .one("SELECT 1 FROM cards WHERE id = ? AND shown IS NOT revision", [Column(id)], |_| Ok(()))?
            .is_some())
    }

    /// The cards that may have something to do by themselves: open tournaments, and puzzles past their time.
    pub fn cards_to_settle(self, now: Timestamp) -> Result<Vec<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open LEFT JOIN tournaments ON card = id
                   WHERE open AND (posted <= ? OR progress = 'running' OR host ISNULL)";
        self.ids(sql, [Column(now.earlier_by(CARD_LIFE))])
    }

    fn read_card(self, id: CardId) -> Result<Option<Card>> {
        let event = if let Some(puzzle) = self.puzzle(id)? {
            Some(Event::Puzzle(puzzle))
        } else if let Some(tournament) = self.tournament(id)? {
            Some(Event::Tournament(tournament))
        } else {
            self.season(id)?.map(Event::Season)
        };
        let sql = "SELECT revision, channel, server, address, host, language, posted FROM cards WHERE id = ?";
        self.one(sql, [Column(id)], |fields: &mut Fields<'_>| {
            Ok(Card {
                id,
                revision: fields.value()?,
                place: Place { channel: fields.value()?, server: fields.optional()? },
                address: fields.optional()?,
                host: fields.optional()?.map_or(Player::Forgotten, Player::Member),
                language: fields.word()?.unwrap_or_default(),
                posted: fields.value()?,
                event: fields.made("event", event)?,
            })
        })
    }
}
