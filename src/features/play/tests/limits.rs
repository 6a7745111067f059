use crate::testing::prelude::*;

#[tokio::test]
async fn a_member_has_ten_games_at_most_and_can_leave_any_from_anywhere() {
    let mut world = World::new().await;
    for channel in 1..=10 {
        game(world.by(ANN).at(channel).ask(if channel % 2 == 0 { "start" } else { "challenge" }).await);
    }
    let invitation = game(world.by(BOB).at(11).challenge(ANN, "").await);
    let Refusal::TooManyGames(games) =
        refusal(world.by(ANN).at(11).press(&invitation, Action::Answer(Answer::Accept)).await)
    else {
        panic!()
    };
    assert_eq!(games.len(), 10);

    assert!(matches!(world.by(ANN).at(11).press(&games[1], Action::Show).await, Ok(Reply::Glimpse(_))));
    assert_eq!(
        refusal(world.by(BOB).at(11).press(&games[1], Action::Abandon).await),
        refusal!(refused_not_your_game)
    );
    assert!(matches!(world.by(ANN).at(11).press(&games[1], Action::Abandon).await, Ok(Reply::Left(_))));
    assert_eq!(world.wait(Duration::ZERO).await[0].game.won_by(), Some(Player::Computer));
    assert!(game(world.by(ANN).at(11).press(&invitation, Action::Answer(Answer::Accept)).await).is_live());
}

#[tokio::test]
async fn an_invitation_binds_its_sender_but_never_the_person_invited() {
    let world = World::new().await;
    let invitation = game(world.by(ANN).challenge(BOB, "").await);
    assert!(matches!(refusal(world.by(ANN).ask("party").await), Refusal::AlreadyPlaying(_)));
    game(world.by(BOB).ask("party").await);
    assert!(matches!(
        refusal(world.by(BOB).press(&invitation, Action::Answer(Answer::Accept)).await),
        Refusal::AlreadyPlaying(_)
    ));
    assert_eq!(world.stored(&invitation).await, Some(invitation));
}

#[tokio::test]
async fn after_a_decline_the_pair_waits_a_minute_everywhere() {
    let world = World::new().await;
    let invitation = game(world.by(ANN).challenge(BOB, "").await);
    game(world.by(BOB).press(&invitation, Action::Answer(Answer::Decline)).await);
    let wait = Refusal::RecentlyDeclined { until: world.now() + MINUTE };

    let world = world.restart(59 * SECOND).await;
    assert_eq!(refusal(world.by(ANN).at(2).challenge(BOB, "").await), wait);
    assert_eq!(refusal(world.by(BOB).challenge(ANN, "").await), wait);
    game(world.by(ANN).challenge(CAT, "").await);
    world.jump(SECOND);
    game(world.by(ANN).at(2).challenge(BOB, "").await);
}

#[tokio::test]
async fn only_a_moderator_stops_a_game_and_not_their_own() {
    let world = World::new().await;
    world.duel(1, "").await;
    assert_eq!(refusal(world.by(CAT).send(Request::Stop(ANN)).await), refusal!(refused_not_moderator));
    assert_eq!(
        refusal(world.by(CAT).at(2).moderating().send(Request::Stop(ANN)).await),
        Refusal::NothingToStop(ANN)
    );
    assert_eq!(game(world.by(CAT).moderating().send(Request::Stop(ANN)).await).winner(), None);

    world.duel(1, "").await;
    assert_eq!(
        game(world.by(BOB).moderating().send(Request::Stop(ANN)).await).won_by(),
        Some(Player::Member(ANN))
    );
}

#[tokio::test]
async fn a_rematch_waits_for_a_player_who_has_started_something_else() {
    let world = World::new().await;
    let duel = world.duel(1, "").await;
    game(world.by(ANN).says("q").await);
    game(world.by(ANN).press(&duel, Action::Rematch).await);
    game(world.by(ANN).ask("party").await);
    assert_eq!(refusal(world.by(BOB).press(&duel, Action::Rematch).await), Refusal::PlayerBusy(ANN));

    game(world.by(ANN).says("q").await);
    let rematch = game(world.by(BOB).press(&duel, Action::Rematch).await);
    assert_eq!(rematch.player(SeatNo::FIRST), duel.player(SeatNo(1)));
    assert_eq!(
        refusal(world.by(BOB).press(&duel, Action::Rematch).await),
        refusal!(refused_already_rematched)
    );
}

#[tokio::test]
async fn a_cancel_button_never_resigns_the_duel_that_its_invitation_became() {
    let world = World::new().await;
    let duel = world.duel(1, "").await;
    assert!(matches!(
        refusal(world.by(ANN).at(2).press(&duel, Action::Withdraw).await),
        Refusal::AlreadyPlaying(_)
    ));
    assert_eq!(world.stored(&duel).await, Some(duel));
}

#[tokio::test]
async fn two_people_who_challenge_each_other_get_one_duel() {
    let mut world = World::new().await;
    let invitation = game(world.by(ANN).challenge(BOB, "").await);
    assert_eq!(refusal(world.by(BOB).says("1").await), Refusal::Invited(Player::Member(ANN)));
    game(world.by(BOB).challenge(ANN, "").await);

    assert_eq!(
        game(world.by(BOB).press(&invitation, Action::Answer(Answer::Accept)).await).occupants().count(),
        2
    );
    assert_eq!(world.wait(Duration::ZERO).await[0].game.phase, Phase::Closed(Closure::Cancelled));
}
