//! The ways in which a tournament ends, or a player leaves one.

use super::knockout::{HOST, Knockout, both_ready, forget, pass};
use super::*;

const DAN: MemberId = member(4);

#[tokio::test]
async fn a_champion_is_announced_once_and_has_a_title_in_that_server() {
    let mut world = World::new().await;
    for titles in 1..=2 {
        let cup = Knockout::begun(&mut world, 3).await;
        cup.win(&world, CAT).await;
        assert_eq!(pass(&mut world, SECOND).await, []);
        cup.win(&world, CAT).await;
        world = world.restart(SECOND).await;
        assert_eq!(pass(&mut world, SECOND).await, [CAT]);

        // Forgetting an entrant redraws the card.
        forget(&world, ANN).await;
        assert_eq!(pass(&mut world, MINUTE).await, []);
        assert_eq!(world.by(CAT).stats().await.titles, titles);
    }
    assert_eq!(world.by(CAT).in_server(2).stats().await.titles, 0);
    assert_eq!(world.by(BOB).stats().await.titles, 0);
}

#[tokio::test]
async fn when_both_are_absent_their_next_opponent_has_a_bye() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 4).await;
    cup.win(&world, DAN).await;
    assert_eq!(pass(&mut world, 5 * MINUTE).await, [DAN]);
}

#[tokio::test]
async fn a_match_with_no_result_puts_both_out() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 4).await;
    cup.win(&world, ANN).await;
    both_ready(&world, &cup.match_of(&world, BOB).await).await;
    world.by(HOST).moderating().send(Request::Stop(BOB)).await.unwrap();
    assert_eq!(pass(&mut world, SECOND).await, [ANN]);
}

#[tokio::test]
async fn a_pairing_can_be_resigned_or_stopped_before_anyone_is_ready() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 4).await;
    world.by(DAN).ask("resign").await.unwrap();
    world.by(HOST).moderating().send(Request::Stop(BOB)).await.unwrap();
    pass(&mut world, SECOND).await;
    assert!(matches!(cup.state(&world).await.progress, Progress::Finished(_)));
}

#[tokio::test]
async fn a_title_needs_a_game_played() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    cup.win(&world, BOB).await;
    pass(&mut world, SECOND).await;
    game(world.by(ANN).press(&cup.match_of(&world, ANN).await, Action::Ready).await);

    assert_eq!(pass(&mut world, 5 * MINUTE).await, []);
    let end = cup.state(&world).await;
    assert!(matches!(end.progress, Progress::Finished(_)));
    assert_eq!((end.champion(), world.by(ANN).stats().await.titles), (None, 0));
}

#[tokio::test]
async fn a_forgotten_entrant_gives_way_wherever_they_stand() {
    let mut world = World::new().await;
    let cup = Knockout::joined_by(&world, 7, "games:3").await;
    forget(&world, member(7)).await;
    cup.begin(&mut world).await;
    assert_eq!(cup.pairs(&world).await, [[DAN, member(5)], [CAT, member(6)]]);
    both_ready(&world, &cup.match_of(&world, CAT).await).await;

    // One member has a bye, one is at a ready check, and one is in a game.
    for member in [ANN, DAN, CAT] {
        forget(&world, member).await;
    }
    pass(&mut world, SECOND).await;
    assert_eq!(cup.pairs(&world).await, [[BOB, member(6)]]);
    let named: Vec<_> = cup.state(&world).await.entrants.into_iter().filter_map(Player::member).collect();
    assert_eq!(named, [2, 5, 6].map(member));
}

#[tokio::test]
async fn a_forgotten_host_cancels_only_what_has_not_begun() {
    let mut world = World::new().await;
    let running = Knockout::begun(&mut world, 3).await;
    let joining = Knockout::hosted(&world, world.by(HOST).at(2), 3, "").await;
    forget(&world, HOST).await;
    pass(&mut world, SECOND).await;
    assert_eq!(joining.state(&world).await.progress, Progress::Cancelled);

    running.win(&world, BOB).await;
    pass(&mut world, SECOND).await;
    running.win(&world, BOB).await;
    assert_eq!(pass(&mut world, SECOND).await, [BOB]);
}

#[tokio::test]
async fn a_forgotten_champion_is_not_announced_and_keeps_no_title() {
    for is_crowned_first in [false, true] {
        let mut world = World::new().await;
        let cup = Knockout::begun(&mut world, 3).await;
        cup.win(&world, BOB).await;
        pass(&mut world, SECOND).await;
        cup.win(&world, BOB).await;
        if is_crowned_first {
            world.service.settle_card(cup.id).await.unwrap();
        }
        forget(&world, BOB).await;

        assert_eq!(pass(&mut world, SECOND).await, []);
        assert_eq!(cup.state(&world).await.champion(), Some(Player::Forgotten));
        assert_eq!(world.by(BOB).stats().await.titles, 0);
    }
}

#[tokio::test]
async fn cancelling_closes_pairings_and_lets_matches_in_play_finish() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 4).await;
    let in_play = both_ready(&world, &cup.match_of(&world, ANN).await).await;
    let pairing = game(world.by(BOB).press(&cup.match_of(&world, BOB).await, Action::Ready).await);
    cup.press(&world, HOST, CardAction::Close).await.unwrap();

    let shown: Vec<_> =
        world.wait(SECOND).await.iter().map(|board| (board.game.id, board.game.is_live())).collect();
    assert_eq!(shown, [(pairing.id, false)]);
    game(world.by(BOB).ask("start").await);
    assert!(world.play_out(in_play).await.victor().is_some());
    assert_eq!(pass(&mut world, SECOND).await, []);
    assert!(cup.matches(&world).await.is_empty());
    assert_eq!(cup.state(&world).await.progress, Progress::Cancelled);
}

#[tokio::test]
async fn a_card_lapses_after_seven_days_unless_it_has_begun() {
    let mut world = World::new().await;
    let idle = Knockout::hosted(&world, world.by(HOST).at(2), 3, "").await;
    let late = Knockout::joined_by(&world, 3, "").await;
    pass(&mut world, CARD_LIFE.saturating_sub(MINUTE)).await;
    assert_eq!(idle.state(&world).await.progress, Progress::Joining);
    late.begin(&mut world).await;

    pass(&mut world, MINUTE).await;
    assert_eq!(idle.state(&world).await.progress, Progress::Lapsed);
    assert_eq!(idle.refusal(&world, DAN, CardAction::Join).await, CardRefusal::Over);
    world.by(ANN).at(2).ask("tournament").await.unwrap();
    assert_eq!(late.pairs(&world).await, [[BOB, CAT]]);
}
