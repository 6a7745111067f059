//! The coach under a twist, where it must judge positions and never speak of key numbers.

use super::*;
use crate::engine::{Difficulty, Solver};
use crate::game::{GameId, Notation, RuleOptions};

fn preset(game: Preset) -> Setup {
    RuleOptions { game: Some(game), ..RuleOptions::default() }.resolve(&mut dice()).unwrap()
}

fn twisted_setups() -> impl Strategy<Value = Setup> {
    let ranges = (1..4i64, 1..5i64).prop_map(|(min, more)| Steps::range(min, min + more).unwrap());
    let lists = prop::collection::vec(1..9i64, 2..5).prop_map(|items| Steps::list(items).unwrap());
    let goal = prop_oneof![Just(Goal::Avoid), Just(Goal::Reach)];
    let twist = prop_oneof![Just(Twist::NoRepeat), Just(Twist::Double), Just(Twist::Cards)];
    (prop_oneof![ranges, lists], -20..20i64, 1..35i64, goal, twist).prop_filter_map(
        "no game",
        |(steps, base, span, goal, twist)| {
            let plain = with(steps, base, base + span, goal)?;
            Some(Setup { rules: plain.rules.with_twist(Some(twist)).ok()?, ..plain })
        },
    )
}

fn hint(position: Position, grade: Grade) -> Hint {
    Hint {
        grade,
        position,
        notation: Notation::Total,
        against: Difficulty::Easy,
        may_go_second: false,
        level: None,
        game: GameId(1),
    }
}

#[test]
fn each_preset_is_explained_by_its_winning_first_moves_and_its_idea() {
    let explain = |game| DISCORD.explanation(&preset(game), Total::new(0), false).to_markdown();
    let expected = [
        (Preset::ThirtySeven, ["going to **4**", "37 · 30 · 24 · 17 · 11 · 4"]),
        (Preset::CardsThirtyOne, ["going to **1, 2 or 5**", "Count the cards"]),
        (Preset::Fibonacci, ["going to **3**", "**16 = 13 + 3**"]),
    ];
    for (game, phrases) in expected {
        let text = explain(game);
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    }
}

#[test]
fn a_hint_judges_the_position_and_not_the_total() {
    let rules = twisted(range(1, 15, 0, 16, Goal::Reach), Twist::Double).rules;
    let limited = Position::start(rules).play(Step::new(3).unwrap()).unwrap().position().unwrap();
    let said = |position| DISCORD.hint(&hint(position, Grade::Aim)).to_markdown();
    assert!(said(limited).contains("No move from 3 wins"));
    assert!(said(Position::at(rules, limited.total()).unwrap()).contains("💡 Split the distance to 16"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_coach_names_only_winning_moves_and_no_key_number(
        setup in twisted_setups(), picks in prop::collection::vec(any::<i64>(), 0..20),
    ) {
        let (solver, reviewed) = (Solver::new(setup.rules), arbitrary_duel(setup, picks));
        let wins = |position: &Position, total| {
            Step::new(total - position.total().get()).is_some_and(|step| solver.wins_with(position, step))
        };
        let positions: Vec<_> = reviewed.moves.iter().map(|played| played.position(setup.rules).unwrap()).collect();

        let mut screens = vec![DISCORD.review(&reviewed)];
        let review = screens[0].to_markdown();
        if let Some(from) = between(&review, "went from ", " to") {
            let position = positions.iter().find(|position| position.total().to_string() == from).unwrap();
            let better = numbers(between(&review, "Going to **", "**").unwrap());
            prop_assert!(!better.is_empty() && better.iter().all(|&total| wins(position, total)), "{review}");
        }
        for position in positions {
            let hints = [Grade::Aim, Grade::Move].map(|grade| DISCORD.hint(&hint(position, grade)));
            let advised = between(&hints[1].to_markdown(), "Play **", "**").unwrap().parse().unwrap();
            prop_assert_eq!(wins(&position, advised), !hints[0].to_markdown().contains("No move from"));
            prop_assert_eq!(wins(&position, advised), !solver.is_lost(&position));
            screens.extend(hints);
            screens.push(DISCORD.explanation_of(&setup, position.total(), Some(position), false));
        }
        for screen in &screens {
            assert_fits(DISCORD, screen);
            let described = match &screen.attachment {
                Some(crate::view::Attachment::Picture(picture)) => picture.alt_text(),
                _ => String::new(),
            };
            let text = (screen.to_markdown() + &described).to_lowercase();
            prop_assert!(!text.contains("key number"), "{text}");
        }
    }
}
