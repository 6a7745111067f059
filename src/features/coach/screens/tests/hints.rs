use std::collections::BTreeSet;

use super::*;
use crate::game::GameId;

const GRADES: [Grade; 2] = [Grade::Aim, Grade::Move];

fn hint(view: View, setup: &Setup, total: i64, grade: Grade) -> Screen {
    let position = Position::at(setup.rules, Total::new(total)).unwrap();
    view.hint(&Hint {
        grade,
        position,
        notation: setup.notation(),
        against: crate::engine::Difficulty::Medium,
        may_go_second: false,
        level: None,
        game: GameId(1),
    })
}

fn positions(setup: Setup) -> impl Iterator<Item = i64> {
    (setup.rules.base().get()..).take_while(move |&total| is_open(&setup, total))
}

fn is_open(setup: &Setup, total: i64) -> bool {
    Position::at(setup.rules, Total::new(total)).is_some()
}

/// The total after typing what More says to play.
fn follow(setup: &Setup, total: i64) -> i64 {
    let text = hint(DISCORD, setup, total, Grade::Move).to_markdown();
    let position = Position::at(setup.rules, Total::new(total)).unwrap();
    let step = setup.notation().read(between(&text, "Play **", "**").unwrap(), &position);
    total + step.unwrap().get()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_hint_names_a_key_number_beyond_the_move_unless_no_move_wins(setup in small_setups()) {
        let (truth, most) = (Truth::of(&setup), setup.rules.steps().max().get());
        for total in positions(setup) {
            let text = hint(DISCORD, &setup, total, Grade::Aim).to_markdown();
            prop_assert_eq!(text.starts_with("💡 No move from"), truth.saying_wins(total), "{}", text);
            let Some(key) = between(&text, "💡 Aim for **", "**").map(|key| numbers(key)[0]) else {
                prop_assert!(truth.saying_wins(total), "{}", text);
                continue;
            };
            prop_assert!(truth.saying_wins(key), "{}", text);
            prop_assert!(key > total + most || key == setup.rules.last_safe().get(), "{}", text);
        }
    }

    #[test]
    fn following_more_wins_against_every_defence(setup in small_setups()) {
        let truth = Truth::of(&setup);
        let mut faced: BTreeSet<_> = positions(setup).filter(|&total| !truth.saying_wins(total)).collect();
        while let Some(total) = faced.pop_first() {
            prop_assert!(is_open(&setup, total), "cornered at {}", total);
            let said = follow(&setup, total);
            prop_assert!(truth.saying_wins(said), "{} from {}", said, total);
            let replies = truth.steps.iter().map(|step| said + step);
            faced.extend(replies.filter(|&reply| reply <= setup.rules.last_safe().get()));
        }
    }

}

#[test]
fn the_widest_hints_fit() {
    for (setup, grade) in extremes().into_iter().flat_map(|setup| GRADES.map(|grade| (setup, grade))) {
        for view in [DISCORD, TERMINAL] {
            assert_fits(view, &hint(view, &setup, setup.rules.base().get(), grade));
        }
    }
}

#[test]
fn typical_hints() {
    let cases =
        [(worked_example(), 10), (hundred(), 12), (hundred(), 89), (list(&[2, 5, 7], 0, 40, Goal::Reach), 4)];
    let hints =
        cases.map(|(setup, total)| GRADES.map(|grade| hint(DISCORD, &setup, total, grade).to_markdown()));
    insta::assert_snapshot!(hints.concat().join("\n\n"));
}
