//! A pair's five rated games a day.

use super::ratings::{rated_win, stakes};
use crate::features::play::tests::old_buttons::FIRST_FORMAT;
use crate::testing::knockout::forget;
use crate::testing::prelude::*;

/// Plays duels until one is unrated, and says how many were rated.
async fn use_up(world: &World, one: MemberId, other: MemberId) -> u32 {
    for rated in 0..=RATED_GAMES_A_DAY {
        if stakes(&rated_win(world, one, other).await) == Stakes::Unrated(Unrated::PlayedEnough) {
            return rated;
        }
    }
    panic!("no limit")
}

#[tokio::test]
async fn forgetting_does_not_reset_the_count() {
    let mut world = World::new().await;
    let mut rated = 0;
    for number in 1..=12 {
        rated += u32::from(stakes(&rated_win(&world, ANN, BOB).await) == Stakes::Rated);
        if number % 2 == 0 {
            forget(&world, if number % 4 == 0 { ANN } else { BOB }).await;
            world = world.restart(SECOND).await;
        }
    }
    assert_eq!(rated, RATED_GAMES_A_DAY);
}

#[tokio::test]
async fn forgetting_passes_the_count_on_to_nobody() {
    let world = World::new().await;
    for _ in 0..3 {
        rated_win(&world, ANN, BOB).await;
    }
    forget(&world, BOB).await;
    assert_eq!(use_up(&world, ANN, CAT).await, 5);
    forget(&world, CAT).await;
    assert_eq!([use_up(&world, BOB, ANN).await, use_up(&world, ANN, CAT).await], [2, 0]);
}

#[tokio::test]
async fn a_match_of_any_length_counts_once() {
    let world = World::new().await;
    for games in [3, 7] {
        assert_eq!(
            stakes(&world.sweep(world.begin_match(1, &format!("games:{games}")).await).await),
            Stakes::Rated
        );
    }
    let last = world.begin_match(2, "").await;
    assert_eq!(use_up(&world, ANN, BOB).await, 2);
    assert_eq!(stakes(&world.sweep(last).await), Stakes::Rated);
    let one_more = world.sweep(world.begin_match(1, "").await).await;
    assert_eq!(stakes(&one_more), Stakes::Unrated(Unrated::PlayedEnough));
}

/// Nobody moves, and Bob resigns two games.
async fn concede_match(world: &World, channel: u64) {
    let bob = world.by(BOB).at(channel);
    world.next_game(&game(bob.says("q").await)).await;
    assert_eq!(stakes(&game(bob.says("q").await)), Stakes::Unrated(Unrated::Unplayed));
}

#[tokio::test]
async fn a_game_that_turns_out_unrated_is_given_back_even_if_it_was_offered_yesterday() {
    let world = World::new().await;
    let invitation = game(world.by(ANN).challenge(BOB, "clock:7d").await);
    world.jump(DAY);
    world.play_out(game(world.by(BOB).press(&invitation, Action::Answer(Answer::Accept)).await)).await;
    world.begin_match(1, "").await;
    concede_match(&world, 1).await;
    assert_eq!(use_up(&world, ANN, BOB).await, 5);
}

#[tokio::test]
async fn what_was_counted_yesterday_is_not_given_back_today() {
    let world = World::new().await;
    let duel = world.duel(2, "clock:7d").await;
    world.begin_match(3, "clock:7d").await;
    world.jump(DAY);
    assert_eq!(use_up(&world, ANN, BOB).await, 5);
    world.play_out(duel).await;
    concede_match(&world, 3).await;
    assert_eq!(use_up(&world, ANN, BOB).await, 0);
}

#[tokio::test]
async fn the_key_goes_with_the_day() {
    let mut world = World::new().await;
    let hashes = |world: &World| -> Vec<Vec<u8>> {
        let sql = "SELECT key FROM pair_keys UNION SELECT pair FROM pair_counts";
        world
            .sql()
            .prepare(sql)
            .unwrap()
            .query_map([], |row| row.get(0))
            .unwrap()
            .map(Result::unwrap)
            .collect()
    };
    rated_win(&world, ANN, BOB).await;
    world.wait(11 * HOUR).await;
    let yesterdays = hashes(&world);
    assert_eq!(yesterdays.len(), 2);

    world.wait(HOUR).await;
    assert!(hashes(&world).is_empty());
    assert_eq!(use_up(&world, ANN, BOB).await, 5);
    assert!(hashes(&world).iter().all(|hash| !yesterdays.contains(hash)));
}

#[tokio::test]
async fn the_first_formats_counts_carry_over_but_not_those_against_anyone_forgotten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, FIRST_FORMAT).unwrap();
    let [eve, fay, gus] = [11, 12, 13].map(member);
    let today = "(SELECT max(day) FROM streaks)";
    let rows = format!("({today}, {eve}, {fay}, 3), ({today}, 0, {eve}, 4), ({today} - 1, {eve}, {gus}, 5)");
    let sql = format!("INSERT INTO rated_pairs VALUES {rows}");
    rusqlite::Connection::open(&file).unwrap().execute_batch(&sql).unwrap();

    let world = World::from_file(&std::fs::read(&file).unwrap()).await;
    forget(&world, fay).await;
    assert_eq!([use_up(&world, fay, eve).await, use_up(&world, eve, gus).await], [2, 5]);
}

#[tokio::test]
async fn a_duel_or_match_that_ends_with_no_result_uses_up_none_of_the_five() {
    let mut world = World::new().await;
    let stop = async |world: &World| game(world.by(CAT).moderating().send(Request::Stop(ANN)).await);
    let resign = async |world: &World, member| game(world.by(member).ask("resign").await);

    world.contested_duel(world.by(ANN), BOB).await;
    stop(&world).await;

    world.begin_match(1, "").await;
    stop(&world).await;

    world.begin_match(1, "").await;
    assert!(resign(&world, ANN).await.is_between_games());
    stop(&world).await;

    // A level match at which neither gets ready.
    world.begin_match(1, "").await;
    let first = resign(&world, ANN).await;
    for player in [ANN, BOB] {
        game(world.by(player).press(&first, Action::Ready).await);
    }
    resign(&world, BOB).await;
    assert_eq!(world.wait(10 * MINUTE).await.pop().map(|board| board.game.victor()), Some(None));

    assert_eq!(use_up(&world, ANN, BOB).await, RATED_GAMES_A_DAY);
}
