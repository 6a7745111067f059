//! What must hold whatever has happened.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::*;

/// Each query selects rows that must never exist.
const IMPOSSIBLE: [&str; 13] = [
    "(SELECT 1 FROM moves GROUP BY game HAVING count(*) != max(number))",
    "games WHERE kind != 'table' AND id NOT IN (SELECT game FROM seats)",
    "seats JOIN games ON id = game WHERE seats.live AND NOT games.live",
    // A match goes on in exactly one game, and is never played past its decision.
    "match_games AS own WHERE (stage = 'continued') != (SELECT count(*) FROM match_games
         WHERE opener = coalesce(own.opener, own.game)
             AND first_wins + second_wins = own.first_wins + own.second_wins + 1)",
    "match_games WHERE 2 * max(first_wins, second_wins) > CAST(length AS INTEGER)",
    "(SELECT 1 FROM pair_counts GROUP BY day, pair HAVING sum(games) > 5)",
    // A running tournament has an undecided bout, and every undecided bout has a match.
    "tournaments WHERE progress = 'running' AND card NOT IN (SELECT card FROM bouts WHERE played ISNULL)",
    "bouts JOIN tournaments USING (card) WHERE progress = 'running' AND (played ISNULL) !=
         (SELECT count(*) FROM match_games WHERE card = bouts.card AND bout = number AND stage = 'open')",
    "cards WHERE (kind = 'puzzle') != (rules NOTNULL)",
    "levels WHERE passed !=
         (SELECT count(DISTINCT level) FROM clean_wins WHERE member = levels.member AND level <= passed)",
    "clean_wins WHERE level = 1 AND member NOT IN (SELECT member FROM levels)",
    "server_levels LEFT JOIN levels USING (member) WHERE server_levels.passed != coalesce(levels.passed, 0)",
    "tries WHERE place NOTNULL AND NOT EXISTS
         (SELECT 1 FROM results JOIN solo_games USING (game)
          WHERE card = tries.card AND member = tries.member AND winner = number AND assisted = helped)",
];

/// These spread the stored JSON over columns.
const VIEWS: &str = "
    CREATE TEMP VIEW solo_games AS
    SELECT id AS game, card, state ->> '$.mode.solo.tag.ladder' AS level FROM games WHERE kind = 'solo';
    CREATE TEMP VIEW match_games AS
    SELECT id AS game, card, terms ->> 'length' AS length, terms ->> 'opener' AS opener, terms ->> 'stage' AS stage,
           terms ->> '$.earlier_wins[0]' AS first_wins, terms ->> '$.earlier_wins[1]' AS second_wins,
           terms ->> '$.pairing.bout' AS bout
    FROM (SELECT *, state -> '$.mode.match' AS terms FROM games WHERE kind = 'match');
    CREATE TEMP VIEW tournaments AS
    SELECT cards.id AS card, key AS progress, value AS bracket
    FROM cards, json_each(event, '$.tournament.progress') WHERE key NOTNULL;
    CREATE TEMP VIEW bouts AS
    SELECT card, key + 1 AS number, iif(type = 'object', value ->> '$.decided.winner', NULL) AS winner,
           iif(type = 'object', value ->> '$.decided.played', NULL) AS played
    FROM tournaments, json_each(bracket, '$.bouts') WHERE value != 'unpaired';
    CREATE TEMP VIEW results AS
    SELECT kind AS mode, terms ->> 'day' AS day, terms ->> '$.attempt.difficulty' AS difficulty,
           terms ->> '$.stakes.unrated' AS unrated, terms ->> 'assisted' AS assisted, game, member, number,
           iif(kind = 'match', terms ->> '$.stage.won[0]', coalesce(ending ->> 'landed', ending ->> 'outlasted')) AS winner
    FROM (SELECT *, state -> ('$.mode.' || kind) AS terms, state -> '$.phase.ended.ending' AS ending FROM games)
    JOIN seats ON game = id WHERE member NOTNULL AND ending NOTNULL;
    CREATE TEMP VIEW clean_wins AS
    SELECT member, level, card FROM results JOIN solo_games USING (game) WHERE winner = number AND NOT assisted;";

