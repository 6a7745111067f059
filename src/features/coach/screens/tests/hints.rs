use std::collections::BTreeSet;

use super::*;

const GRADES: [Grade; 3] = [Grade::Verdict, Grade::Landmark, Grade::Answer];

fn hint(view: View, setup: &Setup, total: i64, grade: Grade) -> Screen {
    let position = Position::at(setup.rules, Total::new(total)).unwrap();
    view.hint(&Hint {
        grade,
        position,
        notation: setup.notation(),
        against: crate::engine::Difficulty::Medium,
        may_go_second: false,
    })
}

fn positions(setup: Setup) -> impl Iterator<Item = i64> {
    (setup.rules.base().get()..).take_while(move |&total| is_open(&setup, total))
}

fn is_open(setup: &Setup, total: i64) -> bool {
    Position::at(setup.rules, Total::new(total)).is_some()
}

/// The total after typing what the third hint says to play.
fn follow(setup: &Setup, total: i64) -> i64 {
    let text = hint(DISCORD, setup, total, Grade::Answer).to_markdown();
    let position = Position::at(setup.rules, Total::new(total)).unwrap();
    let step = setup.notation().read(between(&text, "Play **", "**").unwrap(), &position);
    total + step.unwrap().get()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_first_hint_says_who_is_winning(setup in small_setups()) {
        let truth = Truth::of(&setup);
        for total in positions(setup) {
            let text = hint(DISCORD, &setup, total, Grade::Verdict).to_markdown();
            prop_assert_eq!(text.contains("You can win"), !truth.saying_wins(total), "{}", text);
        }
    }

    #[test]
    fn the_second_hint_names_a_key_number_beyond_the_move(setup in small_setups()) {
        let (truth, most) = (Truth::of(&setup), setup.rules.steps().max().get());
        for total in positions(setup) {
            let text = hint(DISCORD, &setup, total, Grade::Landmark).to_markdown();
            let key = numbers(between(&text, "\n**", "** is a key number").unwrap())[0];
            prop_assert!(truth.saying_wins(key), "{}", text);
            prop_assert!(key > total + most || key == setup.rules.last_safe().get(), "{}", text);
        }
    }

    #[test]
    fn following_the_third_hint_wins_against_every_defence(setup in small_setups()) {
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

    #[test]
    fn a_hint_gives_up_hope_only_when_the_computer_cannot_slip(setup in small_setups()) {
        let truth = Truth::of(&setup);
        let can_slip = |total: i64| {
            let safe = || truth.steps.iter().map(|step| total + step).filter(|&to| to <= setup.rules.last_safe().get());
            !truth.saying_wins(total)
                && safe().all(|to| is_open(&setup, to))
                && safe().any(|to| !truth.saying_wins(to))
        };
        let hopeless = |&total: &i64| hint(DISCORD, &setup, total, Grade::Verdict).to_markdown().contains("can't go wrong");
        if let Some(total) = positions(setup).find(hopeless) {
            let after = |totals: BTreeSet<i64>| -> BTreeSet<i64> {
                let next = totals.into_iter().flat_map(|from| truth.steps.iter().map(move |step| from + step));
                next.filter(|&to| is_open(&setup, to)).collect()
            };
            let mut computers = after([total].into());
            while !computers.is_empty() {
                prop_assert!(!computers.iter().copied().any(can_slip));
                computers.retain(|&from| truth.winning_moves(from).iter().all(|&to| is_open(&setup, to)));
                computers = after(after(computers));
            }
        }
    }
}

#[test]
fn with_only_odd_steps_the_computer_cannot_slip_however_far_the_end_is() {
    let is_hopeless = |steps| {
        let setup = with(Steps::list(steps).unwrap(), 0, 28, Goal::Reach).unwrap();
        hint(DISCORD, &setup, 0, Grade::Verdict).to_markdown().contains("can't go wrong")
    };
    assert_eq!([[1, 3, 5], [1, 3, 4]].map(is_hopeless), [true, false]);
}

#[test]
fn in_a_lost_position_each_hint_opens_with_something_new() {
    let opening = |grade| {
        let text = hint(DISCORD, &hundred(), 12, grade).to_markdown();
        text.lines().nth(1).unwrap().split('.').next().unwrap().to_owned()
    };
    assert_eq!(BTreeSet::from(GRADES.map(opening)).len(), 3);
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
