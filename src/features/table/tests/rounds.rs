//! How a round at a table ends, and what the next one begins with.

use std::collections::HashSet;

use super::seats::{JOIN, LEAVE};
use crate::testing::prelude::*;

fn tallies(table: &Game) -> Vec<u32> {
    table.seats.iter().filter(|seat| seat.is_in()).map(|seat| seat.tally).collect()
}

#[tokio::test]
async fn whoever_is_cornered_is_announced_and_pinged_in_a_new_message_and_starts_the_next_round() {
    let world = World::new().await;
    let table = world.count(world.table(3, "final:7").await, &[3]).await;
    world.take_pings();

    let Ok(Reply::Board { board, delivery }) = world.by(BOB).press(&table, table.adding(3)).await else {
        panic!("no board")
    };
    let next = board.game;
    assert_eq!((delivery, next.turn(), tallies(&next)), (Delivery::Post, Some((0, CAT)), vec![0, 0, 1]));
    assert_eq!(world.take_pings(), [Ping::Turn(CAT)]);
    let announcement = format!("## 💥 <@{CAT}> had to say 7!\n😈 With love from <@{BOB}>.\n");
    assert!(next.text().starts_with(&announcement), "{}", next.text());

    let old = world.deliver().await.remove(0).game;
    assert!(old.id == table.id && old.text().contains(&format!("`4, 5, 6` <@{BOB}>")), "{}", old.text());
}

#[tokio::test]
async fn a_blunder_pings_its_own_maker_and_a_run_of_losses_is_counted() {
    let world = World::new().await;
    world.table(2, "final:3").await;
    assert_eq!(world.pinged_by(world.by(ANN).says("3")).await, [ANN]);
    let text = world.present_round().await.text();
    assert!(text.contains(&format!("<@{ANN}> said 3!\n🤦")), "{text}");

    assert!(game(world.by(ANN).says("3").await).text().contains("🙈 That makes 2 in a row."));
    let turned = game(world.by(ANN).says("2").await);
    assert_eq!((tallies(&turned), turned.text().contains("in a row")), (vec![2, 1], false));
}

#[tokio::test]
async fn three_lost_rounds_end_the_game_and_its_standings_head_the_next_round() {
    let world = World::new().await;
    let mut table = world.count(world.table(3, "final:3").await, &[3, 2]).await;
    table = game(world.by(ANN).press(&table, LEAVE).await);
    table = world.count(table, &[3, 3]).await;
    let standings = format!(
        "### 🏁 Final standings of the last game\nRounds lost: <@{BOB}> **3** · <@{ANN}> **1** · <@{CAT}> **0**\n"
    );
    assert!(table.text().starts_with(&format!("{standings}## 💥 <@{BOB}>")), "{}", table.text());
    assert_eq!((table.table().unwrap().round, table.offered_rules()), (1, vec![]));

    table = world.count(game(world.by(member(4)).press(&table, JOIN).await), &[1]).await;
    assert!(table.text().starts_with(&standings), "{}", table.text());
    table = world.count(table, &[3]).await;
    assert_eq!((tallies(&table), table.text().contains('🏁')), (vec![0, 1, 0], false));

    for member in table.people() {
        table = game(world.by(member).press(&table, LEAVE).await);
    }
    assert!(table.text().starts_with(&format!("### 🏁 Standings\nRounds lost: <@{CAT}> **1**\n")));
}

#[tokio::test]
async fn five_rounds_in_a_row_end_with_five_different_remarks() {
    let world = World::new().await;
    let (mut table, mut remarks) = (world.table(5, "final:3").await, HashSet::new());
    for _ in 0..5 {
        table = world.count(table, &[2]).await;
        remarks.extend(table.text().lines().nth(1).and_then(|remark| remark.chars().next()));
    }
    assert_eq!(remarks.len(), 5);
}

#[tokio::test]
async fn a_count_that_starts_again_does_not_announce_the_last_round_again() {
    let world = World::new().await;
    let second = world.count(world.table(2, "final:7").await, &[3, 6, 1]).await;
    let alone = game(world.by(BOB).press(&second, LEAVE).await);
    assert!(alone.text().starts_with("-# Round 1: 💥"), "{}", alone.text());
}

