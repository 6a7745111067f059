//! One member with a game of each kind in one channel.

use crate::testing::against_hard::{begin_try, post_got_it};
use crate::testing::prelude::*;
use crate::view::tests::DISCORD;

/// The buttons of a reply or a refusal.
fn buttons(outcome: &Outcome) -> Vec<(String, Request)> {
    let buttons = DISCORD.outcome(outcome).rows.concat().into_iter();
    buttons.map(|button| (button.label, Request::Press(button.press))).collect()
}

#[tokio::test]
async fn a_member_has_one_game_of_each_kind_and_commands_act_on_the_latest() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let on_card = begin_try(ann, post_got_it(ann).await).await;
    assert_eq!(game(ann.ask("board").await).id, on_card.id);
    for line in ["start", "ladder", "daily", "party", "table"] {
        let opened = game(ann.ask(line).await);
        assert_eq!(game(ann.ask("board").await).id, opened.id, "{line}");
    }
    assert_eq!(world.registry.live_games(), 6);
    for line in ["party", "challenge", "match"] {
        assert!(matches!(refusal(ann.ask(line).await), Refusal::AlreadyPlaying(_)), "{line}");
    }
}

#[tokio::test]
async fn a_move_by_button_makes_that_game_the_one_for_commands_even_after_a_restart() {
    let mut world = World::new().await;
    let solo = game(world.by(ANN).ask("start").await);
    world.duel(1, "first:me").await;
    game(world.by(ANN).press(&solo, solo.adding(1)).await);

    world = world.restart(SECOND).await;
    let ann = world.by(ANN);
    assert!(matches!(ann.ask("history").await, Ok(Reply::History(history)) if history.game.id == solo.id));
    assert_eq!(game(ann.says("+1").await).id, solo.id);
}

#[tokio::test]
async fn a_new_round_at_the_table_does_not_take_over_a_members_commands() {
    let world = World::new().await;
    let table = world.count(world.table(3, "final:3").await, &[1]).await;
    let solo = game(world.by(ANN).ask("start").await);
    world.count(table, &[2]).await;
    assert_eq!(game(world.by(ANN).says("1").await).id, solo.id);
}

#[tokio::test]
async fn a_move_that_fits_another_game_is_refused_with_a_button_that_plays_it_there_once() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let duel = world.duel(1, &format!("{EXAMPLE} first:me")).await;
    game(ann.ask("start").await);
    assert!(matches!(refusal(ann.says("99").await), Refusal::Move { .. }));

    let [(label, play_there)] = buttons(&ann.says("14").await).try_into().unwrap();
    assert!(label.contains("14") && label.contains("Don't say 30"), "{label}");
    for _ in 0..2 {
        let played = game(ann.send(play_there.clone()).await);
        assert_eq!((played.id, played.turn()), (duel.id, Some((14, BOB))));
    }
}

#[tokio::test]
async fn a_typed_resignation_asks_which_game_with_a_different_button_for_each() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let solo = game(ann.ask("start").await);
    let duel = world.duel(1, "").await;
    world.table(1, "").await;

    let question = ann.says("q").await;
    assert_eq!((&question, world.registry.live_games()), (&ann.ask("resign").await, 3));
    let [leave_table, resign_duel, resign_solo] = buttons(&question).try_into().unwrap();
    assert_ne!(resign_duel.0, resign_solo.0);

    for (_, request) in [leave_table, resign_duel] {
        assert!(matches!(ann.send(request).await, Ok(Reply::Left(_))));
    }
    assert_eq!(world.stored(&duel).await.unwrap().won_by(), Some(Player::Member(BOB)));
    let last = game(ann.ask("resign").await);
    assert_eq!((last.id, last.is_live()), (solo.id, false));
}
