//! Damage that a running bot has found in its database. Only the operator can mend it.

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

/// The first damage found, which stands until a restart. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Health(Arc<OnceLock<Damage>>);

impl Health {
    pub fn damage(&self) -> Option<Damage> {
        self.0.get().copied()
    }

    pub(super) fn mark(&self, damage: Damage) {
        self.0.get_or_init(|| damage);
    }

    /// Logs a failure, and remembers it if it is a sign of corruption.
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
