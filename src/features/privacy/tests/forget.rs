use rusqlite::types::ValueRef;

use crate::features::admin::tests::seasons;
use crate::features::daily::tests::card;
use crate::testing::against_hard::{begin_try, lose, post_got_it, press_card, win};
use crate::testing::prelude::*;

/// The tables in which any column of any row holds the member's id.
pub fn tables_naming(world: &World, member: MemberId) -> Vec<String> {
    let (sql, id) = (world.sql(), ValueRef::Integer(member.0.get().cast_signed()));
    let mut tables =
        sql.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").unwrap();
    let names = tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
    let holds_id = |name: &String| {
        let mut rows = sql.prepare(&format!("SELECT * FROM {name}")).unwrap();
        let columns = rows.column_count();
        let found = rows.query_map([], |row| Ok((0..columns).any(|column| row.get_ref_unwrap(column) == id)));
        found.unwrap().any(Result::unwrap)
    };
    names.filter(holds_id).collect()
}

fn files_hold(world: &World, member: MemberId) -> bool {
    let files = std::fs::read_dir(world.database().parent().unwrap()).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    // Windows lets nobody read what is locked. Neither the lock file nor the log's index holds any row.
    let unlocked = paths.filter(|path| !path.extension().is_some_and(|end| end == "lock" || end == "db-shm"));
    let bytes: Vec<u8> = unlocked.flat_map(|path| std::fs::read(path).unwrap()).collect();
    bytes.windows(8).any(|window| window == member.0.get().to_be_bytes())
}

#[tokio::test]
async fn after_forgetting_the_id_is_nowhere_and_others_keep_their_records() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    let party = world.party(4, "").await;
    game(ann.says("q").await);
    let finished = world.play_out(world.contested_duel(ann.at(2), BOB).await).await;
    game(ann.at(2).press(&finished, Action::Rematch).await);
    let solo = world.play_out(game(ann.at(3).ask("start").await)).await;
    world.play_out(game(ann.at(3).ask("daily difficulty:hard").await)).await;
    game(ann.at(3).ask("start").await);
    world.contested_duel(ann.at(4), BOB).await;
    game(
        ann.at(5)
            .press(&game(world.by(CAT).at(5).challenge(ANN, "").await), Action::Answer(Answer::Decline))
            .await,
    );
    game(bob.at(6).challenge(ANN, "").await);
    let lobby = game(bob.at(7).ask("party").await);
    game(ann.at(7).press(&lobby, Action::Answer(Answer::Join)).await);
    let everywhere =
        ["daily_results", "declines", "ratings", "seats", "server_streaks", "solo_records", "streaks"];
    assert_eq!(
        (tables_naming(&world, ANN), files_hold(&world, ANN)),
        (everywhere.map(String::from).into(), true)
    );

    assert_eq!(ann.forget().await, Ok(Reply::Forgotten));

    assert_eq!((tables_naming(&world, ANN), files_hold(&world, ANN)), (vec![], false));
    let redrawn = world.deliver().await;
    assert!(redrawn.len() == 5 && redrawn.iter().all(|board| board.game.seat_of(ANN).is_none()));
    assert_eq!(refusal(ann.at(3).press(&solo, Action::Review).await), refusal!(refused_unknown_game));
    assert_eq!(refusal(bob.at(2).press(&finished, Action::Rematch).await), refusal!(refused_player_gone));
    assert!(matches!(bob.at(2).press(&finished, Action::Review).await, Ok(Reply::Review(_))));
    let Tally { wins, losses } = bob.stats().await.rated.unwrap().tally;
    assert_eq!(wins + losses, 2);
    let going_on = game(bob.ask("board").await);
    assert_eq!((going_on.id, going_on.occupants().count(), going_on.seat_of(ANN)), (party.id, 3, None));
}

