//! Go second: the choice of who starts against the computer.

use crate::engine::{Review, Solver};
use crate::testing::against_hard::win;
use crate::testing::prelude::*;
use crate::view::tests::DISCORD;

/// Whether the game's board has this button, enabled.
pub fn offers(game: &Game, action: Action) -> bool {
    let buttons = DISCORD.board(&Board::at_rest(game.clone())).rows.concat();
    buttons.iter().any(|button| button.enabled && button.press == Press::Game(game.id, action))
}

fn offers_choice(game: &Game) -> bool {
    offers(game, Action::GoSecond(game.revision))
}

async fn go_second(world: &World, start: &Game) -> Game {
    game(world.mover(start).press(start, Action::GoSecond(start.revision)).await)
}

async fn turning(world: &World, ended: &Game) -> Turning {
    let Ok(Reply::Review(reviewed)) = world.by(ANN).press(ended, Action::Review).await else {
        panic!("no review")
    };
    let solver = Solver::new(ended.rules().unwrap());
    Turning::of(&reviewed, &solver, &Review::new(&solver, reviewed.moves.iter().map(|played| played.hop())))
}

#[tokio::test]
async fn going_second_wins_21_cleanly_across_a_restart() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start difficulty:hard").await);
    assert!(offers_choice(&start));
    let second = go_second(&world, &start).await;
    assert!(second.computer_moved_last() && !offers_choice(&second));
    assert_eq!(game(world.by(ANN).press(&start, Action::GoSecond(start.revision)).await), second);

    let world = world.restart(HOUR).await;
    assert_eq!(game(world.by(ANN).ask("board").await), second);
    world.play_out(second).await;
    assert_eq!(world.by(ANN).stats().await.solo[2].clean, Tally { wins: 1, losses: 0 });
}

#[tokio::test]
async fn only_the_member_who_is_about_to_open_against_the_computer_has_the_choice() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start").await);
    let pressed = world.by(BOB).press(&start, Action::GoSecond(start.revision)).await;
    assert_eq!(refusal(pressed), refusal!(refused_not_your_game));

    for without in [
        world.count(start, &[1]).await,
        game(world.by(ANN).at(2).ask("start first:opponent").await),
        game(world.by(ANN).at(3).ask("daily difficulty:hard").await),
        world.duel(4, "").await,
    ] {
        assert!(!offers_choice(&without), "{without:?}");
        let pressed = world.mover(&without).press(&without, Action::GoSecond(without.revision)).await;
        assert_eq!(refusal(pressed), refusal!(refused_damaged_button));
    }
}

#[tokio::test]
async fn the_computers_opening_is_held_back_like_any_other_move() {
    let mut world = World::with_pause(SECOND).await;
    let start = game(world.by(ANN).ask("start").await);
    let held = board(world.by(ANN).press(&start, Action::GoSecond(start.revision)).await);
    assert!(held.thinking && held.game.moves_made() == 0 && !offers_choice(&held.game));
    let shown = world.wait(SECOND).await.remove(0).game;
    assert_eq!((shown.moves_made(), shown.mover()), (1, Some(Player::Member(ANN))));
}

#[tokio::test]
async fn a_hint_recommends_it_only_where_it_wins() {
    let world = World::new().await;
    for (channel, preset, hope) in [(1, "21", Some(Hope::GoSecond)), (2, "31", None)] {
        let ann = world.by(ANN).at(channel);
        let start = game(ann.ask(&format!("start game:{preset} difficulty:hard")).await);
        let Ok(Reply::Hint(hint)) = ann.ask("hint").await else { panic!("no hint") };
        assert_eq!(hint.hope(&Solver::new(start.rules().unwrap())), hope);

        go_second(&world, &start).await;
        let Ok(Reply::Hint(hint)) = ann.ask("hint").await else { panic!("no hint") };
        assert_eq!((hint.grade, hint.may_go_second), (Grade::Aim, false));
    }
}

#[tokio::test]
async fn undo_walks_back_to_the_choice_and_is_help() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start difficulty:hard").await);
    let mut now = world.count(go_second(&world, &start).await, &[4, 8, 12]).await;
    let world = world.restart(SECOND).await;
    for _ in 0..4 {
        assert!(offers(&now, Action::Undo(now.revision)));
        now = game(world.by(ANN).press(&now, Action::Undo(now.revision)).await);
    }
    assert_eq!((now.phase, &now.seats, now.moves_made()), (start.phase, &start.seats, 0));
    assert_eq!(world.stored(&now).await.as_ref(), Some(&now));
    assert_eq!(
        refusal(world.by(ANN).press(&now, Action::Undo(now.revision)).await),
        refusal!(refused_nothing_to_undo)
    );

    win(&world, now).await;
    assert_eq!(world.by(ANN).stats().await.solo[2].assisted, Tally { wins: 1, losses: 0 });
}

#[tokio::test]
async fn a_wrong_start_is_the_deciding_mistake_and_retry_returns_to_it() {
    let world = World::new().await;
    for (preset, seat) in [("21", SeatNo::FIRST), ("31", SeatNo::SECOND)] {
        let mut start = game(world.by(ANN).ask(&format!("start game:{preset} difficulty:hard")).await);
        if seat == SeatNo::SECOND {
            start = go_second(&world, &start).await;
        }
        let lost = world.play_out(start).await;
        assert_eq!(turning(&world, &lost).await, Turning::WrongStart(seat));

        let retry = game(world.by(ANN).press(&lost, Action::Retry).await);
        assert!(offers_choice(&retry));
        assert_eq!(win(&world, retry).await.won_by(), Some(Player::Member(ANN)));
    }
}

#[tokio::test]
async fn a_start_that_was_right_or_never_offered_is_not_blamed() {
    let world = World::new().await;
    let start = game(world.by(ANN).ask("start game:31 first:opponent difficulty:hard").await);
    let lost = world.play_out(start).await;
    assert_eq!(turning(&world, &lost).await, Turning::Hopeless(SeatNo::SECOND));
    assert_eq!(refusal(world.by(ANN).press(&lost, Action::Retry).await), refusal!(refused_nothing_to_retry));

    let second = go_second(&world, &game(world.by(ANN).ask("start difficulty:hard").await)).await;
    let lost = world.play_out(world.blunder(second.clone()).await).await;
    assert!(matches!(turning(&world, &lost).await, Turning::Mistake(1, _)));
    let retry = game(world.by(ANN).press(&lost, Action::Retry).await);
    assert_eq!((retry.total().unwrap(), offers_choice(&retry)), (second.total().unwrap(), false));
}
