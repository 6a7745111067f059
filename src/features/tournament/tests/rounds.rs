//! A tournament from its card to its matches.

use crate::testing::knockout::{HOST, Knockout, both_ready, pass, players};
use crate::testing::prelude::*;

const DAN: MemberId = member(4);

#[tokio::test]
async fn members_join_and_leave_until_the_host_begins() {
    let mut world = World::new().await;
    let cup = Knockout::joined_by(&world, 3, "").await;
    assert_eq!(cup.refusal(&world, ANN, CardAction::Join).await, refusal!(refused_already_entered));
    assert_eq!(cup.refusal(&world, DAN, CardAction::Leave).await, refusal!(refused_not_entered));
    cup.press(&world, ANN, CardAction::Leave).await.unwrap();
    assert_eq!(cup.refusal(&world, HOST, CardAction::Begin).await, Refusal::TooFewEntrants);

    cup.press(&world, ANN, CardAction::Join).await.unwrap();
    cup.begin(&mut world).await;
    assert_eq!(cup.state(&world).await.entrants, [BOB, CAT, ANN].map(Player::Member));
    for (member, action) in [(DAN, CardAction::Join), (ANN, CardAction::Leave), (HOST, CardAction::Begin)] {
        assert_eq!(cup.refusal(&world, member, action).await, refusal!(refused_tournament_begun));
    }
}

#[tokio::test]
async fn there_are_thirty_two_places() {
    let world = World::new().await;
    let cup = Knockout::joined_by(&world, 32, "").await;
    assert_eq!(cup.refusal(&world, member(33), CardAction::Join).await, Refusal::TournamentFull);
    cup.press(&world, ANN, CardAction::Leave).await.unwrap();
    cup.press(&world, member(33), CardAction::Join).await.unwrap();
}

#[tokio::test]
async fn only_the_host_begins_and_a_moderator_may_cancel() {
    let world = World::new().await;
    let (cup, host) = (Knockout::joined_by(&world, 3, "").await, Player::Member(HOST));
    let moderator = world.by(DAN).moderating();
    let begun = moderator.send(cup.request(CardAction::Begin)).await;
    assert_eq!(refusal(begun), Refusal::NotHost(host));
    let cancelled = cup.refusal(&world, ANN, CardAction::Close).await;
    assert_eq!(cancelled, Refusal::NotHostOrModerator(host));

    moderator.send(cup.request(CardAction::Close)).await.unwrap();
    assert_eq!(cup.state(&world).await.progress, Progress::Cancelled(None));
    assert_eq!(cup.refusal(&world, HOST, CardAction::Close).await, refusal!(refused_tournament_over));
}

#[tokio::test]
async fn it_needs_a_shared_channel_where_the_bot_can_post() {
    let world = World::new().await;
    let caller = world.by(HOST).caller;
    let muted = world.as_caller(Caller { can_post: false, ..caller }).ask("tournament").await;
    assert_eq!(refusal(muted), refusal!(refused_cannot_post));
    let alone = world.as_caller(Caller { venue: Venue::Alone, ..caller }).ask("tournament").await;
    assert_eq!(refusal(alone), Refusal::NoAudience(Venue::Alone));
}

#[tokio::test]
async fn a_channel_has_one_at_a_time_and_a_host_a_limit() {
    let world = World::new().await;
    let cup = Knockout::joined_by(&world, 0, "").await;
    assert_eq!(refusal(world.by(ANN).ask("tournament games:1").await), Refusal::TournamentHere(cup.id));
    assert!(matches!(cup.press(&world, ANN, CardAction::Show).await, Ok(Reply::Card(_))));
    let elsewhere = world.by(ANN).at(2).send(cup.request(CardAction::Join)).await;
    assert_eq!(refusal(elsewhere), refusal!(refused_card_gone));

    for channel in 2..=CARDS_A_HOST {
        world.by(HOST).at(channel.into()).ask("tournament").await.unwrap();
    }
    assert_eq!(refusal(world.by(HOST).at(999).ask("tournament").await), Refusal::TooManyCards);
    cup.press(&world, HOST, CardAction::Close).await.unwrap();
    world.by(HOST).ask("tournament").await.unwrap();
}