/// Every table with a column that can hold a member.
fn tables_of_members(world: &World) -> Vec<String> {
    let sql = world.sql();
    let query =
        "SELECT DISTINCT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                 WHERE tables.type = 'table' AND columns.name IN ('member', 'host', 'low') ORDER BY 1";
    sql.prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// Ann hosts a tournament and is its first entrant. With `begun`, she has the bye to the final.
async fn tournament(world: &World, channel: u64, begun: bool) -> CardId {
    let Ok(Reply::Card(Card { id: card, .. })) = world.by(ANN).at(channel).ask("tournament games:1").await
    else {
        panic!("no card")
    };
    for entrant in [ANN, BOB, CAT] {
        press_card(world.by(entrant).at(channel), card, CardAction::Join).await.unwrap();
    }
    if begun {
        press_card(world.by(ANN).at(channel), card, CardAction::Begin).await.unwrap();
    }
    card
}

/// Bob gives up his match, so that Ann meets Cat in the final.
async fn reach_final(world: &World, channel: u64) -> Game {
    let card = tournament(world, channel, true).await;
    let bob = world.by(BOB).at(channel);
    bob.press(&game(bob.ask("board").await), Action::ConfirmForfeit).await.unwrap();
    world.registry.settle_card(card).await.unwrap();
    game(world.by(ANN).at(channel).ask("board").await)
}

#[tokio::test]
async fn forgetting_empties_every_table_that_can_name_a_member() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    seasons::rate(&world, 1, 2);
    seasons::end_season(bob).await;
    let last = reach_final(&world, 1).await;
    let begun = world.next_game(&last).await;
    world.blunder(world.blunder(begun).await).await;
    game(world.by(CAT).says("q").await);
    world.registry.settle_card(last.pairing().unwrap().card).await.unwrap();
    reach_final(&world, 2).await;
    tournament(&world, 3, true).await;
    tournament(&world, 4, false).await;

    lose(&world, game(ann.at(5).ask("ladder").await)).await;
    win(&world, game(ann.at(5).ask("ladder").await)).await;
    let daily = world.play_out(game(ann.at(5).ask("daily difficulty:hard").await)).await;
    ann.at(5).press(&daily, Action::Share).await.unwrap();
    let daily = card::start(bob.at(9)).await;
    card::solve(ann.at(9), &daily, &[crate::engine::Difficulty::Easy]).await;
    let puzzle = post_got_it(ann.at(5)).await;
    win(&world, begin_try(ann.at(5), puzzle).await).await;
    begin_try(ann.at(5), puzzle).await;
    ann.at(5).ask("explain game:got-it").await.unwrap();
    world.contested_duel(ann.at(6), CAT).await;
    game(ann.at(6).says("q").await);
    world.next_game(&world.play_out(world.begin_match(7, "").await).await).await;
    game(ann.at(8).press(&game(bob.at(8).challenge(ANN, "").await), Action::Answer(Answer::Refuse)).await);
    assert_eq!(tables_naming(&world, ANN), tables_of_members(&world));

    assert_eq!(ann.forget().await, Ok(Reply::Forgotten));
    world.settle_cards().await;

    assert_eq!((tables_naming(&world, ANN), files_hold(&world, ANN)), (vec![], false));
    let left = "SELECT (SELECT count(*) FROM games WHERE kind = 'solo') + (SELECT count(*) FROM shares)";
    assert_eq!(world.sql().query_row(left, [], |row| row.get(0)), Ok(0));
    assert!(game(bob.at(9).challenge(ANN, "").await).is_live());
}

#[tokio::test]
async fn asking_alone_erases_nothing() {
    let world = World::new().await;
    let live = game(world.by(ANN).ask("start").await);
    assert_eq!(world.by(ANN).ask("forget").await, Ok(Reply::ConfirmForget(world.now())));
    assert_eq!(world.stored(&live).await, Some(live));
}

#[tokio::test]
async fn no_copy_stays_behind_where_rows_have_moved_between_pages() {
    let world = World::new().await;
    let scattered: Vec<_> = (0..400).map(|number| member(number * 7_919 % 400 + 1)).collect();
    for (&member, channel) in scattered.iter().zip(1..) {
        game(world.by(member).at(channel).ask("start").await);
    }
    for &member in scattered.iter().step_by(10) {
        world.by(member).forget().await.unwrap();
        assert!(!files_hold(&world, member));
    }
}

#[tokio::test]
async fn the_button_works_once_and_within_ten_minutes() {
    let world = World::new().await;
    let (ann, confirm) = (world.by(ANN), Request::Press(Press::DeleteMyData(world.now())));
    game(ann.ask("start").await);
    assert_eq!(ann.send(confirm.clone()).await, Ok(Reply::Forgotten));
    let later = game(ann.ask("start").await);
    assert_eq!(refusal(ann.send(confirm).await), refusal!(refused_stale_confirmation));

    let unused = world.forgetting();
    world.jump(11 * MINUTE);
    assert_eq!(refusal(ann.send(unused).await), refusal!(refused_stale_confirmation));
    let undated = Request::Press("forget".parse().unwrap());
    assert_eq!(ann.send(undated).await, Ok(Reply::ConfirmForget(world.now())));
    assert_eq!(world.stored(&later).await, Some(later));
}
