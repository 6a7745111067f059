//! The ways in which a tournament ends, or a player leaves one.

use crate::testing::knockout::{HOST, Knockout, both_ready, forget, one_move, pass};
use crate::testing::prelude::*;

const DAN: MemberId = member(4);

#[tokio::test]
async fn a_champion_is_announced_once_and_has_a_title_in_that_server() {
    let mut world = World::new().await;
    for titles in 1..=2 {
        let cup = Knockout::begun(&mut world, 3).await;
        cup.reach_final(&mut world, CAT).await;
        cup.win(&world, CAT).await;
        world = world.restart(SECOND).await;
        assert_eq!(pass(&mut world, SECOND).await, [CAT]);

        // Forgetting an entrant redraws the card.
        forget(&world, ANN).await;
        assert_eq!(pass(&mut world, DAY).await, []);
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
async fn stopping_a_player_puts_out_that_player_alone_and_changes_no_rating() {
    for stage in ["paired", "in play", "between games"] {
        let mut world = World::new().await;
        let cup = Knockout::joined_by(&world, 3, "games:3").await.begin(&mut world).await;
        match stage {
            "in play" => drop(both_ready(&world, &cup.match_of(&world, BOB).await).await),
            "between games" => cup.win(&world, BOB).await,
            _ => {}
        }
        let stopped = game(world.by(HOST).moderating().send(Request::Stop(BOB)).await);
        assert_eq!(world.stored(&stopped).await.unwrap().mode, stopped.mode);
        pass(&mut world, SECOND).await;
        assert_eq!(cup.pairs(&world).await, [[ANN, CAT]], "{stage}");
        assert_eq!(world.by(CAT).stats().await.rated, None);
    }
}

#[tokio::test]
async fn a_pairing_can_be_resigned_before_anyone_is_ready() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    world.by(BOB).ask("resign").await.unwrap();
    pass(&mut world, SECOND).await;
    assert_eq!(cup.pairs(&world).await, [[ANN, CAT]]);
}

#[tokio::test]
async fn an_entrant_who_is_waiting_can_resign_or_be_stopped_and_is_never_paired() {
    for is_stopped in [false, true] {
        let mut world = World::new().await;
        let take_out = async |world: &World, member| {
            if is_stopped {
                world.by(HOST).moderating().send(Request::Stop(member)).await
            } else {
                world.by(member).ask("resign").await
            }
        };
        let receipt =
            |member| Ok(Reply::Receipt(if is_stopped { Receipt::PutOut(member) } else { Receipt::Left }));
        let cup = Knockout::joined_by(&world, 4, "games:1").await;
        assert_eq!(take_out(&world, DAN).await, receipt(DAN));
        cup.begin(&mut world).await;
        assert_eq!(take_out(&world, ANN).await, receipt(ANN));

        world = world.restart(SECOND).await;
        cup.win(&world, CAT).await;
        for gone in [ANN, BOB, DAN] {
            assert!(matches!(
                refusal(take_out(&world, gone).await),
                Refusal::NoGame(_) | Refusal::NothingToStop(_)
            ));
        }
        assert_eq!(pass(&mut world, SECOND).await, [CAT]);
    }
}

#[tokio::test]
async fn resigning_gives_up_another_game_before_a_place_in_the_tournament() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    let solo = game(world.by(ANN).ask("start").await);
    assert_eq!(game(world.by(ANN).ask("resign").await).id, solo.id);
    cup.win(&world, CAT).await;
    pass(&mut world, SECOND).await;
    assert_eq!(cup.pairs(&world).await, [[ANN, CAT]]);
}

#[tokio::test]
async fn a_member_earns_one_title_a_day_in_each_server() {
    let mut world = World::new().await;
    for (wait, server, titles) in [(SECOND, 1, 1), (HOUR, 1, 1), (SECOND, 2, 1), (11 * HOUR, 1, 2)] {
        pass(&mut world, wait).await;
        let cup = Knockout::hosted(&world, world.by(HOST).in_server(server), 3, "games:1").await;
        cup.begin(&mut world).await.reach_final(&mut world, CAT).await;
        cup.win(&world, CAT).await;
        assert_eq!(pass(&mut world, SECOND).await, [CAT]);
        assert_eq!(world.by(CAT).in_server(server).stats().await.titles, titles);
    }
}

#[tokio::test]
async fn a_title_needs_a_match_in_which_both_moved_in_any_of_its_games() {
    for (moves_in_games, titles) in [([0, 0], 0), ([1, 0], 0), ([0, 1], 0), ([1, 1], 1), ([2, 0], 1)] {
        let mut world = World::new().await;
        let cup = Knockout::joined_by(&world, 3, "games:3").await.begin(&mut world).await;
        world.by(ANN).ask("resign").await.unwrap();
        for moves in moves_in_games {
            let mut board = both_ready(&world, &cup.match_of(&world, BOB).await).await;
            for _ in 0..moves {
                board = one_move(&world, &board).await;
            }
            world.by(BOB).ask("resign").await.unwrap();
            world = world.restart(SECOND).await;
        }
        pass(&mut world, SECOND).await;
        assert_eq!(world.by(CAT).stats().await.titles, titles, "{moves_in_games:?}");
    }
}

#[tokio::test]
async fn a_cancelled_final_gives_its_title_only_if_it_had_begun() {
    for has_begun in [false, true] {
        let mut world = World::new().await;
        let cup = Knockout::weekly(&world, 3).await.begin(&mut world).await;
        cup.win(&world, BOB).await;
        pass(&mut world, SECOND).await;
        if has_begun {
            both_ready(&world, &cup.match_of(&world, BOB).await).await;
        }
        cup.press(&world, HOST, CardAction::Close).await.unwrap();
        world = world.restart(SECOND).await;
        assert_eq!(world.by(ANN).ask("resign").await.is_ok(), has_begun);

        assert_eq!(pass(&mut world, SECOND).await, Vec::from_iter(has_begun.then_some(BOB)));
        assert_eq!(world.by(BOB).stats().await.titles, u32::from(has_begun));
        assert!(cup.state(&world).await.bracket().is_some() && cup.successor(&world).is_none());
    }
}

#[tokio::test]
async fn forgetting_a_host_frees_their_limit_of_open_cards() {
    let world = World::new().await;
    for _ in 0..CARDS_A_HOST {
        world.by(HOST).ask("puzzle").await.unwrap();
    }
    assert_eq!(refusal(world.by(HOST).ask("puzzle").await), Refusal::TooManyCards);
    forget(&world, HOST).await;
    world.by(HOST).ask("puzzle").await.unwrap();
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
    assert_eq!(joining.state(&world).await.progress, Progress::Cancelled(None));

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
            world.registry.settle_card(cup.id).await.unwrap();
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
    let Progress::Cancelled(Some(bracket)) = cup.state(&world).await.progress else { panic!("no bracket") };
    assert!(matches!(bracket.get(BoutNo(2)), Some(Bout::Decided { winner: Some(_), .. })));
    assert_eq!(bracket.get(BoutNo(3)), Some(Bout::Paired), "nobody is knocked out");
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
    assert_eq!(idle.refusal(&world, DAN, CardAction::Join).await, refusal!(refused_tournament_over));
    world.by(ANN).at(2).ask("tournament").await.unwrap();
    assert_eq!(late.pairs(&world).await, [[BOB, CAT]]);
}