#[tokio::test]
async fn seeds_go_by_rating_and_the_bye_to_the_best() {
    let mut world = World::new().await;
    let earlier = Knockout::joined_by(&world, 3, "games:3").await.begin(&mut world).await;
    earlier.win(&world, CAT).await;
    world.by(BOB).ask("resign").await.unwrap();
    earlier.press(&world, HOST, CardAction::Close).await.unwrap();

    let cup = Knockout::begun(&mut world, 3).await;
    assert_eq!(cup.state(&world).await.entrants, [CAT, ANN, BOB].map(Player::Member));
    assert_eq!(cup.pairs(&world).await, [[ANN, BOB]]);
}

#[tokio::test]
async fn a_pairing_is_made_as_soon_as_both_are_known_and_pings_them() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 8).await;
    let pairs = |numbers: &[[u64; 2]]| numbers.iter().map(|pair| pair.map(member)).collect::<Vec<_>>();
    assert_eq!(cup.pairs(&world).await, pairs(&[[1, 8], [4, 5], [2, 7], [3, 6]]));
    cup.win(&world, ANN).await;
    cup.win(&world, member(5)).await;
    pass(&mut world, SECOND).await;

    assert_eq!(cup.pairs(&world).await, pairs(&[[2, 7], [3, 6], [1, 5]]));
    assert_eq!(world.take_pings().into_iter().filter(|&ping| ping == Ping::Paired).count(), 5);
    assert_eq!(Ping::Paired.members(&cup.match_of(&world, ANN).await), [ANN, member(5)]);
}

#[tokio::test]
async fn whoever_is_not_ready_in_five_minutes_or_one_clock_is_out() {
    for (clock, allowed) in [("1m", 5 * MINUTE), ("1h", HOUR)] {
        let mut world = World::new().await;
        let cup = Knockout::joined_by(&world, 3, &format!("clock:{clock}")).await.begin(&mut world).await;
        let pairing = cup.match_of(&world, CAT).await;
        pass(&mut world, allowed.saturating_sub(SECOND)).await;
        assert_eq!(
            refusal(world.by(ANN).press(&pairing, Action::Ready).await),
            refusal!(refused_not_your_game)
        );
        game(world.by(CAT).press(&pairing, Action::Ready).await);
        assert_eq!(
            refusal(world.by(CAT).press(&pairing, Action::Ready).await),
            refusal!(refused_already_ready)
        );

        pass(&mut world, SECOND).await;
        assert_eq!(cup.pairs(&world).await, [[ANN, CAT]]);
        assert!(!game(world.by(BOB).press(&pairing, Action::Ready).await).is_live());
        assert_eq!(world.by(CAT).stats().await.rated, None);
    }
}

#[tokio::test]
async fn the_time_to_get_ready_runs_only_once_the_pairing_is_shown() {
    let mut world = World::new().await;
    let cup = Knockout::joined_by(&world, 3, "").await;
    cup.press(&world, HOST, CardAction::Begin).await.unwrap();
    pass(&mut world, HOUR).await;
    pass(&mut world, 4 * MINUTE).await;
    let mut world = world.restart(DAY).await;
    pass(&mut world, 4 * MINUTE).await;
    assert_eq!(cup.pairs(&world).await, [[BOB, CAT]]);
    pass(&mut world, MINUTE).await;
    assert!(cup.pairs(&world).await.is_empty());
}

