//! Cards on disk. A card's event is JSON, apart from the members whom it names, who are in their feature's tables.

use rusqlite::Params;

use super::{Json, Reader, Result, StoreError, Transaction, Word};
use crate::game::{
    BoardAddress, Card, CardChange, CardId, Keyword, MISDATED, PendingCard, Place, Player, Timestamp,
};

impl Reader<'_> {
    /// A card with none of its players. [`Self::card`] fills those in.
    pub fn bare_card(self, id: CardId) -> Result<Option<Card>> {
        let sql = "SELECT revision, channel, server, address, host, language, posted, predecessor, event FROM cards WHERE id = ?";
        self.one(
            sql,
            [id],
            |(revision, channel, server, address, host, Word(language), posted, predecessor, Json(event))| {
                let (place, host) =
                    (Place { channel, server }, Option::map_or(host, Player::Forgotten, Player::Member));
                Card { id, revision, place, address, host, language, posted, predecessor, event }
            },
        )
    }

    /// The cards whose ids a query selects, leaving out any that cannot be read.
    pub fn cards(self, sql: &str, params: impl Params) -> Result<Vec<Card>> {
        self.values(sql, params)?.into_iter().filter_map(|id| self.card(id).transpose()).collect()
    }

    /// The cards that have changed since players were last shown them.
    pub fn unshown_cards(self) -> Result<Vec<PendingCard>> {
        let cards =
            self.cards("SELECT id FROM cards INDEXED BY cards_unshown WHERE shown IS NOT revision", [])?;
        cards.into_iter().map(|card| self.pending_card(card.is_open(), card)).collect()
    }

    /// The open cards that may have something to do by themselves.
    pub fn cards_to_settle(self, now: Timestamp) -> Result<Vec<CardId>> {
        let sql = "SELECT id FROM cards INDEXED BY cards_open WHERE open AND (closes <= ?1 OR posted > ?2
                   OR (kind = 'tournament' AND (host ISNULL OR event -> '$.tournament.progress.running' NOTNULL
                                                OR event ->> '$.tournament.schedule.reminder.at' <= ?1)))";
        self.values(sql, [now, now + MISDATED])
    }

    fn pending_card(self, is_awaited: bool, card: Card) -> Result<PendingCard> {
        let is_owed = card.announcement().is_some()
            && self.exists("SELECT 1 FROM cards WHERE id = ? AND NOT announced", [card.id])?;
        Ok(PendingCard { owed: card.announcement().filter(|_| is_owed), card, is_awaited })
    }
}

impl Transaction<'_> {
    /// Stores a card without its players. Fails if the stored card is not the one that was changed.
    pub fn save_bare_card(&self, CardChange { before, after: card }: &CardChange) -> Result<()> {
        let (id, Place { channel, server }) = (card.id, card.place);
        if before.is_none() {
            self.run(
                "INSERT INTO cards (id, revision, channel, server, host, posted, touched, predecessor, kind, language, open)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7, ?8, '', 0)",
                (id, card.revision, channel, server, card.host.member(), card.posted, card.predecessor, <&str>::from(&card.event)),
            )?;
        }
        let sql =
            "UPDATE cards SET language = ?, open = ?, closes = ?, event = ? WHERE id = ? AND revision = ?";
        let (language, stored) = (card.language.keyword(), before.unwrap_or(card.revision));
        if self.count(sql, (language, card.is_open(), card.closes(), Json(&card.event), id, stored))? == 0 {
            return Err(StoreError::Conflict);
        }
        if before.is_some() {
            return self
                .touch_card(id, card.is_open() || self.now < card.closes() || card.champion().is_some());
        }
        self.changed_cards.borrow_mut().insert(id, true);
        Ok(())
    }

    /// Puts the card's message out of date. `is_awaited` says that a player is waiting to see the change.
    pub fn touch_card(&self, id: CardId, is_awaited: bool) -> Result<()> {
        *self.changed_cards.borrow_mut().entry(id).or_default() |= is_awaited;
        self.run("UPDATE cards SET revision = revision + 1, touched = ? WHERE id = ?", (self.now, id))
    }

    pub fn place_card(&self, id: CardId, address: BoardAddress) -> Result<()> {
        self.run("UPDATE cards SET address = max(coalesce(address, 0), ?) WHERE id = ?", (address, id))
    }

    /// The cards that this transaction has changed so far, be it only through a move or an erasure.
    pub fn take_changed_cards(&self) -> Result<Vec<PendingCard>> {
        let mut changed = Vec::new();
        for (id, is_awaited) in self.changed_cards.take() {
            changed.extend(self.card(id)?.map(|card| self.pending_card(is_awaited, card)).transpose()?);
        }
        Ok(changed)
    }
}
