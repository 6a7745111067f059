use crate::testing::prelude::*;
use crate::view::tests::DISCORD;

#[tokio::test]
async fn whoever_loses_a_round_is_out_and_the_count_restarts_with_the_next() {
    let mut world = World::new().await;
    let party = world.party(5, &format!("{EXAMPLE} clock:10s")).await;
    let seat = |number| party.player(SeatNo(number)).member().unwrap();
    let state = |game: &Game| {
        (game.last_out().map(|(seat, exit, _)| (seat.0, exit)), game.mover(), game.total().unwrap().get())
    };
    let restart = |loser, exit, next| (Some((loser, exit)), Some(Player::Member(seat(next))), 10);

    let second = world.count(party.clone(), &[15, 20, 25, 29]).await;
    assert_eq!(state(&second), restart(4, Exit::Cornered, 0));
    assert_eq!(refusal(world.by(seat(4)).press(&second, Action::Resign).await), refusal!(refused_out));
    game(world.by(seat(4)).ask("start").await);

    let third = world.count(second, &[15, 20, 25, 30]).await;
    assert_eq!(state(&third), restart(3, Exit::Overshot, 0));
    assert_eq!(state(&world.wait(10 * SECOND).await[0].game), restart(0, Exit::TimedOut, 1));
    assert_eq!(game(world.by(seat(2)).ask("resign").await).won_by(), Some(Player::Member(seat(1))));
}

#[tokio::test]
async fn a_knock_out_is_a_new_message_that_pings_the_loser() {
    let mut world = World::new().await;
    let party = world.party(4, "final:3 clock:10s").await;
    let [first, second, third, fourth] = party.people().try_into().unwrap();
    world.take_notices();
    let pinged =
        |world: &World| world.take_notices().into_iter().flat_map(|(_, members)| members).collect::<Vec<_>>();

    let Ok(Reply::Board { board, delivery }) = world.by(first).press(&party, party.adding(2)).await else {
        panic!("no board")
    };
    let text = board.game.text();
    assert_eq!((delivery, pinged(&world)), (Delivery::Post, vec![second]));
    assert!(text.contains(&format!("💥 <@{second}>")), "{text}");
    assert!(text.contains(&format!("3 of 4 left: <@{third}> → <@{fourth}> → <@{first}>")), "{text}");

    let last_round = world.wait(10 * SECOND).await.remove(0).game;
    assert_eq!(pinged(&world), [third, fourth], "after a timeout, the next player is called too");
    assert_eq!(
        DISCORD.ping(Ping::KnockedOut(third), &last_round, None).to_markdown(),
        format!("💥 <@{third}> ran out of time.\n👉 <@{fourth}> to move")
    );

    game(world.by(fourth).press(&last_round, last_round.adding(2)).await);
    world.deliver().await;
    assert_eq!(pinged(&world), [first]);
}

#[tokio::test]
async fn under_reach_landing_on_the_final_number_wins_the_whole_party() {
    let world = World::new().await;
    let party = world.party(4, "min:1 max:3 final:5 goal:reach").await;
    assert!(matches!(
        world.count(party, &[2, 5]).await.phase,
        Phase::Ended { ending: Ending::Landed(SeatNo(1)), .. }
    ));
}

#[tokio::test]
async fn a_lobby_has_ten_seats_and_only_its_host_begins() {
    let world = World::new().await;
    let lobby = game(world.by(ANN).ask("party").await);
    assert_eq!(
        refusal(world.by(ANN).press(&lobby, Action::Answer(Answer::Begin)).await),
        refusal!(refused_nobody_joined)
    );
    for guest in 2..=10 {
        game(world.by(member(guest)).press(&lobby, Action::Answer(Answer::Join)).await);
    }
    assert_eq!(
        refusal(world.by(BOB).press(&lobby, Action::Answer(Answer::Join)).await),
        refusal!(refused_already_joined)
    );
    assert_eq!(
        refusal(world.by(member(11)).press(&lobby, Action::Answer(Answer::Join)).await),
        Refusal::LobbyFull
    );
    assert_eq!(
        refusal(world.by(BOB).press(&lobby, Action::Answer(Answer::Begin)).await),
        Refusal::NotHost(Player::Member(ANN))
    );
    game(world.by(BOB).press(&lobby, Action::Answer(Answer::Leave)).await);
    let full = game(world.by(member(11)).press(&lobby, Action::Answer(Answer::Join)).await);

    let party = game(world.by(ANN).press(&lobby, Action::Answer(Answer::Begin)).await);
    assert!(party.seats != full.seats && full.seats.iter().all(|seat| party.seats.contains(seat)));
    assert_eq!(
        refusal(world.by(BOB).press(&lobby, Action::Answer(Answer::Join)).await),
        refusal!(refused_already_begun)
    );
}

