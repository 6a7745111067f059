//! Random rules between people are drawn only when the game begins.

use super::old_buttons::FIRST_FORMAT;
use super::*;

/// Everything that Ann can be shown about her offer in this channel.
async fn sights(world: &World, channel: u64) -> Vec<String> {
    let ann = world.by(ANN).at(channel);
    let offer = game(ann.ask("board").await);
    let mut outcomes = vec![ann.at(99).press(&offer, Action::Show).await];
    for line in ["board", "history", "start", "hint", "explain"] {
        outcomes.push(ann.ask(line).await);
    }
    outcomes.push(ann.at(99).press(&offer, Action::Withdraw).await);
    outcomes.push(ann.press(&offer, Action::Refresh).await);
    outcomes.iter().map(boards::render).collect()
}

#[tokio::test]
async fn nothing_that_is_shown_of_an_offer_depends_on_the_rules_that_it_holds() {
    let world = World::new().await;
    for line in ["challenge game:random", "party game:random", "match"] {
        let one = game(world.by(ANN).ask(line).await);
        let seen = sights(&world, 1).await;
        let other = game(world.by(ANN).ask(line).await);
        assert_ne!(one.setup, other.setup);
        assert_eq!(sights(&world, 1).await, seen, "{line}");
    }
}

#[tokio::test]
async fn they_are_drawn_as_a_duel_a_party_or_a_rematch_begins() {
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
        assert_ne!(begun.setup, offer.setup);
        assert_eq!(world.stored(&begun).await.as_ref(), Some(&begun));

        game(ann.says("q").await);
        game(ann.press(&begun, Action::Rematch).await);
        assert_ne!(game(bob.press(&begun, Action::Rematch).await).setup, begun.setup);
        game(ann.says("q").await);
    }
}

#[tokio::test]
async fn an_invitation_that_the_first_format_showed_with_its_rules_gets_new_ones() {
    let world = World::from_file(FIRST_FORMAT).await;
    let sql =
        "UPDATE games SET preset = 'random' WHERE mode = 'duel' AND phase = 'waiting' RETURNING channel";
    let channel: u32 = world.sql().query_row(sql, [], |row| row.get(0)).unwrap();
    let world = world.restart(SECOND).await;

    let invitation = game(world.by(ANN).at(channel.into()).ask("board").await);
    let begun =
        game(world.by(BOB).at(channel.into()).press(&invitation, Action::Answer(Answer::Accept)).await);
    assert!(invitation.hides_rules() && begun.rules() != invitation.rules());
}
