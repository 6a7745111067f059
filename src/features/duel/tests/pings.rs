//! Members are not pinged too often, and are pinged whenever their clock starts while they may be away.

use crate::testing::prelude::*;

const CANCEL: Action = Action::Answer(Answer::Cancel);

/// Ann challenges and cancels. Returns whether the invitation pinged.
async fn nudge(world: &World, invitee: MemberId) -> bool {
    world.take_pings();
    let invitation = game(world.by(ANN).challenge(invitee, "").await);
    game(world.by(ANN).press(&invitation, CANCEL).await);
    !world.take_pings().is_empty()
}

#[tokio::test]
async fn invitations_ping_one_person_twice_an_hour_even_if_their_sender_is_forgotten() {
    let world = World::new().await;
    assert!(nudge(&world, BOB).await);
    world.jump(30 * MINUTE);
    assert_eq!([nudge(&world, BOB).await, nudge(&world, BOB).await], [true, false]);
    world.by(ANN).forget().await.unwrap();
    assert!(!nudge(&world, BOB).await);
    assert_eq!(world.pinged_by(world.by(ANN).at(2).send(match_with(BOB))).await, []);
    assert_eq!(world.pinged_by(world.by(CAT).challenge(BOB, "")).await, [BOB]);

    world.jump(30 * MINUTE);
    assert_eq!([nudge(&world, BOB).await, nudge(&world, BOB).await], [true, false]);
}

#[tokio::test]
async fn whom_an_invitation_pinged_is_dropped_after_its_hour_with_nobody_asking() {
    let world = World::new().await;
    assert!(nudge(&world, BOB).await);
    for (span, is_dropped) in [(59 * MINUTE, false), (MINUTE, true)] {
        world.jump(span);
        world.registry.tend_store().await;
        assert_eq!(world.registry.invitation_pings.is_empty(), is_dropped);
    }
}

fn match_with(member: MemberId) -> Request {
    Request::Match { opponent: Opponent::Member(member), length: None, clock: None }
}

#[tokio::test]
async fn invitations_ping_ten_times_an_hour_in_all_not_counting_those_accepted() {
    let world = World::new().await;
    for _ in 0..3 {
        world.duel(1, "").await;
        game(world.by(ANN).ask("resign").await);
    }
    for invitee in 2..12 {
        assert!(nudge(&world, member(invitee)).await, "{invitee}");
    }
    assert!(!nudge(&world, member(12)).await);
}

#[tokio::test]
async fn whoever_refuses_challenges_gets_none_anywhere_until_they_allow_them_or_are_forgotten() {
    for is_forgotten in [false, true] {
        let world = World::new().await;
        let invitation = game(world.by(ANN).challenge(BOB, "").await);
        let refuse = Action::Answer(Answer::Refuse);
        refusal(world.by(CAT).press(&invitation, refuse).await);
        assert_eq!(world.by(CAT).ask("challenges").await, Ok(Reply::Challenges { allowed: true }));
        assert_eq!(
            game(world.by(BOB).press(&invitation, refuse).await).phase,
            Phase::Closed(Closure::Declined)
        );

        let world = world.restart(DAY).await;
        let cat = world.by(CAT).at(2).in_server(2);
        assert_eq!(refusal(cat.challenge(BOB, "").await), Refusal::Unchallengeable(BOB));
        assert_eq!(refusal(cat.send(match_with(BOB)).await), Refusal::Unchallengeable(BOB));
        let way_back =
            if is_forgotten { world.forgetting() } else { Request::Challenges { allow: Some(true) } };
        world.by(BOB).send(way_back).await.unwrap();
        assert_eq!(world.pinged_by(cat.challenge(BOB, "")).await, [BOB]);
    }
}

