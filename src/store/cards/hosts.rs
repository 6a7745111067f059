//! How many cards a member has open. A card goes on counting after its host has been forgotten, under a keyed
//! hash of their id that is deleted when the card closes.

use ring::hmac;
use rusqlite::params;

use crate::flow::MemberId;
use crate::store::columns::Column;
use crate::store::{Reader, Result, Transaction};

impl Transaction<'_> {
    /// Call this before the member's id is erased from their cards.
    pub(in crate::store) fn hash_host(&self, host: MemberId) -> Result<()> {
        let key: Vec<u8> = self.read.connection.query_row("SELECT randomblob(32)", [], |row| row.get(0))?;
        let sql = "UPDATE cards SET host_key = ?, host_hash = ? WHERE host = ? AND open = 1";
        self.run(sql, params![key, hash(&key, host).as_ref(), Column(host)]).map(drop)
    }
}

impl Reader<'_> {
    pub(super) fn open_cards_of(self, host: MemberId) -> Result<usize> {
        let named =
            self.all("SELECT 1 FROM cards WHERE host = ? AND open = 1", [Column(host)], |_| Ok(()))?;
        let sql = "SELECT host_key, host_hash FROM cards INDEXED BY cards_of_forgotten_hosts WHERE host_hash NOTNULL";
        let hashed =
            self.all(sql, [], |fields| Ok((fields.plain::<Vec<u8>>()?, fields.plain::<Vec<u8>>()?)))?;
        Ok(named.len() + hashed.iter().filter(|(key, stored)| hash(key, host).as_ref() == stored).count())
    }
}

fn hash(key: &[u8], host: MemberId) -> hmac::Tag {
    hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), &host.0.get().to_be_bytes())
}
