use crate::testing::against_hard::{lose, post_got_it, press_card};
use crate::testing::prelude::*;

const START: &str = "start game:got-it difficulty:hard first:me";

async fn set(admin: Person<'_>, options: &str) -> (Visibility, Switch) {
    let Ok(Reply::Admin(AdminReply::Settings(settings))) = admin.ask(&format!("settings {options}")).await
    else {
        panic!("no settings")
    };
    (settings.solo, settings.coach)
}

async fn audience(person: Person<'_>, line: &str) -> Audience {
    let outcome = person.ask(line).await;
    assert!(outcome.is_ok(), "{line}: {outcome:?}");
    Audience::of(&outcome)
}

#[tokio::test]
async fn each_setting_changes_alone_in_its_own_server_and_survives_a_restart() {
    let world = World::new().await;
    assert_eq!(set(world.by(ANN), "").await, (Visibility::Public, Switch::On));
    assert_eq!(set(world.by(ANN), "solo:private").await, (Visibility::Private, Switch::On));
    assert_eq!(set(world.by(BOB), "coach:off").await, (Visibility::Private, Switch::Off));
    assert_eq!(
        refusal(world.by(ANN).in_server(0).ask("settings coach:off").await),
        refusal!(refused_needs_server)
    );

    let world = world.restart(HOUR).await;
    assert_eq!(set(world.by(ANN), "").await, (Visibility::Private, Switch::Off));
    assert_eq!(set(world.by(ANN).in_server(2), "").await, (Visibility::Public, Switch::On));
}

#[tokio::test]
async fn settings_come_from_memory_and_one_that_was_not_stored_has_no_effect() {
    let world = World::new().await;
    set(world.by(ANN), "solo:private").await;
    world.sql().execute_batch("DROP TABLE servers").unwrap();
    assert_eq!(world.by(ANN).ask("settings solo:public").await, Err(Fault::Storage.into()));
    assert_eq!(audience(world.by(ANN), START).await, Audience::Caller);
    assert!(game(world.by(ANN).says("3").await).is_private());
}

#[tokio::test]
async fn solo_private_hides_the_computers_games_and_the_records_but_not_games_between_people() {
    let world = World::new().await;
    let ann = world.by(ANN);
    for (solo, expected) in [("private", Audience::Caller), ("public", Audience::Channel)] {
        set(ann, &format!("solo:{solo}")).await;
        for line in [START, "board", "resign", "board", "stats", "leaderboard", "leaderboard board:ladder"] {
            assert_eq!(audience(ann, line).await, expected, "{line}");
        }
        for line in ["challenge", "resign", "party", "resign", "puzzle"] {
            assert_eq!(audience(ann, line).await, Audience::Channel, "{line}");
        }
    }
}

#[tokio::test]
async fn solo_private_governs_boards_from_before_it() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let lost = lose(&world, game(ann.ask(START).await)).await;
    let live = game(ann.at(2).ask(START).await);
    world.place_board(live.place.channel, live.id, BoardAddress(live.place.channel.0)).await;
    set(ann, "solo:private").await;

    let moved = game(ann.at(2).press(&live, Action::GoSecond(live.revision)).await);
    assert_eq!((moved.is_private(), moved.address, moved.moves_made()), (true, None, 1));
    assert_eq!(
        refusal(world.by(BOB).at(2).press(&live, Action::Refresh).await),
        refusal!(refused_not_your_game)
    );
    assert_eq!(audience(ann, "board").await, Audience::Caller);
    for action in [Action::Rematch, Action::Retry] {
        assert!(game(ann.press(&lost, action).await).is_private());
        game(ann.ask("resign").await);
    }

    set(ann, "solo:public").await;
    let world = world.restart(HOUR).await;
    assert_eq!(audience(world.by(ANN).at(2), "board").await, Audience::Caller);
}

#[tokio::test]
async fn a_game_follows_its_own_server_when_it_is_reached_from_another() {
    let world = World::new().await;
    let (ann, afar) = (world.by(ANN), world.by(ANN).at(2).in_server(2));
    let public = game(ann.ask(START).await);
    set(afar, "solo:private").await;
    afar.press(&public, Action::Show).await.unwrap();
    assert_eq!(audience(ann, "board").await, Audience::Channel);
}

#[tokio::test]
async fn a_moderator_who_stops_a_game_that_should_be_private_is_not_shown_it() {
    let world = World::new().await;
    game(world.by(ANN).ask(START).await);
    set(world.by(BOB), "solo:private").await;
    assert_eq!(world.by(BOB).moderating().send(Request::Stop(ANN)).await, Ok(Reply::PrivateGameStopped(ANN)));
}

#[tokio::test]
async fn a_game_that_was_asked_for_in_private_stays_so_through_a_retry_and_a_rematch() {
    let world = World::new().await;
    let lost = lose(&world, game(world.by(ANN).ask(&format!("{START} private:true")).await)).await;
    let world = world.restart(HOUR).await;
    assert_eq!(refusal(world.by(BOB).press(&lost, Action::Review).await), refusal!(refused_not_your_game));
    for action in [Action::Retry, Action::Rematch] {
        assert!(game(world.by(ANN).press(&lost, action).await).is_private());
        assert_eq!(audience(world.by(ANN), "resign").await, Audience::Caller);
    }
    assert_eq!(audience(world.by(ANN), &format!("{START} private:false")).await, Audience::Channel);
}

#[tokio::test]
async fn coach_off_refuses_every_help_by_old_buttons_too_except_a_closed_cards() {
    let mut world = World::new().await;
    let ann = world.by(ANN);
    let card = post_got_it(ann).await;
    press_card(ann, card, CardAction::Close).await.unwrap();
    let lost = lose(&world, game(ann.ask(START).await)).await;
    let live = world.count(game(ann.ask(START).await), &[3]).await;
    set(ann, "coach:off").await;

    let undo = Action::Undo(live.revision);
    for (game, action) in
        [(&live, Action::Hint), (&live, undo), (&lost, Action::Review), (&lost, Action::Retry)]
    {
        assert_eq!(refusal(ann.press(game, action).await), refusal!(refused_coach_off), "{action:?}");
    }
    for line in ["hint", "explain", "explain game:hundred"] {
        assert_eq!(refusal(ann.ask(line).await), refusal!(refused_coach_off), "{line}");
    }
    let shown = board(ann.ask("board").await);
    assert_eq!((shown.coached, shown.game), (false, live.clone()));
    assert!(!world.registry.board(live.place.channel, live.id).await.unwrap().unwrap().coached);
    assert!(matches!(
        press_card(world.by(BOB), card, CardAction::Explain).await,
        Ok(Reply::Explanation { .. })
    ));
    world.by(BOB).at(2).in_server(2).ask("explain").await.unwrap();

    set(ann, "coach:on").await;
    world = world.restart(HOUR).await;
    assert!(board(world.by(ANN).press(&live, undo).await).coached);
}
