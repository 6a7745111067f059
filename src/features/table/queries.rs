//! Keeping a table's storage from growing.

use crate::game::ChannelId;
use crate::store::{Result, Transaction};

impl Transaction<'_> {
    /// Deletes the channel's earlier rounds whose last boards have been shown.
    pub fn delete_past_rounds(&self, channel: ChannelId) -> Result<()> {
        let sql = "SELECT id FROM games WHERE kind = 'table' AND channel = ? AND id NOT IN (SELECT game FROM outbox)";
        self.values(sql, [channel])?.into_iter().try_for_each(|id| self.delete_game(id))
    }
}