#[tokio::test]
async fn a_pairing_blocks_nothing_until_ready_is_pressed() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    let pairing = cup.match_of(&world, BOB).await;
    assert_eq!(game(world.by(BOB).ask("board").await).id, pairing.id);
    game(world.by(BOB).ask("start").await);
    world.by(BOB).ask("hint").await.unwrap();
    let other = game(world.by(BOB).ask("party").await);

    let Refusal::AlreadyPlaying(named) = refusal(world.by(BOB).press(&pairing, Action::Ready).await) else {
        panic!("not told of the other game")
    };
    assert_eq!(named.id, other.id);
    world.by(BOB).press(&other, Action::Abandon).await.unwrap();
    game(world.by(BOB).press(&pairing, Action::Ready).await);
    assert!(matches!(refusal(world.by(BOB).ask("party").await), Refusal::AlreadyPlaying(_)));
    assert!(game(world.by(CAT).press(&pairing, Action::Ready).await).mover().is_some());
}

#[tokio::test]
async fn a_pairing_is_no_invitation() {
    let mut world = World::new().await;
    let invitation = game(world.by(BOB).challenge(CAT, "").await);
    world.by(CAT).press(&invitation, Action::Answer(Answer::Refuse)).await.unwrap();
    let cup = Knockout::begun(&mut world, 3).await;
    let pairing = cup.match_of(&world, CAT).await;
    assert_eq!(players(&pairing), [BOB, CAT]);
    for answer in [Answer::Accept, Answer::Decline, Answer::Refuse, Answer::Join, Answer::Begin] {
        for presser in [ANN, BOB, CAT] {
            drop(world.by(presser).press(&pairing, Action::Answer(answer)).await);
            assert_eq!(cup.match_of(&world, CAT).await, pairing, "after {answer:?}");
        }
    }
}

#[tokio::test]
async fn a_failure_to_pair_never_takes_back_the_winning_move() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    let board = both_ready(&world, &cup.match_of(&world, BOB).await).await;
    let no_new_games = "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'full'); END";
    world.sql().execute_batch(no_new_games).unwrap();

    let end = world.play_out(board).await;
    let winner = end.won_by().and_then(Player::member).unwrap();
    assert!(world.registry.settle_card(cup.id).await.is_err());
    assert_eq!(world.stored(&end).await, Some(end));
    assert!(cup.pairs(&world).await.is_empty());

    world.sql().execute_batch("DROP TRIGGER full").unwrap();
    let mut world = world.restart(SECOND).await;
    pass(&mut world, SECOND).await;
    assert_eq!(cup.pairs(&world).await, [[ANN, winner]]);
}

#[tokio::test]
async fn a_winning_move_is_stored_with_its_result_or_not_at_all() {
    let mut world = World::new().await;
    let cup = Knockout::begun(&mut world, 3).await;
    let board = both_ready(&world, &cup.match_of(&world, BOB).await).await;
    let no_results =
        "CREATE TRIGGER full BEFORE UPDATE OF event ON cards BEGIN SELECT raise(ABORT, 'full'); END";
    world.sql().execute_batch(no_results).unwrap();
    assert!(matches!(world.by(BOB).ask("resign").await, Err(Failure::Fault(_))));
    assert_eq!(cup.matches(&world).await, [board]);
}

#[tokio::test]
async fn the_card_follows_the_board_of_each_match_and_anyone_can_see_the_bracket() {
    let mut world = World::new().await;
    let cup = Knockout::joined_by(&world, 3, "games:1").await;
    assert_eq!(refusal(cup.press(&world, DAN, CardAction::Bracket).await), refusal!(refused_damaged_button));
    cup.begin(&mut world).await;
    let id = cup.match_of(&world, BOB).await.id;
    for number in [7, 8] {
        let address = BoardAddress(member(number).0);
        world.changed_cards().await;
        world.place_board(world.by(BOB).caller.place.channel, id, address).await;
        let drawn = world.changed_cards().await.pop().unwrap();
        let Event::Tournament(tournament) = &drawn.event else { panic!("not a tournament") };
        assert_eq!(tournament.boards, [(BoutNo(3), address)].into());
    }
    assert!(matches!(cup.press(&world, DAN, CardAction::Bracket).await, Ok(Reply::Bracket(_))));
    cup.win(&world, BOB).await;
    assert!(cup.state(&world).await.boards.is_empty());
}