/// Checks memory against the store, and returns the live games.
pub async fn check_games(world: &World) -> Vec<Game> {
    let registry = &world.registry;
    let (mut memory, mut held) = (Vec::new(), 0);
    for channel in registry.channels.keys() {
        let here = registry.lock(channel).await;
        let occupants: Vec<_> = here
            .games
            .iter()
            .flat_map(|held| held.game.occupants().map(|member| (member, held.game.traits().slot)))
            .collect();
        assert_eq!(
            occupants.iter().collect::<HashSet<_>>().len(),
            occupants.len(),
            "someone sits in two games of one kind"
        );
        assert!(!here.games.is_empty() && here.games.iter().all(|held| held.game.place.channel == channel));
        memory.extend(here.games.iter().map(|held| held.game.clone()).filter(Game::is_live));
        held += here.games.len();
    }
    memory.sort_by_key(|game| game.id);
    assert_eq!(
        memory,
        registry
            .store
            .read(|reader| reader.games("SELECT id FROM games WHERE live ORDER BY id", []))
            .await
            .unwrap()
    );
    assert_eq!(registry.live_games(), held, "each game has one alarm");

    let mut counts = BTreeMap::new();
    for game in &memory {
        game.occupants().for_each(|member| *counts.entry(member).or_insert(0) += 1);
        if let Some(mover) = game.mover() {
            assert!(
                mover.member().is_some_and(|member| game.occupies(member)),
                "nobody can move in {game:?}"
            );
        }
        let mut doomed = game.clone();
        for _ in 0..PARTY_SEATS {
            doomed.expire();
        }
        assert!(game.time_limit().is_some() && !doomed.is_live(), "{game:?} cannot end");
    }
    assert!(counts.values().all(|&games| games <= GAMES_A_MEMBER));
    memory
}

pub fn check_tables(world: &World) {
    let sql = world.sql();
    sql.execute_batch(VIEWS).unwrap();
    for rows in IMPOSSIBLE {
        assert_eq!(count(&sql, rows), 0, "{rows}");
    }
    check_orphans(&sql);
    check_records(&sql);
}

pub fn count(sql: &Connection, rows: &str) -> i64 {
    sql.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

/// Any column called `game` or `card` must name one that exists.
fn check_orphans(sql: &Connection) {
    let query = "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                 WHERE tables.type = 'table' AND columns.name IN ('game', 'card')";
    for row in sql.prepare(query).unwrap().query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
        let (table, column) = row.unwrap();
        let orphans =
            format!("{table} WHERE {column} NOTNULL AND {column} NOT IN (SELECT id FROM {column}s)");
        assert_eq!(count(sql, &orphans), 0, "{orphans}");
    }
}

/// The running totals must equal what the games themselves add up to.
fn check_records(sql: &Connection) {
    let sum = |table, columns| -> i64 {
        sql.query_row(&format!("SELECT coalesce(sum({columns}), 0) FROM {table}"), [], |row| row.get(0))
            .unwrap()
    };
    let totals = [
        ("solo_records", "mode = 'solo' AND winner NOTNULL"),
        ("ratings", "mode IN ('duel', 'match') AND winner NOTNULL AND unrated ISNULL"),
    ];
    for (table, games) in totals {
        assert_eq!(sum(table, "wins + losses"), count(sql, &format!("results WHERE {games}")), "{table}");
        assert_eq!(
            sum(table, "wins"),
            count(sql, &format!("results WHERE {games} AND winner = number")),
            "{table}"
        );
    }
    // A streak's tally counts puzzles, not tries.
    let puzzles = |tries| {
        count(
            sql,
            &format!(
                "(SELECT DISTINCT member, day, difficulty FROM results WHERE mode = 'daily' AND {tries})"
            ),
        )
    };
    assert_eq!(sum("streaks", "wins"), puzzles("winner = number"));
    assert_eq!(sum("streaks", "wins + losses"), puzzles("TRUE"));
    let champions = "bouts AS final JOIN entrants USING (card) JOIN tournaments USING (card)
                     WHERE progress != 'running' AND number = 1 AND seed = winner AND member NOTNULL
                         AND EXISTS (SELECT 1 FROM bouts WHERE card = final.card AND winner = seed AND played)";
    // A member earns at most one title a day, so a second championship may have earned none.
    let (holders, titles) =
        (count(sql, &format!("(SELECT DISTINCT member FROM {champions})")), sum("titles", "titles"));
    assert_eq!(count(sql, "titles"), holders);
    assert!(titles <= count(sql, champions));
}
