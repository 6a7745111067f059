//! What `/ngame explain` explains when given no options, and which games are marked as assisted by help.

use super::*;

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
async fn help_marks_exactly_the_members_games_with_the_same_steps_however_they_were_typed() {
    let games = [
        (ANN, "start", true),
        (ANN, "start steps:3,1,2 final:50 goal:reach", true),
        (ANN, "start game:31 private:true", true),
        (ANN, "start max:4", false),
        (ANN, "start steps:1,3", false),
        (BOB, "start", false),
    ];
    for help in ["hint", "explain", "review"] {
        for steps in ["min:1 max:3", "steps:1,2,3"] {
            let world = World::new().await;
            let mut live = Vec::new();
            for ((member, line, _), channel) in games.into_iter().zip(2..) {
                live.push(game(world.by(member).at(channel).ask(line).await));
            }
            let ann = world.by(ANN);
            let helped = game(ann.ask(&format!("start {steps} final:9")).await);
            if help == "review" {
                ann.press(&world.play_out(helped).await, Action::Review).await.unwrap();
            } else {
                ann.ask(help).await.unwrap();
            }
            for (game, (_, line, marked)) in live.iter().zip(games) {
                assert_eq!(is_assisted(&world, game).await, marked, "{help} with {steps}, and {line}");
            }
        }
    }
}

#[tokio::test]
async fn help_that_is_refused_marks_nothing() {
    let world = World::new().await;
    let solo = game(world.by(ANN).at(2).ask("start").await);
    world.party(2, "").await;
    assert_eq!(refusal(world.by(ANN).ask("hint").await), Refusal::NoHelpHere);
    assert!(!is_assisted(&world, &solo).await);
}
