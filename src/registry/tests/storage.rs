use crate::features::play::tests::boards;
use crate::testing::prelude::*;

const THIRD_FORMAT: &[u8] = include_bytes!("../../../tests/fixtures/v3.db");
const FAIL_MOVES: &str =
    "CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'no room'); END";

#[tokio::test]
async fn a_failed_write_changes_nothing_and_costs_no_time() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me clock:30s").await;
    world.sql().execute_batch(FAIL_MOVES).unwrap();

    assert_eq!(world.by(ANN).says("1").await, Err(Fault::Storage.into()));
    // A result is written before its game, and must be rolled back when the game's write fails.
    assert_eq!(world.by(CAT).ask("daily difficulty:hard").await, Err(Fault::Storage.into()));
    assert_eq!(world.wait(MINUTE).await, []);
    assert_eq!(game(world.by(ANN).ask("board").await), duel);

    world.sql().execute_batch("DROP TRIGGER fault").unwrap();
    assert_eq!(world.wait(20 * SECOND).await, []);
    assert_eq!(game(world.by(ANN).says("1").await).total().unwrap(), Total::new(1));
    assert!(game(world.by(CAT).ask("daily difficulty:hard").await).is_live());
}

#[tokio::test]
async fn a_result_and_its_ratings_are_one_transaction() {
    let world = World::new().await;
    world.contested_duel(world.by(ANN), BOB).await;
    world.sql().execute_batch(FAIL_MOVES).unwrap();
    assert_eq!(world.by(ANN).says("q").await, Err(Fault::Storage.into()));
    assert_eq!(world.by(ANN).stats().await.rated, None);
}

#[tokio::test]
async fn a_request_that_is_dropped_midway_still_reaches_both_disk_and_memory() {
    let world = World::new().await;
    let duel = world.duel(1, "first:me").await;
    tokio::select! {
        biased;
        _ = world.by(ANN).says("1") => panic!("it finished in one poll"),
        () = async {} => {}
    }
    let now = game(world.by(ANN).ask("board").await);
    assert_eq!((now.total().unwrap(), world.stored(&duel).await), (Total::new(1), Some(now)));
}

/// `v1.db` holds a game of each kind in each phase. It is never rewritten: a new format adds a file.
#[tokio::test]
async fn the_first_format_opens_whole_and_plays_on() {
    let world = World::from_file(include_bytes!("../../../tests/fixtures/v1.db")).await;
    let sql = world.sql();
    let mut games = sql.prepare("SELECT channel, id FROM games ORDER BY id").unwrap();
    let mut story = Vec::new();
    for row in games.query_map([], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?))).unwrap() {
        let (channel, id) = row.unwrap();
        let board = world.registry.board(channel.to_string().parse().unwrap(), GameId(id)).await.unwrap();
        story.push(Ok(Reply::in_place(board.unwrap())));
    }
    story.extend([world.by(ANN).ask("stats").await, world.by(ANN).ask("leaderboard").await]);
    insta::assert_snapshot!(story.iter().map(boards::render).collect::<Vec<_>>().join("\n\n"));

    assert_eq!(world.registry.live_games(), 7);
    let duel = game(world.by(ANN).at(2).ask("board").await);
    // Each player throws away a win. Otherwise the toss would have decided the duel, and it would be unrated.
    let duel = world.blunder(world.blunder(duel).await).await;
    assert!(world.play_out(duel).await.seats.iter().all(|seat| seat.rating.is_some()));
}

#[tokio::test]
async fn the_upgrade_leaves_a_member_who_had_come_back_to_a_table_with_one_seat() {
    let world = World::from_changed_file(THIRD_FORMAT,
        "INSERT INTO seats (game, number, member, computer, standing, channel, live, last_live, tally)
         SELECT game, 2, member, 0, 'in', channel, 1, last_live, tally FROM seats WHERE game = 178031520165101 AND number = 0;
         UPDATE seats SET standing = 'left', out_round = 1, tally = 0 WHERE game = 178031520165101 AND number = 0",
    );
    let (world, back) = (world.await, "1586124263226605700".parse().unwrap());
    let [table] =
        world.registry.store.read(move |reader| reader.games_of(back)).await.unwrap().try_into().unwrap();
    let (number, seat) = table.seat_of(back).unwrap();
    assert_eq!((seat.is_in(), seat.tally, table.tail[0].seat), (true, 2, number));
    assert!(table.text().contains(&format!("💥 <@{back}> had to say 5")), "{}", table.text());
}

#[tokio::test]
async fn help_that_a_pupil_had_before_the_upgrade_still_counts() {
    let world = World::from_changed_file(THIRD_FORMAT, "UPDATE help_taken SET moment = 1798199000000").await;
    let sql = "SELECT member, id FROM help JOIN cards USING (rules) WHERE rules = ?";
    let key = rules_key(
        &RuleOptions { game: Some(Preset::GotIt), ..RuleOptions::default() }.chosen().unwrap().unwrap().rules,
    );
    let helped = world.sql().query_row(sql, [key], |row| <(i64, i64)>::try_from(row));
    assert_eq!(helped, Ok((1_586_124_273_582_342_469, 178_031_520_358_801)));
}

/// serde's names are the stored format, so a change to this snapshot needs a migration.
#[tokio::test]
async fn the_upgrade_writes_each_game_and_card_as_the_bot_does() {
    let world = World::from_file(THIRD_FORMAT).await;
    let sql = "SELECT state FROM games UNION ALL SELECT event FROM cards UNION ALL SELECT DISTINCT standing || ' ' || rating FROM seats";
    let stored = async || world.registry.store.read(|reader| reader.values::<String>(sql, [])).await.unwrap();
    let upgraded = stored().await;
    let rewritten = world.registry.store.write(world.now(), |transaction| {
        for id in transaction.values("SELECT id FROM games", [])? {
            let game = transaction.game(id)?.unwrap();
            transaction.save_game(Some(&Game { seats: Vec::new(), ..game.clone() }), &game)?;
        }
        for id in transaction.values("SELECT id FROM cards", [])? {
            let card = transaction.card(id)?.unwrap();
            transaction.save_card(&CardChange { before: Some(card.revision), after: card })?;
        }
        Ok(())
    });
    rewritten.await.unwrap();
    assert_eq!(stored().await, upgraded);
    insta::assert_snapshot!(upgraded.join("\n"));
}
