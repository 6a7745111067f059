//! Deleting what is older than the operator wants kept.

use std::sync::Arc;

use super::erasure::orphans;
use crate::testing::knockout::{HOST, Knockout, pass};
use crate::testing::prelude::*;

async fn delete_old(world: &mut World, keep: Option<Duration>) {
    Arc::get_mut(&mut world.registry).unwrap().keep = keep;
    world.registry.delete_old_games().await.unwrap();
}

fn stored(world: &World) -> [u32; 2] {
    let count = |table| world.sql().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0));
    ["games", "cards"].map(|table| count(table).unwrap())
}

#[tokio::test]
async fn finished_games_closed_cards_and_lapsed_invitations_go_and_records_stay() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    for _ in 0..2 {
        cup.win(&world, BOB).await;
        pass(&mut world, SECOND).await;
    }
    for line in ["daily", "ladder"] {
        world.play_out(game(world.by(BOB).ask(line).await)).await;
    }
    let old = world.play_out(game(world.by(BOB).ask("start").await)).await;
    game(world.by(ANN).challenge(BOB, "").await);
    pass(&mut world, HOUR).await;
    pass(&mut world, DAY + SECOND).await;
    let stats = world.by(BOB).stats().await;

    for keep in [None, Some(2 * DAY), Some(u32::MAX * DAY)] {
        delete_old(&mut world, keep).await;
        assert_eq!(stored(&world), [6, 1]);
    }
    delete_old(&mut world, Some(DAY)).await;
    assert_eq!((stored(&world), orphans(&world)), ([0, 0], Vec::new()));
    assert_eq!(world.by(BOB).stats().await, stats);
    for action in [Action::Review, Action::Rematch] {
        assert_eq!(refusal(world.by(BOB).press(&old, action).await), refusal!(refused_unknown_game));
    }
    assert_eq!(cup.refusal(&world, ANN, CardAction::Join).await, refusal!(refused_card_gone));
}

#[tokio::test]
async fn days_count_from_the_end_and_what_is_live_stays() {
    let mut world = World::new().await;
    let cup = Knockout::joined_by(&world, 2, "").await;
    game(world.by(ANN).ask("start").await);
    pass(&mut world, 3 * DAY).await;
    delete_old(&mut world, Some(DAY)).await;
    assert_eq!(stored(&world), [1, 1]);

    world.by(ANN).ask("resign").await.unwrap();
    cup.press(&world, HOST, CardAction::Close).await.unwrap();
    for (span, left) in [(DAY.saturating_sub(SECOND), [1, 1]), (2 * SECOND, [0, 0])] {
        pass(&mut world, span).await;
        delete_old(&mut world, Some(DAY)).await;
        assert_eq!(stored(&world), left);
    }
}

#[tokio::test]
async fn a_try_outlives_the_card_of_its_puzzle() {
    let mut world = World::new().await;
    let Ok(Reply::Card(card)) = world.by(ANN).ask("puzzle").await else { panic!("no card") };
    let press = |action| Request::Press(Press::Card(card.id, action));
    let attempt = game(world.by(BOB).send(press(CardAction::Play)).await);
    world.by(ANN).send(press(CardAction::Close)).await.unwrap();
    pass(&mut world, 2 * DAY).await;
    delete_old(&mut world, Some(DAY)).await;

    let world = world.restart(SECOND).await;
    assert!(!world.play_out(attempt).await.is_live());
    assert_eq!((stored(&world), orphans(&world)), ([1, 0], Vec::new()));
}

#[tokio::test]
async fn more_than_one_batch_goes_in_one_pass() {
    let mut world = World::new().await;
    for _ in 0..150 {
        game(world.by(ANN).ask("start").await);
        world.by(ANN).ask("resign").await.unwrap();
    }
    pass(&mut world, 2 * DAY).await;
    delete_old(&mut world, Some(DAY)).await;
    assert_eq!(stored(&world), [0, 0]);
}

#[tokio::test]
async fn games_and_cards_still_go_after_the_system_time_was_briefly_a_year_ahead() {
    let mut world = World::new().await;
    let today = world.now();
    world.set_date(today + 365 * DAY);
    game(world.by(ANN).ask("start").await);
    world.set_date(today);

    world.by(ANN).ask("resign").await.unwrap();
    world.play_out(game(world.by(BOB).ask("start").await)).await;
    Knockout::joined_by(&world, 2, "").await.press(&world, HOST, CardAction::Close).await.unwrap();
    pass(&mut world, 2 * DAY).await;
    delete_old(&mut world, Some(DAY)).await;
    assert_eq!(stored(&world), [0, 0]);
}
