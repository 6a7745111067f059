//! Erasing a server.

use rusqlite::types::Value;

use crate::features::admin::tests::seasons;
use crate::testing::knockout::{HOST, Knockout, both_ready, pass};
use crate::testing::prelude::*;

/// The first id of each server's own range, which holds its channels' too, and no other number in a database.
const DOOMED: u64 = 777_000_000_000_000_000;
const SPARED: u64 = 888_000_000_000_000_000;

fn within(world: &World, member: MemberId, server: u64, channel: u64) -> Person<'_> {
    world.by(member).at(server + channel).in_server(server)
}

/// Every row of every table that names this server or one of its channels.
fn traces(world: &World, server: u64) -> Vec<(String, Vec<Value>)> {
    let (sql, ids) = (world.sql(), server..server + 1_000);
    let is_its = |value: &Value| matches!(value, Value::Integer(id) if ids.contains(&id.cast_unsigned()));
    let mut tables =
        sql.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").unwrap();
    let mut found = Vec::new();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap) {
        let mut all = sql.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = all.column_count();
        let rows = all.query_map([], |row| (0..columns).map(|column| row.get(column)).collect()).unwrap();
        let rows = rows.map(Result::<Vec<Value>, _>::unwrap).filter(|row| row.iter().any(is_its));
        found.extend(rows.map(|row| (table.clone(), row)));
    }
    found
}

/// The tables with rows of a game or a card that has gone.
pub fn orphans(world: &World) -> Vec<String> {
    let sql = world.sql();
    let mut columns = sql
        .prepare(
            "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
             WHERE tables.type = 'table' AND columns.name IN ('game', 'card') AND columns.pk = 1",
        )
        .unwrap();
    let columns = columns.query_map([], |row| <(String, String)>::try_from(row)).unwrap().map(Result::unwrap);
    let has_orphans = |(table, owner): &(String, String)| {
        let orphans = format!("SELECT 1 FROM {table} WHERE {owner} NOT IN (SELECT id FROM {owner}s)");
        sql.prepare(&orphans).unwrap().exists([]).unwrap()
    };
    columns.filter(has_orphans).map(|(table, _)| table).collect()
}

/// Cat wins a tournament of three, in rated matches.
async fn hold_tournament(world: &mut World, server: u64) {
    let cup = Knockout::hosted(world, within(world, HOST, server, 1), 3, "games:3").await.begin(world).await;
    for _ in 0..2 {
        let pair = cup.pairs(world).await[0];
        cup.win(world, CAT).await;
        within(world, pair[0], server, 1).ask("resign").await.unwrap();
        pass(world, SECOND).await;
    }
}

/// Leaves something of every kind in a server, finished and live.
async fn populate(world: &mut World, server: u64, regular: MemberId) {
    seasons::rate(world, server.cast_signed(), 2);
    seasons::end_season(within(world, HOST, server, 1)).await;
    hold_tournament(world, server).await;
    let cup = Knockout::hosted(world, within(world, HOST, server, 2), 4, "").await.begin(world).await;
    both_ready(world, &cup.matches(world).await[0]).await;
    Knockout::hosted(world, within(world, HOST, server, 3), 2, "").await;

    let at = |channel| within(world, regular, server, channel);
    let daily = world.play_out(game(at(4).ask("daily difficulty:hard").await)).await;
    at(4).press(&daily, Action::Share).await.unwrap();
    world.play_out(game(at(4).ask("ladder").await)).await;
    world.play_out(game(at(4).ask("start").await)).await;
    let Ok(Reply::Card(puzzle)) = at(5).ask("puzzle").await else { panic!("no card") };
    world.play_out(game(at(5).send(Request::Press(Press::Card(puzzle.id, CardAction::Play))).await)).await;
    game(at(6).ask("start").await);
    game(at(7).ask("party").await);
    game(at(8).challenge(BOB, "").await);
    let settings = SettingsChange { coach: Some(Switch::Off), ..SettingsChange::default() };
    at(1).send(Request::Admin(AdminRequest::Settings(settings))).await.unwrap();
    pass(world, SECOND).await;
}

async fn ask_to_erase(world: &World) -> Request {
    let asked = within(world, HOST, DOOMED, 1).send(Request::Admin(AdminRequest::Erase)).await;
    let Ok(Reply::Admin(AdminReply::ConfirmErasure(asked))) = asked else { panic!("not asked to confirm") };
    Request::Press(Press::EraseServer(asked))
}

async fn begin(world: &World) {
    within(world, HOST, DOOMED, 1).send(ask_to_erase(world).await).await.unwrap();
}

