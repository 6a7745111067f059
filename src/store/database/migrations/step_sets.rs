//! Format 3 stores a puzzle's steps without their common factor, and without those too large to be played.

use rusqlite::{Connection, params};

use crate::engine::{Step, Steps};
use crate::game::{range_if_gapless, written_list};

/// Rewrites the step set of each open puzzle, and carries over the help that members have had with it.
pub fn reduce(connection: &Connection) -> rusqlite::Result<()> {
    let sql = "SELECT card, step_set, final - base - (goal = 'avoid') FROM puzzles JOIN cards ON id = card WHERE open";
    let mut open = connection.prepare(sql)?;
    let puzzles = open.query_map([], |row| <(i64, String, i64)>::try_from(row))?;
    for (card, old, way) in puzzles.collect::<rusqlite::Result<Vec<_>>>()? {
        let Some(new) = read(&old).map(|steps| step_set(&steps, way)) else { continue };
        connection.execute("UPDATE puzzles SET step_set = ? WHERE card = ?", params![new, card])?;
        let sql = "INSERT INTO help_taken SELECT member, ?1, moment FROM help_taken WHERE step_set = ?2
                   ON CONFLICT DO UPDATE SET moment = max(moment, excluded.moment)";
        connection.execute(sql, [new, old])?;
    }
    Ok(())
}

/// Reads `1-3` or `1,3,4`.
fn read(stored: &str) -> Option<Steps> {
    match stored.split_once('-') {
        Some((min, max)) => Steps::range(min.parse().ok()?, max.parse().ok()?).ok(),
        None => stored.parse().ok(),
    }
}

/// The step set of a game whose last safe number is `way` above its base, written as `1-3` or `1,3,4`.
fn step_set(steps: &Steps, way: i64) -> String {
    let (min, playable) = (steps.min().get(), steps.count_within(way));
    let reduced = match (playable, steps.is_list()) {
        (1, _) => Steps::range(1, 1),
        (_, false) => Steps::range(min, min + playable - 1),
        (_, true) => {
            let sizes = steps.iter().map(Step::get).take_while(|&size| size <= way);
            let factor = (1..=min).rfind(|factor| sizes.clone().all(|size| size % factor == 0));
            Steps::list(sizes.map(|size| size / factor.unwrap_or(1)))
        }
    };
    let reduced = range_if_gapless(reduced.unwrap_or(*steps));
    written_list(&reduced).unwrap_or_else(|| format!("{}-{}", reduced.min(), reduced.max()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn help_that_was_taken_before_the_upgrade_still_counts() {
        let connection = Connection::open_in_memory().unwrap();
        let tables =
            "CREATE TABLE cards (id, open); CREATE TABLE puzzles (card, step_set, base, final, goal);
                      CREATE TABLE help_taken (member, step_set, moment, PRIMARY KEY (member, step_set));
                      INSERT INTO cards VALUES (1, 1), (2, 1);
                      INSERT INTO puzzles VALUES (1, '2,4,6,40', 0, 40, 'avoid'), (2, '1-4', 0, 23, 'reach');
                      INSERT INTO help_taken VALUES (7, '2,4,6,40', 9), (8, '1-4', 9);";
        connection.execute_batch(tables).unwrap();
        reduce(&connection).unwrap();
        let sql = "SELECT group_concat(member || ':' || step_set, ' ' ORDER BY member)
                   FROM puzzles JOIN help_taken USING (step_set)";
        assert_eq!(connection.query_row(sql, [], |row| row.get(0)), Ok(String::from("7:1-3 8:1-4")));
    }
}
