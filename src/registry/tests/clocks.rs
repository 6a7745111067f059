use crate::testing::prelude::*;

#[tokio::test]
async fn running_out_of_time_loses_and_each_move_restarts_the_clock() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me clock:30s").await;
    assert_eq!(world.wait(29 * SECOND).await, []);
    world.count(duel, &[1]).await;
    assert_eq!(world.wait(29 * SECOND).await, []);

    let [ended] = world.wait(SECOND).await.try_into().unwrap();
    assert_eq!(ended.game.won_by(), Some(Player::Member(ANN)));
    assert_eq!(ended.game.last_out(), Some((SeatNo(1), Exit::TimedOut, 1)));
    assert_eq!(world.registry.channels.keys(), []);
}

#[tokio::test]
async fn a_late_move_is_too_late_even_if_the_timer_has_not_rung() {
    let world = World::new().await;
    world.duel(1, "first:me clock:30s").await;
    world.jump(30 * SECOND);

    let Refusal::NoGame(Some(last)) = refusal(world.by(ANN).says("1").await) else { panic!() };
    assert_eq!(last.won_by(), Some(Player::Member(BOB)));
}

#[tokio::test]
async fn nothing_but_a_move_buys_time() {
    let mut world = World::new().await;
    let duel = world.duel(1, "first:me clock:30s").await;
    world.jump(20 * SECOND);
    game(world.by(ANN).ask("board").await);
    refusal(world.by(ANN).says("9").await);
    world.place_board(duel.place.channel, duel.id, "5".parse().unwrap()).await;

    assert_eq!(world.wait(10 * SECOND).await.len(), 1);
}

#[tokio::test]
async fn after_a_restart_every_clock_starts_afresh() {
    let world = World::new().await;
    world.duel(1, "clock:30s").await;
    game(world.by(CAT).ask("challenge").await);
    game(world.by(CAT).at(2).ask("start").await);
    world.jump(29 * SECOND);

    let mut world = world.restart(30 * DAY).await;
    assert_eq!(world.wait(29 * SECOND).await, []);
    assert_eq!(world.wait(SECOND).await.len(), 1);
    assert_eq!(world.registry.live_games(), 2);
}

#[tokio::test]
async fn invitations_and_lobbies_lapse_after_ten_minutes() {
    let mut world = World::new().await;
    let invitation = game(world.by(ANN).challenge(BOB, "").await);
    let lobby = game(world.by(CAT).ask("party").await);
    assert_eq!(world.wait(599 * SECOND).await, []);
    game(world.by(BOB).press(&lobby, Action::Answer(Answer::Join)).await);

    let phases: Vec<_> = world.wait(SECOND).await.iter().map(|board| board.game.phase).collect();
    assert_eq!(phases, [Phase::Closed(Closure::Lapsed); 2]);
    assert_eq!(
        game(world.by(BOB).press(&invitation, Action::Answer(Answer::Accept)).await).phase,
        Phase::Closed(Closure::Lapsed)
    );
}

#[tokio::test]
async fn a_game_against_the_computer_lapses_after_seven_idle_days_with_no_result() {
    let mut world = World::new().await;
    game(world.by(ANN).ask("start").await);
    assert_eq!(world.wait(6 * DAY).await, []);
    game(world.by(ANN).says("1").await);
    assert_eq!(world.wait((7 * DAY).saturating_sub(SECOND)).await, []);

    let [ended] = world.wait(SECOND).await.try_into().unwrap();
    assert!(matches!(ended.game.phase, Phase::Ended { ending: Ending::Lapsed, .. }));
    assert!(world.by(ANN).stats().await.solo.iter().all(|record| record.clean == Tally::default()));
}

#[tokio::test]
async fn a_press_pings_the_next_player_only_on_a_clock_over_five_minutes() {
    let world = World::new().await;
    for (channel, clock, expected) in [(1, "5m", vec![]), (2, "301s", vec![BOB])] {
        let duel = world.duel(channel, &format!("first:me clock:{clock}")).await;
        let action = Action::Move(duel.revision, duel.rules().unwrap().steps().min());
        assert_eq!(world.pinged_by(world.by(ANN).at(channel).press(&duel, action)).await, expected);
    }
}

#[tokio::test]
async fn an_old_wish_for_a_rematch_seats_nobody() {
    let world = World::new().await;
    let duel = world.duel(1, "").await;
    game(world.by(ANN).says("q").await);
    game(world.by(ANN).press(&duel, Action::Rematch).await);
    world.jump(10 * MINUTE);

    assert_eq!(game(world.by(BOB).press(&duel, Action::Rematch).await).id, duel.id);
    assert!(game(world.by(ANN).press(&duel, Action::Rematch).await).is_live());
}

#[tokio::test]
async fn idle_days_add_up_across_restarts_but_downtime_does_not() {
    let mut world = World::new().await;
    game(world.by(ANN).ask("start").await);
    for _ in 0..3 {
        assert_eq!(world.wait(2 * DAY).await, []);
        world = world.restart(30 * DAY).await.restart(30 * DAY).await;
    }
    assert_eq!(world.wait(23 * HOUR).await, []);
    assert_eq!(world.wait(HOUR).await.len(), 1);
}

#[tokio::test]
async fn a_bot_that_nobody_plays_and_that_restarts_every_week_still_lapses_a_game() {
    let mut world = World::new().await;
    game(world.by(ANN).ask("start").await);
    assert_eq!(world.wait(6 * DAY).await, []);
    assert_eq!(world.restart(MINUTE).await.wait(DAY).await.len(), 1);
}

#[tokio::test]
async fn an_invitation_stays_open_for_one_clock_if_that_is_longer() {
    let mut world = World::new().await;
    game(world.by(ANN).challenge(BOB, "clock:1d").await);
    assert_eq!(world.wait(DAY.saturating_sub(SECOND)).await, []);
    assert_eq!(world.wait(SECOND).await[0].game.phase, Phase::Closed(Closure::Lapsed));
}