async fn finish(world: &mut World) {
    pass(world, SECOND).await;
    world.continue_erasures().await;
    assert_eq!(erasures_left(world).await, 0);
}

async fn erasures_left(world: &World) -> usize {
    world.registry.store.read(|reader| reader.unfinished_erasures()).await.unwrap().len()
}

#[tokio::test]
async fn nothing_of_the_server_is_left_and_nothing_else_is_touched() {
    let (mut world, regular) = (World::new().await, member(10));
    populate(&mut world, DOOMED, regular).await;
    populate(&mut world, SPARED, member(11)).await;
    let mut tables: Vec<_> = traces(&world, DOOMED).into_iter().map(|(table, _)| table).collect();
    tables.dedup();
    let all = "cards games ratings seats server_levels server_streaks servers shares titles";
    assert_eq!(tables.join(" "), all);
    let (spared, own) = (traces(&world, SPARED), within(&world, regular, DOOMED, 1).stats().await);

    begin(&world).await;
    finish(&mut world).await;

    assert_eq!(traces(&world, DOOMED), []);
    assert_eq!(orphans(&world), [""; 0]);
    assert_eq!(traces(&world, SPARED), spared);
    assert_eq!(within(&world, regular, DOOMED, 1).stats().await, own);
    within(&world, regular, DOOMED, 1).ask("explain").await.expect("the default settings");
}

#[tokio::test]
async fn what_was_live_ends_and_is_kept_until_players_have_seen_that() {
    let mut world = World::new().await;
    populate(&mut world, DOOMED, member(10)).await;
    let live = world.registry.store.read(|reader| reader.live_games()).await.unwrap();
    begin(&world).await;
    assert_eq!(world.registry.live_games(), 0);

    let unshown = live.clone();
    let kept = world.registry.write(move |transaction| transaction.delete_finished_games(&unshown)).await;
    assert_eq!(kept, Ok(crate::store::Deletion::NotYet));
    for id in live.clone() {
        assert!(world.registry.store.read(move |reader| reader.game(id)).await.unwrap().is_some());
    }

    let cards = world.registry.store.read(|reader| reader.unshown_cards()).await.unwrap();
    assert_eq!(cards.len(), 3);
    for PendingCard { card, .. } in cards {
        let id = card.id;
        let deletion = world.registry.write(move |transaction| transaction.delete_closed_card(id)).await;
        assert_eq!(deletion, Ok(crate::store::Deletion::NotYet));
        assert!(!card.is_open());
    }

    let mut ended: Vec<_> = world.wake().await.into_iter().map(|board| board.game).collect();
    ended.sort_by_key(|game| game.id);
    assert_eq!(ended.iter().map(|game| game.id).collect::<Vec<_>>(), live);
    assert!(ended.iter().all(|game| !game.is_live() && game.victor().is_none()));
}

#[tokio::test]
async fn a_restart_finishes_an_erasure_that_had_barely_begun() {
    let mut world = World::new().await;
    populate(&mut world, DOOMED, member(10)).await;
    let (server, last) = (ServerId(DOOMED.try_into().unwrap()), world.registry.next_id());
    world.registry.write(move |transaction| transaction.begin_erasure(server, last)).await.unwrap();

    let mut world = world.restart(SECOND).await;
    world.continue_erasures().await;
    pass(&mut world, SECOND).await;
    world.continue_erasures().await;
    assert_eq!(traces(&world, DOOMED), []);
}

#[tokio::test]
async fn what_is_played_afterwards_survives_even_across_a_restart() {
    let mut world = World::new().await;
    hold_tournament(&mut world, DOOMED).await;
    begin(&world).await;
    assert_eq!(within(&world, CAT, DOOMED, 1).stats().await.titles, 0);

    hold_tournament(&mut world, DOOMED).await;
    let stats = within(&world, CAT, DOOMED, 1).stats().await;
    assert!(stats.titles == 1 && stats.rated.is_some());
    let new = game(within(&world, ANN, DOOMED, 1).ask("start").await);
    let mut world = world.restart(SECOND).await;
    finish(&mut world).await;

    assert_eq!(within(&world, CAT, DOOMED, 1).stats().await, stats);
    assert!(world.stored(&new).await.unwrap().is_live());
    assert_eq!(world.sql().query_row("SELECT count(*) FROM cards", [], |row| row.get(0)), Ok(1));
}

