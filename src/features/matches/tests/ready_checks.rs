//! Waiting for Ready between the games of a match.

use super::games::{stage, victory};
use crate::features::standings::tests::ratings::tally;
use crate::registry::Outage;
use crate::testing::prelude::*;

/// A match that Ann leads by one game.
async fn between_games(options: &str) -> (World, Game) {
    let world = World::new().await;
    let ended = world.lose_game(world.begin_match(1, options).await, BOB).await;
    (world, ended)
}

/// Asserts that the ready check fails after exactly this long, and returns the match's last game.
async fn fails_after(world: &mut World, span: Duration) -> Game {
    assert_eq!(world.wait(span.saturating_sub(SECOND)).await, []);
    let [board] = &world.wait(SECOND).await[..] else { panic!("still waiting") };
    board.game.clone()
}

#[tokio::test]
async fn the_first_ready_pings_the_other_and_the_second_posts_the_next_game() {
    let (world, ended) = between_games("").await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    assert_eq!(refusal(world.by(CAT).press(&ended, Action::Ready).await), refusal!(refused_not_your_game));
    world.take_pings();
    assert!(matches!(
        bob.press(&ended, Action::Ready).await,
        Ok(Reply::Board { delivery: Delivery::InPlace, .. })
    ));
    assert_eq!(world.take_pings(), [Ping::Awaited(ANN)]);
    assert_eq!(refusal(bob.press(&ended, Action::Ready).await), refusal!(refused_already_ready));
    assert_eq!(refusal(bob.says("+1").await), refusal!(refused_not_ready));

    let Ok(Reply::Board { board, delivery: Delivery::Post }) = ann.press(&ended, Action::Ready).await else {
        panic!("no new board")
    };
    assert_eq!(world.take_pings().pop().unwrap().members(&board.game), [BOB]);
    assert_eq!(stage(&game(ann.press(&ended, Action::Ready).await)), Stage::Continued);
    assert_eq!(world.registry.live_games(), 1);
}

#[tokio::test]
async fn two_presses_at_once_begin_one_game() {
    let (world, ended) = between_games("").await;
    let (one, other) =
        tokio::join!(world.by(ANN).press(&ended, Action::Ready), world.by(BOB).press(&ended, Action::Ready));
    let begun = [one, other].map(game).into_iter().filter(|game| game.mover().is_some());
    assert_eq!((begun.count(), world.registry.live_games()), (1, 1));
}

#[tokio::test]
async fn whoever_does_not_answer_in_two_minutes_or_one_clock_forfeits_even_from_a_lead() {
    for (clock, span) in [("10s", 2 * MINUTE), ("1h", HOUR)] {
        let (mut world, ended) = between_games(&format!("clock:{clock}")).await;
        world.wait((2 * span).saturating_sub(SECOND)).await;
        game(world.by(BOB).press(&ended, Action::Ready).await);
        assert_eq!(victory(&fails_after(&mut world, span).await), Some((BOB, Victory::Absence)));
        assert_eq!(tally(world.by(ANN)).await, Some((0, 1)));
        assert!(!game(world.by(ANN).press(&ended, Action::Ready).await).is_live());
    }
}

#[tokio::test]
async fn with_nobody_ready_for_twice_that_the_leader_wins_from_either_seat() {
    for (clock, span, games) in [("10s", 4 * MINUTE, 1), ("1h", 2 * HOUR, 1), ("1m", 4 * MINUTE, 2)] {
        let (mut world, ended) = between_games(&format!("games:5 clock:{clock}")).await;
        if games == 2 {
            world.lose_game(world.next_game(&ended).await, BOB).await;
            world.wait(Duration::ZERO).await;
        }
        assert_eq!(victory(&fails_after(&mut world, span).await), Some((ANN, Victory::Lead)));
        assert_eq!(tally(world.by(ANN)).await, Some((1, 0)));
    }
}

#[tokio::test]
async fn a_level_match_that_both_leave_has_no_result() {
    let (mut world, ended) = between_games("").await;
    world.lose_game(world.next_game(&ended).await, ANN).await;
    world.wait(Duration::ZERO).await;
    assert_eq!(stage(&fails_after(&mut world, 4 * MINUTE).await), Stage::Abandoned);
    assert_eq!((tally(world.by(ANN)).await, world.registry.live_games()), (None, 0));
}

#[tokio::test]
async fn a_repost_or_a_second_press_restarts_nothing() {
    let (mut world, ended) = between_games("").await;
    let ready = game(world.by(BOB).press(&ended, Action::Ready).await);
    world.wait(MINUTE).await;
    for member in [ANN, BOB] {
        assert_eq!(game(world.by(member).ask("board").await), ready);
    }
    refusal(world.by(BOB).press(&ended, Action::Ready).await);
    fails_after(&mut world, MINUTE).await;
}

#[tokio::test]
async fn it_starts_only_when_its_board_is_shown() {
    let (mut world, ended) = between_games("").await;
    let ready = board(world.by(BOB).send_unseen(Request::Press(Press::Game(ended.id, Action::Ready))).await);
    assert_eq!(world.wait_unseen(HOUR).await, 1);
    world.show(&ready).await;
    fails_after(&mut world, 2 * MINUTE).await;
}

#[tokio::test]
async fn it_stands_still_in_an_outage_and_resumes_with_at_least_a_minute() {
    for (outage, used, left) in [(Outage::Gateway, 30, 90), (Outage::Api, 110, 60)] {
        let (mut world, ended) = between_games("").await;
        game(world.by(BOB).press(&ended, Action::Ready).await);
        world.wait(used * SECOND).await;
        world.registry.clocks.hold(outage, Duration::ZERO);
        assert_eq!(world.wait(HOUR).await, []);
        world.registry.clocks.release(outage);
        fails_after(&mut world, left * SECOND).await;
    }
}

#[tokio::test]
async fn a_restart_keeps_who_is_ready_and_starts_the_time_afresh() {
    let (mut world, ended) = between_games("").await;
    game(world.by(BOB).press(&ended, Action::Ready).await);
    world.wait(110 * SECOND).await;
    let mut world = world.restart(DAY).await;
    assert_eq!(victory(&fails_after(&mut world, 2 * MINUTE).await), Some((BOB, Victory::Absence)));
}