#[tokio::test]
async fn a_host_who_leaves_frees_everyone() {
    let world = World::new().await;
    let lobby = game(world.by(ANN).ask("party").await);
    game(world.by(BOB).press(&lobby, Action::Answer(Answer::Join)).await);
    assert_eq!(
        game(world.by(ANN).press(&lobby, Action::Answer(Answer::Leave)).await).phase,
        Phase::Closed(Closure::Cancelled)
    );
    assert!(game(world.by(BOB).ask("start").await).is_live());
}

#[tokio::test]
async fn a_rematch_starts_when_all_have_pressed() {
    let world = World::new().await;
    let party = world.party(3, "").await;
    world.play_out(party.clone()).await;
    for member in [ANN, BOB] {
        assert!(!game(world.by(member).press(&party, Action::Rematch).await).is_live());
    }
    let again = refusal(world.by(BOB).press(&party, Action::Rematch).await);
    assert!(matches!(again, Refusal::AlreadyWished(..)), "{again:?}");
    let rematch = game(world.by(CAT).press(&party, Action::Rematch).await);
    assert_eq!((rematch.occupants().count(), rematch.mover()), (3, Some(party.player(SeatNo(1)))));
}

#[tokio::test]
async fn resigning_out_of_turn_changes_neither_the_count_nor_the_clock() {
    let mut world = World::new().await;
    let party = world.count(world.party(3, "clock:30s").await, &[3]).await;
    world.jump(29 * SECOND);

    let left = game(world.by(party.player(SeatNo(2)).member().unwrap()).ask("resign").await);
    assert_eq!((left.phase, left.round()), (party.phase, 1));
    assert_eq!(world.wait(SECOND).await[0].game.won_by(), Some(party.player(SeatNo::FIRST)));
}

#[tokio::test]
async fn whoever_is_out_is_told_so_and_later_who_won() {
    let world = World::new().await;
    let party = world.party(3, "min:5 max:10 final:20 goal:reach").await;
    let second_round = world.count(party.clone(), &[9, 15, 21]).await;
    let out = world.by(party.player(SeatNo(2)).member().unwrap());
    assert_eq!(refusal(out.says("5").await), refusal!(refused_out));

    let ended = world.count(second_round, &[10, 20]).await;
    assert_eq!(ended.won_by(), Some(party.player(SeatNo(1))));
    assert_eq!(refusal(out.says("5").await), Refusal::NoGame(Some(Box::new(ended))));
}

#[tokio::test]
async fn the_last_board_gives_the_finishing_order_and_a_rematch_waits_for_nobody_who_has_gone() {
    let mut world = World::new().await;
    let party = world.party(4, &format!("{EXAMPLE} clock:10s")).await;
    let [asleep, resigner, winner, runner_up] = party.people().try_into().unwrap();
    world.wait(10 * SECOND).await;
    let last_round = game(world.by(resigner).ask("resign").await);
    let ended = world.count(last_round, &[15, 20, 25, 30]).await;

    let text = ended.text();
    let places = [winner, runner_up, resigner, asleep].map(|member| text.rfind(&format!("<@{member}>")));
    assert!(places[0].is_some() && places.is_sorted(), "{text}");

    assert!(!game(world.by(winner).press(&ended, Action::Rematch).await).is_live());
    assert_eq!(game(world.by(runner_up).press(&ended, Action::Rematch).await).people(), [runner_up, winner]);
}