#[tokio::test]
async fn nothing_goes_without_a_timely_confirmation() {
    let mut world = World::new().await;
    hold_tournament(&mut world, DOOMED).await;
    let (before, confirmation) = (traces(&world, DOOMED), ask_to_erase(&world).await);
    pass(&mut world, 10 * MINUTE).await;
    assert_eq!(
        refusal(within(&world, HOST, DOOMED, 1).send(confirmation).await),
        refusal!(refused_stale_confirmation)
    );
    assert_eq!((traces(&world, DOOMED), erasures_left(&world).await), (before, 0));
}

#[tokio::test]
async fn a_confirmation_that_was_used_stays_so_through_an_erasure_and_a_restart() {
    let world = World::new().await;
    let season = seasons::ask_for_season(within(&world, HOST, DOOMED, 1)).await;
    within(&world, HOST, DOOMED, 1).send(season.clone()).await.unwrap();
    let mut world = world.restart(SECOND).await;
    let erasure = ask_to_erase(&world).await;
    within(&world, HOST, DOOMED, 1).send(erasure.clone()).await.unwrap();
    finish(&mut world).await;
    hold_tournament(&mut world, DOOMED).await;

    let world = world.restart(SECOND).await;
    let since = traces(&world, DOOMED);
    for used in [season, erasure] {
        assert_eq!(
            refusal(within(&world, HOST, DOOMED, 1).send(used).await),
            refusal!(refused_stale_confirmation)
        );
    }
    assert_eq!(traces(&world, DOOMED), since);
}

#[tokio::test]
async fn an_older_puzzle_that_is_brought_in_afterwards_is_neither_ended_nor_waited_for() {
    let mut world = World::new().await;
    let daily = game(within(&world, BOB, SPARED, 1).ask("daily difficulty:hard").await);
    begin(&world).await;
    game(within(&world, BOB, DOOMED, 1).ask("daily difficulty:hard").await);
    finish(&mut world).await;
    assert!(world.stored(&daily).await.unwrap().is_live());
}

#[tokio::test]
async fn an_erasure_that_waits_for_a_channel_lets_another_server_go_first() {
    let (mut world, other) = (World::new().await, 999_000_000_000_000_000);
    hold_tournament(&mut world, other).await;
    game(within(&world, ANN, DOOMED, 1).ask("start").await);
    begin(&world).await;
    world.jump(SECOND);
    within(&world, HOST, other, 1).send(Request::Press(Press::EraseServer(world.now()))).await.unwrap();

    // Discord has not yet taken the board that shows Ann's game as called off.
    world.continue_erasures().await;
    assert_eq!(traces(&world, other), []);
    assert_ne!(traces(&world, DOOMED), []);

    pass(&mut world, SECOND).await;
    world.continue_erasures().await;
    assert_eq!(traces(&world, DOOMED), []);
}

#[tokio::test]
async fn a_card_that_is_committed_just_after_the_erasure_began_is_closed_and_deleted() {
    let mut world = World::new().await;
    let (id, host) = (CardId(world.registry.next_id().0), within(&world, HOST, DOOMED, 1).caller);
    begin(&world).await;
    let puzzle = Event::Puzzle(Puzzle::new(crate::testing::setup(1, 3, 0, 21)));
    let late =
        ChangeSet::of_card(CardChange { before: None, after: Card::new(id, &host, world.now(), puzzle) });
    world.registry.write(move |transaction| transaction.apply(late)).await.unwrap();

    world.continue_erasures().await;
    pass(&mut world, MINUTE).await;
    world.continue_erasures().await;
    assert_eq!(traces(&world, DOOMED), []);
}

#[tokio::test]
async fn a_game_begun_after_a_restart_survives_though_the_system_time_was_set_back() {
    let world = World::new().await;
    begin(&world).await;
    world.set_date(world.now().earlier_by(HOUR));
    let mut world = world.restart(SECOND).await;
    let new = world.play_out(game(within(&world, ANN, DOOMED, 1).ask("start").await)).await;
    finish(&mut world).await;
    assert!(world.stored(&new).await.is_some());
}

#[tokio::test]
async fn the_admin_of_a_large_server_is_answered_before_its_ratings_have_all_gone() {
    let mut world = World::new().await;
    let sql = "WITH RECURSIVE members (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM members LIMIT 3000)
               INSERT INTO ratings (member, server, rating, deviation, volatility, wins, losses)
               SELECT n, ?, 1500, 100, 0.06, 1, 1 FROM members";
    world.sql().execute(sql, [DOOMED.cast_signed()]).unwrap();
    let ratings = |world: &World| -> u32 {
        world.sql().query_row("SELECT count(*) FROM ratings", [], |row| row.get(0)).unwrap()
    };
    begin(&world).await;
    assert!((1..3_000).contains(&ratings(&world)));
    finish(&mut world).await;
    assert_eq!(ratings(&world), 0);
}
