//! The stored formats, each as the step from the one before.

use rusqlite_migration::M;

/// Append only. `user_version` counts how many have been applied.
pub const MIGRATIONS: &[M<'static>] =
    &[M::up(include_str!("0001_initial.sql")), M::up(include_str!("0002_outbox.sql"))];
