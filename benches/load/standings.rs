//! Stats and leaderboards in a large server, asked for by the member in last place.

use std::time::Instant;

use indicatif::HumanBytes;
use rusqlite::{Connection, Result, named_params};

use crate::lab::{Lab, Subject, figure, heading, progress};
use crate::sample::Latencies;
use crate::support::discord::model::Id;
use crate::support::member::Member;

pub fn large_server(lab: &Lab) {
    let (members, duels, timed) = (lab.sized(100_000), lab.sized(1_000_000), lab.sized(500));
    heading(format!("{duels} finished duels among {members} members of one server, {timed} of each request"));

    let mut world = lab.start(Subject::Ngame);
    let loser = loser_of_a_duel(world.members(["ann", "bob"]));
    world.bot.stop();
    fill(&mut Connection::open(world.bot.database()).unwrap(), loser.id(), members, duels).unwrap();
    figure("database", HumanBytes(world.bot.database().metadata().unwrap().len()));

    let began = Instant::now();
    world.bot.start();
    loser.slash("/ngame stats").public();
    figure("start-up, to the first answer", format!("{:.2} s", began.elapsed().as_secs_f64()));

    for (line, expected) in [
        ("/ngame stats", loser.user.mention()),
        ("/ngame leaderboard board:rating", members.to_string()),
        ("/ngame leaderboard board:daily", members.to_string()),
    ] {
        let mut latencies = Latencies::default();
        for _ in progress("asking", timed).wrap_iter(0..timed) {
            let answer = latencies.time(|| loser.slash(line)).public();
            // A place may be written with its thousands grouped.
            assert!(answer.to_string().replace(',', "").contains(&expected), "no {expected} in {answer}");
        }
        figure(line, latencies);
    }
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
fn fill(database: &mut Connection, last: Id, members: u32, duels: u32) -> Result<()> {
    let transaction = database.transaction()?;
    let player = format!("1 + (n + number) % {members}");
    copy_rows(&transaction, "games", duels - 1, &[("id", "n")])?;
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
        "INSERT INTO streaks (member, day, game, run, last_won, best, wins)
         SELECT member, last_won, 0, run, last_won, run, run FROM server_streaks",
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
