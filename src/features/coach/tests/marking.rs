//! What `/ngame explain` explains when given no options, and which games are marked as assisted by help.

use crate::testing::prelude::*;

async fn explained(person: Person<'_>) -> (Setup, bool) {
    let Ok(Reply::Explanation { setup, assisted }) = person.ask("explain").await else {
        panic!("no explanation")
    };
    (setup, assisted)
}

async fn is_assisted(world: &World, game: &Game) -> bool {
    matches!(world.stored(game).await.unwrap().mode, Mode::Solo { assisted: true, .. })
}

#[tokio::test]
async fn a_bare_explanation_is_of_the_live_or_latest_game_here_or_else_of_21() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let race = game(ann.ask("start game:got-it").await);
    let (setup, assisted) = explained(ann.at(2)).await;
    assert_eq!((setup.preset, setup.is_plain(), assisted), (Some(Preset::TwentyOne), true, false));
    assert!(!is_assisted(&world, &race).await);

    assert_eq!(explained(ann).await, (race.setup.unwrap(), true));
    game(ann.says("q").await);
    assert_eq!(explained(ann).await, (race.setup.unwrap(), false));
    for offer in ["challenge game:random", "party game:random", "match"] {
        game(ann.ask(offer).await);
        assert_eq!(explained(ann).await, (race.setup.unwrap(), false), "{offer}");
        game(ann.says("q").await);
    }
}

#[tokio::test]
async fn help_marks_only_the_members_game_with_the_same_rules_in_that_channel() {
    for (line, channel, marked) in [
        ("start", 1, true),
        ("start base:2", 1, true),
        ("start", 2, false),
        ("start game:31", 1, false),
        ("start steps:1,2,3", 1, false),
    ] {
        for help in ["explain", "review"] {
            let world = World::new().await;
            let ann = world.by(ANN);
            let finished = world.play_out(game(ann.ask("start").await)).await;
            let (own, other) =
                (game(ann.at(channel).ask(line).await), game(world.by(BOB).ask("start").await));
            let request = if help == "review" {
                Request::Press(Press::Game(finished.id, Action::Review))
            } else {
                world::command("explain game:21")
            };
            ann.send(request).await.unwrap();
            assert_eq!(
                (is_assisted(&world, &own).await, is_assisted(&world, &other).await),
                (marked, false),
                "{help} and {line}"
            );
        }
    }
}

#[tokio::test]
async fn help_that_is_refused_marks_nothing() {
    let world = World::new().await;
    let solo = game(world.by(ANN).at(2).ask("start").await);
    world.party(2, "").await;
    assert_eq!(refusal(world.by(ANN).ask("hint").await), refusal!(refused_no_help_here));
    assert!(!is_assisted(&world, &solo).await);
}
