//! Cards, and which of them players have yet to see as they stand.

mod daily;
mod gradebook;
mod hosts;
mod puzzles;
mod seasons;
mod tournaments;

use rusqlite::params;

use crate::flow::{
    BoardAddress, CARDS_A_HOST, Card, CardChange, CardId, CardRefusal, Event, Keyword, MISDATED, PendingCard,
    Place, Player, Refusal, Timestamp,
};
use crate::store::columns::{Column, Fields};
use crate::store::games::rows;
use crate::store::{Reader, Result, StoreError, Transaction};

impl Transaction<'_> {
    /// Fails if the stored card is not the one that was changed.
    pub(in crate::store) fn save_card(&self, CardChange { before, after: card }: &CardChange) -> Result<()> {
        match *before {
            None => {
                // A successor takes the place of a card that was within the limits.
                if card.predecessor.is_none() {
                    self.check_room_for_card(card)?;
                }
                self.insert_card(card)?;
                self.changed_cards.borrow_mut().insert(card.id, true);
            }
            Some(before) => {
                let sql = "UPDATE cards SET language = ?1, open = ?2, host_key = iif(?2, host_key, NULL),
                                            host_hash = iif(?2, host_hash, NULL), closes = ?5
                           WHERE id = ?3 AND revision = ?4";
                let values = params![
                    card.language.keyword(),
                    card.is_open(),
                    Column(card.id),
                    Column(before),
                    Column(card.closes())
                ];
                if self.run(sql, values)? == 0 {
                    return Err(StoreError::Conflict);
                }
                self.touch_card(
                    card.id,
                    card.is_open() || self.now < card.closes() || card.champion().is_some(),
                )?;
            }
        }
        match &card.event {
            Event::Puzzle(puzzle) if before.is_none() => self.insert_puzzle(card.id, &puzzle.setup),
            Event::Season(top) if before.is_none() => self.insert_season(card.id, top),
            Event::Puzzle(_) | Event::Season(_) => Ok(()),
            Event::Daily(daily) if before.is_none() => {
                self.write_daily_card(card.id, daily)?;
                self.take_over_players(card, daily.day)
            }
            Event::Daily(daily) => self.write_daily_card(card.id, daily),
            Event::Tournament(tournament) => self.write_tournament(card, tournament),
        }
    }

    /// Stores nothing if the card's predecessor is being erased with its server, so that an erasure ends a series.
    pub(in crate::store) fn save_successor(&self, card: &Card) -> Result<()> {
        let sql = "SELECT 1 FROM erasures WHERE server = ? AND last_game >= ?";
        let values = params![card.place.server.map(Column), card.predecessor.map(Column)];
        if self.read.one(sql, values, |_| Ok(()))?.is_some() {
            return Ok(());
        }
        self.save_card(&CardChange { before: None, after: card.clone() })
    }

    /// Puts the card's message out of date. `is_awaited` says that a player is waiting to see the change.
    pub(in crate::store) fn touch_card(&self, id: CardId, is_awaited: bool) -> Result<()> {
        *self.changed_cards.borrow_mut().entry(id).or_default() |= is_awaited;
        let sql = "UPDATE cards SET revision = revision + 1, touched = ? WHERE id = ?";
        self.run(sql, params![Column(self.now), Column(id)]).map(drop)
    }

    pub fn place_card(&self, id: CardId, address: BoardAddress) -> Result<()> {
        let sql = "UPDATE cards SET address = max(coalesce(address, 0), ?) WHERE id = ?";
        self.run(sql, params![Column(address), Column(id)]).map(drop)
    }

    /// The cards that this transaction has changed so far, be it only through a move or an erasure.
    pub fn take_changed_cards(&self) -> Result<Vec<PendingCard>> {
        let changed = self.changed_cards.take().into_iter();
        changed.filter_map(|(id, is_awaited)| self.read.pending_card(id, is_awaited).transpose()).collect()
    }

    fn check_room_for_card(&self, card: &Card) -> Result<()> {
        if let Some(host) = card.host.member().filter(|_| card.is_open())
            && self.read.open_cards_of(host)? >= CARDS_A_HOST as usize
        {
            return Err(Refusal::from(CardRefusal::TooManyCards).into());
        }

        Ok(())
    }

    fn insert_card(&self, card: &Card) -> Result<()> {
        self.run(
            "INSERT INTO cards (id, revision, channel, server, host, language, posted, touched, open, closes, predecessor)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?9, ?10)",
            params![
                Column(card.id),
                Column(card.revision),
                Column(card.place.channel),
                card.place.server.map(Column),
                card.host.member().map(Column),
                card.language.keyword(),
                Column(card.posted),
                card.is_open(),
                Column(card.closes()),
                card.predecessor.map(Column),
            ],
        )
        .map(drop)
    }
}

impl Reader<'_> {
    /// One that cannot be read is set aside, as a game is.
    pub fn card(self, id: CardId) -> Result<Option<Card>> {
        match self.read_card(id) {
            Err(StoreError::Sql(error)) if rows::is_unreadable(&error) => {
                tracing::warn!("card {id} cannot be read, so it is set aside and left as it is: {error}");
                Ok(None)
            }
            card => card,
        }
    }

    /// The cards that have changed since players were last shown them.
    pub fn unshown_cards(self) -> Result<Vec<PendingCard>> {
        let sql = "SELECT id, open FROM cards INDEXED BY cards_unshown WHERE shown IS NOT revision";
        let unshown = self.all(sql, [], |fields| Ok((fields.value()?, fields.plain()?)))?;
        unshown.into_iter().filter_map(|(id, is_open)| self.pending_card(id, is_open).transpose()).collect()
    }

    /// The open cards that may have something to do by themselves.
    pub fn cards_to_settle(self, now: Timestamp) -> Result<Vec<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open LEFT JOIN tournaments ON card = id
                   WHERE open AND (closes <= ? OR posted > ? OR progress = 'running' OR (progress = 'joining' AND host ISNULL))";
        self.ids(sql, [Column(now), Column(now + MISDATED)])
    }

    fn pending_card(self, id: CardId, is_awaited: bool) -> Result<Option<PendingCard>> {
        let Some(card) = self.card(id)? else { return Ok(None) };
        let owes_champion = card.champion().is_some() && !self.is_champion_announced(id)?;
        Ok(Some(PendingCard { card, owes_champion, is_awaited }))
    }

    fn read_card(self, id: CardId) -> Result<Option<Card>> {
        let event = if let Some(puzzle) = self.puzzle(id)? {
            Some(Event::Puzzle(puzzle))
        } else if let Some(tournament) = self.tournament(id)? {
            Some(Event::Tournament(tournament))
        } else if let Some(daily) = self.daily_card(id)? {
            Some(Event::Daily(daily))
        } else {
            self.season(id)?.map(Event::Season)
        };
        let sql = "SELECT revision, channel, server, address, host, language, posted, predecessor FROM cards WHERE id = ?";
        self.one(sql, [Column(id)], |fields: &mut Fields<'_>| {
            Ok(Card {
                id,
                revision: fields.value()?,
                place: Place { channel: fields.value()?, server: fields.optional()? },
                address: fields.optional()?,
                host: fields.optional()?.map_or(Player::Forgotten, Player::Member),
                language: fields.word()?.unwrap_or_default(),
                posted: fields.value()?,
                predecessor: fields.optional()?,
                event: fields.made("event", event)?,
            })
        })
    }
}