#[tokio::test]
async fn under_reach_the_last_safe_move_wins_and_the_next_seat_starts() {
    let world = World::new().await;
    let landed = world.count(world.table(3, "min:2 max:4 final:7 goal:reach").await, &[3, 7]).await;
    assert_eq!((landed.turn(), tallies(&landed)), (Some((0, CAT)), vec![0, 1, 0]));
    assert!(landed.text().starts_with(&format!("## 🏆 <@{BOB}> said 7")), "{}", landed.text());

    let left_no_move = world.count(landed, &[2, 6]).await;
    assert_eq!((left_no_move.turn(), tallies(&left_no_move)), (Some((0, BOB)), vec![1, 1, 0]));

    let overshot = world.count(left_no_move, &[4, 8]).await;
    assert_eq!((overshot.turn(), tallies(&overshot)), (Some((0, CAT)), vec![1, 2, 0]));
    assert!(overshot.text().contains(&format!("🏆 <@{BOB}> said 4")), "{}", overshot.text());
}

#[tokio::test]
async fn a_round_is_announced_even_if_its_winner_has_been_forgotten() {
    let world = World::new().await;
    world.count(world.table(3, "final:4 goal:reach").await, &[3]).await;
    assert_eq!(world.by(ANN).forget().await, Ok(Reply::Forgotten));
    assert!(game(world.by(BOB).says("5").await).text().starts_with("## 🏆"));
}

#[tokio::test]
async fn rounds_against_the_computer_are_not_tallied_and_it_starts_none() {
    let world = World::with_pause(SECOND).await;
    world.table(1, "final:3").await;
    for said in ["2", "1", "3"] {
        let next = board(world.by(ANN).says(said).await);
        assert_eq!((next.thinking, next.game.turn()), (false, Some((0, ANN))), "after {said}");
        assert_eq!((next.game.text().contains('💥'), tallies(&next.game)), (true, vec![0, 0]));
    }
}

#[tokio::test]
async fn a_tally_waits_for_a_member_who_comes_back_and_is_in_no_stats() {
    let world = World::new().await;
    let untouched = world.by(BOB).stats().await;
    let second = world.count(world.table(3, "final:3").await, &[2]).await;
    let third = world.count(game(world.by(BOB).press(&second, LEAVE).await), &[2]).await;
    assert_eq!(tallies(&game(world.by(BOB).press(&third, JOIN).await)), [1, 0, 1]);

    assert_eq!(world.by(BOB).stats().await, untouched);
    assert_eq!(refusal(world.by(ANN).ask("hint").await), refusal!(refused_no_help_here));
    assert_eq!(
        refusal(world.by(ANN).press(&second, Action::Review).await),
        refusal!(refused_nothing_to_review)
    );
}

#[tokio::test]
async fn random_rules_are_drawn_for_each_round_with_one_goal_throughout() {
    let world = World::new().await;
    let (mut table, mut seen) = (world.table(2, "game:random").await, Vec::new());
    while seen.len() < 10 {
        let Phase::Playing { position, .. } = table.phase else { panic!("{table:?}") };
        seen.extend(table.rules().filter(|_| table.moves_made() == 0));
        let largest = Action::Move(table.revision, position.largest_safe());
        table = game(world.mover(&table).press(&table, largest).await);
    }
    assert!(seen.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(seen.iter().map(|rules| rules.goal().keyword()).collect::<HashSet<_>>().len(), 1);
}

#[tokio::test]
async fn storage_does_not_grow_with_the_rounds_or_with_the_members_who_have_passed_through() {
    let world = World::new().await;
    let mut table = world.table(2, "final:3").await;
    let mut rows_after = Vec::new();
    for round in 1..=80 {
        game(world.by(member(100 + round)).press(&table, JOIN).await);
        table = world.count(table, &[2]).await;
        table = game(world.mover(&table).press(&table, LEAVE).await);
        world.deliver().await;
        rows_after.extend([40, 80].contains(&round).then(|| rows_in_each_table(&world)));
    }
    assert_eq!(rows_after[0], rows_after[1]);
}

fn rows_in_each_table(world: &World) -> Vec<(String, i64)> {
    let sql = world.sql();
    let mut tables = sql.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let names = tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
    let rows = |name: &str| sql.query_row(&format!("SELECT count(*) FROM {name}"), [], |row| row.get(0));
    names.map(|name| (name.clone(), rows(&name).unwrap())).collect()
}
