//! What the second format left unsaid, and the upgrade has to work out. Rows that the sample lacks are
//! written to its copy first.

use super::*;

/// Takes the sample's running tournament back to before its host pressed Begin.
const UNDO_BEGIN: &str = "
    DELETE FROM seats WHERE game IN (SELECT game FROM outbox);
    DELETE FROM match_games WHERE game IN (SELECT game FROM outbox);
    DELETE FROM games WHERE id IN (SELECT game FROM outbox);
    DELETE FROM outbox;
    DELETE FROM bouts WHERE card IN (SELECT id FROM cards WHERE open);
    UPDATE tournaments SET progress = 'joining' WHERE progress = 'running';";

/// Three members with equal scores in server 9. Day 20605 is when the sample was written.
const TIES: &str = "
    CREATE TEMP TABLE tied AS VALUES (30, 20604), (10, 20605), (20, 20604);
    INSERT INTO ratings SELECT column1, 9, 1600, 200, 0.06, 1, 0 FROM tied;
    INSERT INTO server_streaks SELECT column1, 9, 4, column2 FROM tied;
    INSERT INTO server_levels SELECT column1, 9, 7 FROM tied;";

#[test]
fn open_cards_close_a_week_after_they_were_posted() {
    let mut sample = Sample::load(SECOND_FORMAT);
    sample.database().execute_batch(UNDO_BEGIN).unwrap();
    let ((puzzle, []), (tournament, [])) = (sample.get("puzzle card"), sample.get("tournament"));
    let [ann] = sample.world.members(["ann"]);

    sample.world.bot.set_date(WRITTEN + 7 * DAY - 60);
    sample.world.bot.start();
    assert_ne!(ann.press(&puzzle, "Play").private().move_labels(), [""; 0]);
    ann.press(&tournament, "Join").private();
    sample.world.watch(&tournament, |card| card.mentions(ann.user) && card.offers("Join"));

    sample.restart_after(7 * DAY + 10);
    sample.world.watch(&puzzle, |card| !card.offers("Play"));
    sample.world.watch(&tournament, |card| !card.offers("Join"));
}

#[test]
fn old_ties_stay_in_the_order_that_the_second_format_gave_them() {
    let mut sample = Sample::load(SECOND_FORMAT);
    let database = sample.database();
    database.execute_batch(TIES).unwrap();
    // These are the queries of the release that wrote the second format.
    let orders = [
        ("rating", "ratings WHERE server = 9 ORDER BY rating DESC"),
        ("daily", "server_streaks WHERE server = 9 AND run > 0 AND last_won >= 20604 ORDER BY run DESC"),
        ("ladder", "server_levels WHERE server = 9 AND passed > 0 ORDER BY passed DESC"),
    ]
    .map(|(board, rows)| {
        let mut query = database.prepare(&format!("SELECT member FROM {rows} LIMIT 10")).unwrap();
        let members = query.query_map([], |row| row.get(0)).unwrap();
        (board, members.map(Result::unwrap).collect::<Vec<i64>>())
    });
    drop(database);

    sample.world.bot.start();
    let ann = sample.world.add("ann", Role::Member).at(Channel::new(Place::Server(Id(9))));
    for (board, before) in orders {
        let leaderboard = ann.slash(&format!("/ngame leaderboard board:{board}")).public();
        let mentions =
            leaderboard.content.split("<@").filter_map(|rest| rest.split_once('>')?.0.parse().ok());
        assert_eq!((before.len(), mentions.collect::<Vec<i64>>()), (3, before), "{leaderboard}");
    }
}

#[test]
fn a_finished_daily_puzzle_becomes_the_one_try_at_hard_with_its_result() {
    let mut sample = Sample::load(SECOND_FORMAT);
    sample.world.bot.start();
    let sql = "SELECT group_concat(concat_ws(' ', difficulty, day, tries, solved), ', ' ORDER BY latest)
               FROM daily_results";
    let tries: String = sample.database().query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(tries, "hard 20605 1 0, hard 20605 1 1", "the puzzle in play is not among them");
}
