//! Random rules between people are drawn only when the game begins.

use crate::features::play::tests::old_buttons::FIRST_FORMAT;
use crate::testing::prelude::*;

#[tokio::test]
async fn an_offer_has_no_rules_in_memory_or_in_the_store_even_once_it_is_closed() {
    let world = World::new().await;
    let ann = world.by(ANN);
    for line in ["challenge game:random", "party game:random", "match"] {
        let offer = game(ann.ask(line).await);
        assert_eq!((offer.setup, world.stored(&offer).await), (None, Some(offer.clone())), "{line}");
        let Ok(Reply::Explanation { setup, .. }) = ann.ask("explain").await else { panic!("not explained") };
        assert_eq!(setup.preset, Some(Preset::TwentyOne), "{line}");

        let closed = game(ann.ask("resign").await);
        assert_eq!((closed.setup, world.stored(&closed).await), (None, Some(closed)), "{line}");
    }
}

#[tokio::test]
async fn only_game_random_has_the_random_preset_in_memory_and_in_the_store() {
    let world = World::new().await;
    let (ann, offer) = (world.by(ANN), game(world.by(ANN).ask("match").await));
    for (begun, preset) in [
        (world.by(BOB).press(&offer, Action::Answer(Answer::Accept)).await, None),
        (ann.at(2).ask("daily difficulty:hard").await, None),
        (ann.at(3).ask("ladder").await, None),
        (ann.at(4).ask("start game:random").await, Some(Preset::Random)),
    ] {
        let begun = game(begun);
        assert_eq!((begun.setup.unwrap().preset, world.stored(&begun).await), (preset, Some(begun)));
    }
}

#[tokio::test]
async fn the_rules_are_drawn_as_a_duel_a_party_or_a_rematch_begins() {
    let world = World::new().await;
    let (ann, bob) = (world.by(ANN), world.by(BOB));
    for (line, answers) in [
        ("challenge game:random", &[(bob, Answer::Accept)][..]),
        ("party game:random", &[(bob, Answer::Join), (ann, Answer::Begin)]),
    ] {
        let offer = game(ann.ask(line).await);
        for &(person, answer) in answers {
            game(person.press(&offer, Action::Answer(answer)).await);
        }
        let begun = game(ann.ask("board").await);
        assert_eq!(begun.setup.unwrap().preset, Some(Preset::Random));
        assert_eq!(world.stored(&begun).await.as_ref(), Some(&begun));

        game(ann.says("q").await);
        game(ann.press(&begun, Action::Rematch).await);
        assert_ne!(game(bob.press(&begun, Action::Rematch).await).setup, begun.setup);
        game(ann.says("q").await);
    }
}

#[tokio::test]
async fn an_invitation_that_the_first_format_showed_with_its_rules_gets_new_ones() {
    let world = World::from_changed_file(
        FIRST_FORMAT,
        "UPDATE games SET preset = 'random' WHERE mode = 'duel' AND phase = 'waiting'",
    )
    .await;
    let sql = "SELECT channel FROM games WHERE kind = 'duel' AND state ->> 'phase' = 'waiting'";
    let channel: u32 = world.sql().query_row(sql, [], |row| row.get(0)).unwrap();

    let invitation = game(world.by(ANN).at(channel.into()).ask("board").await);
    let begun =
        game(world.by(BOB).at(channel.into()).press(&invitation, Action::Answer(Answer::Accept)).await);
    assert_eq!((invitation.setup, begun.setup.unwrap().preset), (None, Some(Preset::Random)));
}