#[tokio::test]
async fn a_turn_pings_once_however_often_its_board_is_reposted() {
    let world = World::new().await;
    let duel = world.duel(1, "first:me").await;
    assert_eq!(world.pinged_by(world.by(BOB).ask("board")).await, [], "accepting has pinged her");

    let step = Action::Move(duel.revision, duel.rules().unwrap().steps().min());
    assert_eq!(world.pinged_by(world.by(ANN).press(&duel, step)).await, []);
    assert_eq!(world.pinged_by(world.by(BOB).ask("board")).await, []);
    assert_eq!(world.pinged_by(world.by(ANN).ask("board")).await, [BOB]);
    assert_eq!(world.pinged_by(world.by(ANN).press(&duel, Action::Show)).await, []);

    assert_eq!(world.pinged_by(world.by(BOB).says("2")).await, [ANN]);
    assert_eq!(world.pinged_by(world.by(BOB).ask("board")).await, []);
    let world = world.restart(SECOND).await;
    assert_eq!(world.pinged_by(world.by(BOB).ask("board")).await, []);
}

#[tokio::test]
async fn a_rematch_pings_those_who_agreed_earlier_and_a_timeout_the_next_player() {
    let mut world = World::new().await;
    let party = world.party(3, "clock:10s").await;
    world.play_out(party.clone()).await;
    for member in [ANN, BOB] {
        assert_eq!(world.pinged_by(world.by(member).press(&party, Action::Rematch)).await, []);
    }
    let mut told = world.pinged_by(world.by(CAT).press(&party, Action::Rematch)).await;
    told.sort_unstable();
    assert_eq!(told, [ANN, BOB]);
    assert!(world.wait(Duration::ZERO).await[0].game.is_rematched());

    let [passed] = world.wait(10 * SECOND).await.try_into().unwrap();
    let [(_, pinged)] = world.take_notices().try_into().unwrap();
    assert_eq!(pinged.last().copied(), passed.game.mover().and_then(Player::member));
}

#[tokio::test]
async fn a_result_is_shared_once_in_a_channel() {
    let world = World::new().await;
    let puzzle = world.play_out(game(world.by(ANN).ask("daily difficulty:hard").await)).await;
    for channel in [1, 2] {
        assert!(matches!(world.by(ANN).at(channel).press(&puzzle, Action::Share).await, Ok(Reply::Share(_))));
    }
    let world = world.restart(SECOND).await;
    assert_eq!(refusal(world.by(ANN).press(&puzzle, Action::Share).await), refusal!(refused_already_shared));
}

#[tokio::test]
async fn a_ready_check_pings_whoever_was_not_watching_when_it_began() {
    let mut world = World::new().await;
    for (channel, clock, expected) in [(1, "5m", &[][..]), (2, "1d", &[BOB])] {
        world.begin_match(channel, &format!("clock:{clock}")).await;
        assert_eq!(world.pinged_by(world.by(ANN).at(channel).says("q")).await, expected);
    }
    assert_eq!(world.wait(11 * MINUTE).await.len(), 1);
    assert_eq!(world.take_pings(), []);

    world.begin_match(3, "").await;
    world.take_pings();
    assert!(world.wait(MINUTE).await[0].game.has_ready_check());
    assert_eq!(world.take_pings(), [Ping::Paired]);
}

#[tokio::test]
async fn a_player_who_has_not_been_pinged_is_reminded_once_at_half_time_on_a_long_enough_clock() {
    for (players, seconds, is_reminded) in [(2, 119, false), (2, 120, true), (3, 19, false), (3, 20, true)] {
        let (mut world, options) = (World::new().await, format!("clock:{seconds}s"));
        let begun =
            if players == 2 { world.duel(1, &options).await } else { world.party(players, &options).await };
        let moved = knockout::one_move(&world, &begun).await;
        world.take_pings();

        let half = seconds * SECOND / 2;
        world.wait(half.saturating_sub(SECOND)).await;
        assert_eq!(world.take_pings(), []);
        world.wait(SECOND).await;
        let reminder = moved.mover().and_then(Player::member).map(Ping::Reminder).filter(|_| is_reminded);
        assert_eq!(world.take_pings(), Vec::from_iter(reminder), "{players} players, {seconds} s");
        world.wait(half.saturating_sub(SECOND)).await;
        assert_eq!(world.take_pings(), []);
    }
}

#[tokio::test]
async fn a_player_who_was_pinged_for_their_turn_is_not_reminded() {
    let mut world = World::new().await;
    world.duel(1, "first:me").await;
    assert_eq!(world.pinged_by(world.by(ANN).says("1")).await, [BOB]);
    world.wait(4 * MINUTE).await;
    assert_eq!(world.take_pings(), []);
}
