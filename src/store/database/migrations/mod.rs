//! The database's formats. Each is given as the migration from the format before it.

mod step_sets;

use rusqlite_migration::M;

use crate::store::records::pairs;

/// Only ever add to the end of this list: a database's `user_version` counts the entries applied to it.
pub fn formats() -> Vec<M<'static>> {
    let second = concat!(
        include_str!("0002/delivery.sql"),
        include_str!("0002/matches.sql"),
        include_str!("0002/solo.sql"),
        include_str!("0002/cards.sql"),
        include_str!("0002/servers.sql")
    );
    let third = concat!(
        include_str!("0003/tables.sql"),
        include_str!("0003/standings.sql"),
        include_str!("0003/schedules.sql"),
        include_str!("0003/entrants.sql"),
        include_str!("0003/twists.sql"),
        include_str!("0003/ladder.sql"),
        include_str!("0003/daily.sql"),
        include_str!("0003/daily_cards.sql"),
    );
    let fourth = concat!(
        include_str!("0004/honour.sql"),
        include_str!("0004/daily.sql"),
        include_str!("0004/seats.sql"),
    );
    vec![
        M::up(include_str!("0001_initial.sql")),
        M::up_with_hook(second, |transaction| Ok(pairs::hash_named_pairs(transaction)?)),
        M::up_with_hook(third, |transaction| Ok(step_sets::reduce(transaction)?)),
        M::up(fourth),
    ]
}
