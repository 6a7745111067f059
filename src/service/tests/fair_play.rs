//! Help is refused where it would give a contest away, and only there.

use super::*;

/// Ann starts a game against Hard in this channel, and resigns it.
async fn finished(world: &World, channel: u64, rules: &str) -> Game {
    game(world.by(ANN).at(channel).ask(&format!("start {rules} difficulty:hard")).await);
    game(world.by(ANN).at(channel).ask("resign").await)
}

#[tokio::test]
async fn a_duel_refuses_every_kind_of_help_with_its_steps_however_they_are_written() {
    for rules in ["game:31", "steps:1,2,3", "steps:3,6,9 final:60", "steps:1,2,3,99"] {
        let world = World::new().await;
        let lost = finished(&world, 1, rules).await;
        let duel = world.duel(3, "").await;
        // Anyone can solve a range, so the computer still plays one.
        let solo = game(world.by(ANN).at(2).ask(&format!("start {rules}")).await);

        let ann = world.by(ANN);
        for outcome in [
            ann.ask("explain").await,
            ann.at(4).ask(&format!("explain {rules}")).await,
            ann.at(2).ask("hint").await,
            ann.at(2).press(&solo, Action::Hint).await,
            ann.press(&lost, Action::Review).await,
            ann.press(&lost, Action::Retry).await,
        ] {
            assert_eq!(refusal(outcome), Refusal::HelpWithheld(Box::new(duel.clone())), "{rules}");
        }
        assert_eq!(refusal(ann.at(3).press(&duel, Action::Hint).await), Refusal::NoHelpHere);
        assert_eq!(refusal(ann.at(3).press(&duel, Action::Review).await), Refusal::NotOver);
        assert_eq!(world.stored(&solo).await, Some(solo));
    }
}

#[tokio::test]
async fn a_duel_leaves_help_with_other_steps_open() {
    let world = World::new().await;
    let lost = finished(&world, 1, "steps:1,3,4").await;
    world.duel(3, "").await;
    let ann = world.by(ANN);
    assert!(matches!(ann.press(&lost, Action::Review).await, Ok(Reply::Review(_))));
    assert!(matches!(ann.ask("explain game:hundred").await, Ok(Reply::Explanation { .. })));
    game(ann.ask("ladder").await);
    assert!(matches!(ann.ask("hint").await, Ok(Reply::Hint(_))));
}

#[tokio::test]
async fn during_a_contest_with_a_list_the_computer_plays_no_list_that_the_member_chose() {
    for contest in ["duel", "daily"] {
        let world = World::new().await;
        let ann = world.by(ANN);
        let earlier = finished(&world, 1, "steps:2,5,7,11 final:90").await;
        let Ok(Reply::Card(card)) = ann.ask("puzzle steps:2,5,7,11 final:90").await else {
            panic!("no card")
        };
        let live = match contest {
            "duel" => world.duel(3, "steps:8,12,15 final:194").await,
            _ => game(ann.at(3).ask("daily").await),
        };
        for outcome in [
            ann.ask("start steps:8,12,15,16 base:40 final:194 difficulty:hard first:opponent").await,
            ann.ask("explain steps:1,3,4").await,
            ann.ask("table steps:8,12,15 final:194").await,
            ann.press(&earlier, Action::Rematch).await,
            ann.press(&earlier, Action::Review).await,
            ann.send(Request::Press(Press::Card(card.id, CardAction::Play))).await,
        ] {
            assert_eq!(refusal(outcome), Refusal::HelpWithheld(Box::new(live.clone())), "{contest}");
        }
        for (channel, open) in (4..).zip(["start difficulty:hard", "start game:random", "ladder"]) {
            game(ann.at(channel).ask(open).await);
        }
        assert!(matches!(ann.at(6).ask("hint").await, Ok(Reply::Hint(_))));

        game(ann.at(3).ask("resign").await);
        game(ann.press(&earlier, Action::Rematch).await);
    }
}

#[tokio::test]
async fn a_list_cannot_be_practised_as_the_range_that_it_hides() {
    let world = World::new().await;
    let duel = world.duel(3, "steps:3,6,9 final:60").await;
    let outcome = world.by(ANN).ask("start min:1 max:3 difficulty:hard").await;
    assert_eq!(refusal(outcome), Refusal::HelpWithheld(Box::new(duel)));
}

#[tokio::test]
async fn a_level_is_not_passed_by_copying_hard() {
    let cases = [
        ("game:race-to-20 difficulty:hard", None),
        ("steps:5,10,999 final:90 difficulty:hard", None),
        ("game:race-to-20 difficulty:medium", Some(Level::FIRST)),
        ("game:21 difficulty:hard", Some(Level::FIRST)),
    ];
    for ((rules, passed), opened_first) in cases.into_iter().flat_map(|case| [(case, false), (case, true)]) {
        let world = World::new().await;
        let (ann, start) = (world.by(ANN), format!("start {rules}"));
        let earlier = if opened_first { Some(game(ann.at(2).ask(&start).await)) } else { None };
        let mut attempt = game(ann.ask("ladder").await);
        match earlier {
            Some(other) => game(ann.at(2).press(&other, Action::GoSecond(other.revision)).await),
            None => game(ann.at(2).ask(&start).await),
        };
        if attempt.chose_losing_start(attempt.total().unwrap()) {
            attempt = game(ann.press(&attempt, Action::GoSecond(attempt.revision)).await);
        }
        assert_eq!(world.play_out(attempt).await.won_by(), Some(Player::Member(ANN)));
        assert_eq!(ann.stats().await.level, passed, "{rules}");
    }
}

#[tokio::test]
async fn an_explanation_with_a_step_that_cannot_be_played_still_counts_as_help_on_a_card() {
    let world = World::new().await;
    let Ok(Reply::Card(card)) = world.by(ANN).ask("puzzle game:got-it").await else { panic!("no card") };
    world.by(BOB).at(2).ask("explain steps:1,2,3,4,99 final:23 goal:reach").await.unwrap();
    let attempt = game(world.by(BOB).send(Request::Press(Press::Card(card.id, CardAction::Play))).await);
    assert!(matches!(attempt.mode, Mode::Solo { assisted: true, .. }));
}

#[tokio::test]
async fn during_a_contest_with_a_twist_no_chosen_list_or_twist_is_played_or_explained() {
    let world = World::new().await;
    let duel = world.duel(3, "game:37").await;
    let ann = world.by(ANN);
    for rules in ["game:37", "game:fibonacci", "max:5 final:38 twist:no-repeat", "steps:1,3,4"] {
        for command in ["start", "explain"] {
            let refused = refusal(ann.ask(&format!("{command} {rules}")).await);
            assert_eq!(refused, Refusal::HelpWithheld(Box::new(duel.clone())), "{command} {rules}");
        }
    }
    game(ann.ask("start game:random twist:double").await);
    game(ann.ask("ladder level:24").await);
    assert!(matches!(ann.ask("hint").await, Ok(Reply::Hint(_))));
}

#[tokio::test]
async fn a_twist_level_is_not_passed_by_copying_hard() {
    let world = World::new().await;
    let attempt = game(world.by(ANN).ask("ladder level:21").await);
    let options = RuleOptions::of(&attempt.setup.unwrap());
    let copy = Request::Start {
        options,
        difficulty: Some(crate::engine::Difficulty::Hard),
        first: None,
        private: true,
    };
    game(world.by(ANN).at(2).send(copy).await);
    assert!(matches!(world.stored(&attempt).await.unwrap().mode, Mode::Solo { assisted: true, .. }));
}
