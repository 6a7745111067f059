//! Damage that a running bot has found in its database. Only the operator can repair it.

use std::sync::{Arc, OnceLock};

use rusqlite::ErrorCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("the database is corrupt")]
    Corrupt,
    #[error("the database was deleted or moved")]
    Gone,
    #[error("the database was replaced")]
    Replaced,
    #[error("the database's write-ahead log was deleted or replaced")]
    LogGone,
}

/// Holds the first damage that was found, until the bot is restarted. Clones share the value.
#[derive(Clone, Debug, Default)]
pub struct Health(Arc<OnceLock<Damage>>);

impl Health {
    pub fn damage(&self) -> Option<Damage> {
        self.0.get().copied()
    }

    pub(super) fn mark(&self, damage: Damage) {
        self.0.get_or_init(|| damage);
    }

    /// Logs an error, and remembers it if it is a sign of corruption.
    ///
    /// `what` completes a sentence that starts with "the database".
    pub(in crate::store) fn report(&self, what: &str, error: &rusqlite::Error) {
        tracing::error!("the database {what}: {error}");
        if is_corruption(error) && self.0.set(Damage::Corrupt).is_ok() {
            tracing::error!(
                "the database is corrupt, and will be refused at the next start. Stop ngame, and restore a backup"
            );
        }
    }
}

pub fn is_corruption(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}
