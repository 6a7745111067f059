//! The database's formats. Each is given as the migration from the format before it.

mod step_sets;

use rusqlite::Connection;
use rusqlite_migration::M;

use crate::game::{Day, MemberId};
use crate::store::Reader;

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
        include_str!("0004/games.sql"),
        include_str!("0004/cards.sql"),
        include_str!("0004/zones.sql"),
    );
    vec![
        M::up(include_str!("0001_initial.sql")),
        M::up_with_hook(second, |transaction| Ok(hash_named_pairs(transaction)?)),
        M::up_with_hook(third, |transaction| Ok(step_sets::reduce(transaction)?)),
        M::up(fourth),
    ]
}

/// Format 1 counted a pair's rated games under their ids, with 0 for anyone since forgotten. Format 2 hashes them.
fn hash_named_pairs(connection: &Connection) -> rusqlite::Result<()> {
    let mut named = connection.prepare("SELECT day, low, high, games FROM rated_pairs WHERE low != 0")?;
    let rows = named.query_map([], |row| <(Day, MemberId, MemberId, u32)>::try_from(row))?;
    for (day, low, high, games) in rows.collect::<rusqlite::Result<Vec<_>>>()? {
        let hash = Reader::new(connection).daily_hash(day, &[low.0.get(), high.0.get()])?;
        let sql = "INSERT INTO pair_counts (day, pair, contest, games) VALUES (?, ?, x'', ?)";
        connection.execute(sql, (day, hash.as_ref(), games))?;
    }
    connection.execute_batch("DROP TABLE rated_pairs")
}
