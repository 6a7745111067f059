//! A server with a long past, made by multiplying one real duel.

use indicatif::HumanBytes;
use rusqlite::{Connection, Result, named_params};

use crate::lab::figure;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::member::Member;
use crate::support::world::World;

/// Stops the bot, and returns the member in last place. All duels but theirs have ids from 1, and date from 1970.
pub fn fill(world: &mut World, server: Place, members: u32, duels: u32) -> Member {
    let channel = Channel::new(server);
    let loser = loser_of_a_duel(world.members(["ann", "bob"]).map(|member| member.at(channel)));
    world.bot.stop();
    multiply(&mut Connection::open(world.bot.database()).unwrap(), loser.id(), members, duels).unwrap();
    figure("database", HumanBytes(world.bot.database().metadata().unwrap().len()));
    loser
}

/// Whoever wins the toss throws a won position away and resigns, so that the duel is rated.
fn loser_of_a_duel([host, guest]: [Member; 2]) -> Member {
    let invitation = host.slash("/ngame challenge min:3 max:5 base:10 final:30").public();
    guest.press(&invitation, "Accept").updated();
    let [loser, winner] = if host.suggestions("").is_empty() { [guest, host] } else { [host, guest] };
    for (member, total) in [(&loser, 14), (&winner, 19), (&loser, 22)] {
        member.slash(&format!("/move {total}")).public();
    }
    loser.slash("/ngame resign").public();
    loser
}

/// Multiplies the one stored duel and its ratings, and gives everyone a longer streak than `last` has.
fn multiply(database: &mut Connection, last: Id, members: u32, duels: u32) -> Result<()> {
    database.execute_batch("PRAGMA cache_size = -200000")?;
    let transaction = database.transaction()?;
    // Scattered, since neighbouring games do not share pages of the index of members in real play.
    let player = format!("1 + (n * 7919 + number * 50021) % {members}");
    copy_rows(&transaction, "games", duels - 1, &[("id", "n"), ("touched", "n")])?;
    copy_rows(&transaction, "seats", duels - 1, &[("game", "n"), ("member", &player)])?;
    copy_rows(&transaction, "moves", duels - 1, &[("game", "n")])?;
    let rival = [("member", "2 * n + wins"), ("rating", "rating + 1 + n % 700")];
    copy_rows(&transaction, "ratings", (members / 2).saturating_sub(1), &rival)?;

    transaction.execute(
        "INSERT INTO server_streaks (member, server, run, last_won)
         SELECT member, server, iif(member = :last, 1, 2 + member % 300), unixepoch() / 86400 FROM ratings",
        named_params! { ":last": last.0.cast_signed() },
    )?;
    transaction.execute(
        "INSERT INTO streaks (member, run, last_won, best, wins)
         SELECT member, run, last_won, run, run FROM server_streaks",
        [],
    )?;
    transaction.commit()
}

/// Adds copies of every row, numbered `n` from 1, with these expressions in place of some columns.
///
/// The other columns are looked up, so that the copies follow whatever the binary stores.
fn copy_rows(database: &Connection, table: &str, copies: u32, changes: &[(&str, &str)]) -> Result<()> {
    let all = database.prepare(&format!("SELECT * FROM {table}"))?;
    let value = |column| changes.iter().find(|(name, _)| *name == column).map_or(column, |(_, new)| *new);
    let row = all.column_names().map(value).collect::<Vec<_>>().join(", ");
    let sql = format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?)
         INSERT INTO {table} SELECT {row} FROM copies CROSS JOIN {table}"
    );
    database.execute(&sql, [copies]).map(drop)
}
