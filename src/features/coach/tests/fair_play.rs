//! Help is refused only on the very rules of a contest that is being played.

use crate::engine::Difficulty;
use crate::features::daily::tests::tries::{lose, open};
use crate::testing::prelude::*;

/// Ann starts a game against Hard in this channel, and resigns it.
async fn finished(world: &World, channel: u64, rules: &str) -> Game {
    game(world.by(ANN).at(channel).ask(&format!("start {rules} difficulty:hard")).await);
    game(world.by(ANN).at(channel).ask("resign").await)
}

fn start(setup: &Setup) -> Request {
    Request::Start { options: RuleOptions::of(setup), difficulty: None, first: None, private: false }
}

#[tokio::test]
async fn a_duel_refuses_every_kind_of_help_on_its_rules_whatever_the_base() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let lost = world.play_out(game(ann.ask("start difficulty:hard").await)).await;
    let duel = world.duel(3, "base:-3").await;
    let solo = world.count(game(ann.at(2).ask("start").await), &[1]).await;
    for outcome in [
        ann.ask("explain").await,
        ann.at(4).ask("explain game:21").await,
        ann.at(2).ask("hint").await,
        ann.at(2).press(&solo, Action::Hint).await,
        ann.at(2).press(&solo, Action::Undo(solo.revision)).await,
        ann.press(&lost, Action::Review).await,
        ann.press(&lost, Action::Retry).await,
    ] {
        assert_eq!(refusal(outcome), Refusal::HelpWithheld(Box::new(duel.clone())));
    }
    assert_eq!(refusal(ann.at(3).press(&duel, Action::Hint).await), refusal!(refused_no_help_here));
    assert_eq!(world.stored(&solo).await, Some(solo));

    game(ann.at(3).ask("resign").await);
    assert!(matches!(ann.at(2).ask("hint").await, Ok(Reply::Hint(_))));
}

#[tokio::test]
async fn a_duel_leaves_help_on_any_other_rules_open() {
    let world = World::new().await;
    world.duel(3, "").await;
    for rules in ["game:31", "steps:1,2,3", "goal:reach", "twist:no-repeat", "max:4"] {
        let lost = finished(&world, 1, rules).await;
        assert!(matches!(world.by(ANN).press(&lost, Action::Review).await, Ok(Reply::Review(_))), "{rules}");
    }
}

#[tokio::test]
async fn no_daily_puzzle_bars_a_new_game_on_any_day() {
    let world = World::new().await;
    let ann = world.by(ANN);
    for _ in 0..23 {
        for difficulty in [Difficulty::Medium, Difficulty::Hard] {
            let puzzle = open(ann, difficulty).await;
            let starts =
                ["start", "start game:37", "start steps:2,5,7", "table twist:no-repeat"].map(world::command);
            for request in starts.into_iter().chain([start(&puzzle.setup.unwrap())]) {
                assert!(game(ann.at(2).send(request).await).is_live());
                ann.at(2).ask("resign").await.unwrap();
            }
        }
        world.jump(DAY);
    }
}

#[tokio::test]
async fn a_daily_puzzle_refuses_help_during_a_try_and_not_between_tries() {
    let world = World::new().await;
    let ann = world.by(ANN);
    let lost = lose(ann, Difficulty::Easy).await;
    assert!(matches!(ann.press(&lost, Action::Review).await, Ok(Reply::Review(_))));

    let live = open(ann, Difficulty::Easy).await;
    let explain = Request::Explain(RuleOptions::of(&live.setup.unwrap()));
    assert_eq!(refusal(ann.at(2).send(explain.clone()).await), Refusal::HelpWithheld(Box::new(live)));
    assert!(world.by(BOB).send(explain).await.is_ok());
}

#[tokio::test]
async fn only_a_game_of_a_match_bars_the_computer_from_playing_its_rules() {
    let world = World::new().await;
    let ann = world.by(ANN).at(2);
    let live = world.begin_match(1, "").await;
    let copy = start(&live.setup.unwrap());
    assert_eq!(refusal(ann.send(copy.clone()).await), Refusal::HelpWithheld(Box::new(live.clone())));
    game(ann.at(3).ask("start steps:1,3,4").await);

    assert!(world.play_out(live).await.is_between_games());
    game(ann.send(copy).await);
}

#[tokio::test]
async fn a_match_bars_opening_a_table_on_its_rules_but_not_the_next_round_at_one() {
    let world = World::new().await;
    let (ann, host) = (world.by(ANN).at(2), world.by(CAT).at(2));
    let live = world.begin_match(1, "").await;
    let open = Request::Table { options: RuleOptions::of(&live.setup.unwrap()), clock: None };
    assert_eq!(refusal(ann.send(open.clone()).await), Refusal::HelpWithheld(Box::new(live.clone())));

    let table = game(host.send(open.clone()).await);
    game(ann.press(&table, Action::Answer(Answer::Join)).await);
    let mut round = game(host.press(&table, Action::Answer(Answer::Leave)).await);
    while round.id == table.id {
        let step = round.position().unwrap().largest_safe();
        round = game(ann.press(&round, Action::Move(round.revision, step)).await);
    }
    assert!(round.has_computer() && round.occupies(ANN));

    // Changing the table's rules is judged by who asks for it, and not by who sits there.
    let bobs = world.by(BOB).at(2).moderating().send(open.clone()).await;
    assert_eq!(refusal(bobs), Refusal::HelpWithheld(Box::new(live)));
    assert!(game(host.moderating().send(open).await).occupies(ANN));
}
