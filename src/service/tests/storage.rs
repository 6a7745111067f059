use super::*;

const FAIL_MOVES: &str =
    "CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'no room'); END";

#[tokio::test]
async fn a_failed_write_changes_nothing_and_costs_no_time() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me clock:30s").await;
    world.sql().execute_batch(FAIL_MOVES).unwrap();

    assert_eq!(world.by(ANN).says("1").await, Err(Fault::Storage.into()));
    // A result is written before its game, and must be rolled back when the game's write fails.
    assert_eq!(world.by(CAT).ask("daily").await, Err(Fault::Storage.into()));
    assert_eq!(world.wait(MINUTE).await, []);
    assert_eq!(game(world.by(ANN).ask("board").await), duel);

    world.sql().execute_batch("DROP TRIGGER fault").unwrap();
    assert_eq!(world.wait(20 * SECOND).await, []);
    assert_eq!(game(world.by(ANN).says("1").await).total().unwrap(), Total::new(1));
    assert!(game(world.by(CAT).ask("daily").await).is_live());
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
        let board = world.service.board(channel.to_string().parse().unwrap(), GameId(id)).await.unwrap();
        story.push(Ok(Reply::in_place(board.unwrap())));
    }
    story.extend([world.by(ANN).ask("stats").await, world.by(ANN).ask("leaderboard").await]);
    insta::assert_snapshot!(story.iter().map(boards::render).collect::<Vec<_>>().join("\n\n"));

    assert_eq!(world.service.live_games(), 7);
    let duel = game(world.by(ANN).at(2).ask("board").await);
    // Each player throws away a win. Otherwise the toss would have decided the duel, and it would be unrated.
    let duel = world.blunder(world.blunder(duel).await).await;
    assert!(world.play_out(duel).await.seats.iter().all(|seat| seat.rating.is_some()));
}
