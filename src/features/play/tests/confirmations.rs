//! Being asked before a costly resignation, and taking back a wish for a rematch.

use crate::features::solo::tests::choosing::offers;
use crate::testing::prelude::*;
use crate::view::tests::DISCORD;

/// The one button of a private reply.
fn way_on(outcome: &Outcome) -> Request {
    assert_eq!(Audience::of(outcome), Audience::Caller);
    let [button] = &DISCORD.outcome(outcome).rows.concat()[..] else { panic!("{outcome:?}") };
    Request::Press(button.press)
}

/// Presses Resign, which must change nothing, and returns the press of "Yes, resign".
async fn ask_to_resign(world: &World, live: &Game) -> Request {
    assert!(offers(live, Action::AskResign) && !offers(live, Action::Resign));
    let asked = world.by(ANN).press(live, Action::AskResign).await;
    assert_eq!(world.stored(live).await.as_ref(), Some(live));
    way_on(&asked)
}

async fn costly_game(world: &World, kind: &str) -> Game {
    match kind {
        "duel" => world.contested_duel(world.by(ANN), BOB).await,
        "match" => world.begin_match(1, "games:1").await,
        line => game(world.by(ANN).ask(line).await),
    }
}

#[tokio::test]
async fn resign_asks_first_in_a_rated_duel_a_match_and_the_daily_puzzle() {
    for kind in ["duel", "match", "daily"] {
        let world = World::new().await;
        let live = costly_game(&world, kind).await;
        assert_eq!(
            refusal(world.by(CAT).press(&live, Action::AskResign).await),
            refusal!(refused_not_your_game)
        );
        let yes = ask_to_resign(&world, &live).await;

        let world = world.restart(SECOND).await;
        world.by(ANN).send(yes.clone()).await.unwrap();
        let ended = world.stored(&live).await.unwrap();
        assert_eq!(ended.victor(), Some(ended.seat_of(ANN).unwrap().0.opponent()), "{kind}");
        assert_eq!(refusal(world.by(ANN).send(yes).await), refusal!(refused_over));
    }
}

#[tokio::test]
async fn elsewhere_it_does_not_ask() {
    let world = World::new().await;
    for live in [
        world.party(3, "").await,
        world.duel(2, "first:me").await,
        game(world.by(ANN).at(3).ask("start").await),
    ] {
        assert!(offers(&live, Action::Resign) && !offers(&live, Action::AskResign));
    }
}

#[tokio::test]
async fn typed_resignations_and_the_buttons_of_earlier_releases_act_at_once() {
    for kind in ["duel", "daily"] {
        for way in 0..3 {
            let world = World::new().await;
            let id = costly_game(&world, kind).await.id;
            let old_button = Request::Press(format!("resign:{id}").parse().unwrap());
            let request = [Request::Resign, Request::Move("q".into()), old_button][way].clone();
            assert!(!game(world.by(ANN).send(request).await).is_live());
        }
    }
}

#[tokio::test]
async fn a_late_yes_never_gives_up_more_than_it_offered() {
    let world = World::new().await;
    let first = world.begin_match(1, "").await;
    let this_game = ask_to_resign(&world, &first).await;
    let between = world.play_out(first).await;
    assert!(world.by(ANN).send(this_game.clone()).await.is_err());

    let whole_match = ask_to_resign(&world, &between).await;
    let second = world.next_game(&between).await;
    for late in [this_game, whole_match] {
        assert_eq!(refusal(world.by(ANN).send(late).await), refusal!(refused_over));
    }
    assert_eq!(world.stored(&second).await, Some(second));
}

#[tokio::test]
async fn a_double_click_on_yes_gives_up_one_game_of_a_match() {
    let world = World::new().await;
    let first = world.begin_match(1, "").await;
    let yes = ask_to_resign(&world, &first).await;
    world.by(ANN).send(yes.clone()).await.unwrap();
    assert!(world.by(ANN).send(yes).await.is_err());
    assert!(world.stored(&first).await.unwrap().is_between_games());
}

#[tokio::test]
async fn a_second_press_of_rematch_offers_to_withdraw_even_from_within_another_game() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    let ended = world.play_out(world.duel(1, "").await).await;
    game(ann.press(&ended, Action::Rematch).await);
    game(ann.ask("start").await);
    let withdraw = way_on(&ann.press(&ended, Action::Rematch).await);
    assert_eq!(withdraw, Request::Press(Press::Game(ended.id, Action::Unwish)));
    assert_eq!(ann.send(withdraw.clone()).await, Ok(Reply::WishWithdrawn));
    game(ann.says("q").await);

    assert_eq!(game(bob.press(&ended, Action::Rematch).await).id, ended.id);
    let rematch = game(ann.press(&ended, Action::Rematch).await);
    assert_eq!(refusal(ann.send(withdraw).await), refusal!(refused_already_rematched));
    assert!(world.stored(&rematch).await.unwrap().is_live());
}
