use ngame::engine::{
    Finish, Goal, IllegalStep, LIMIT, Played, Position, Rules, RulesError, Step, Steps, StepsError, Total,
};
use proptest::prelude::*;

use crate::brute::{range, seeded};

/// Says each total in turn, and returns what the last one led to.
fn count(rules: Rules, totals: &[i64]) -> Result<Played, IllegalStep> {
    totals.iter().try_fold(Played::On(Position::start(rules)), |played, &total| {
        let Played::On(position) = played else { panic!("over before {total}") };
        position.play(Step::new(total - position.total().get()).unwrap())
    })
}

#[test]
fn whoever_says_29_wins_the_worked_example() {
    for final_number in [30, 31, 32] {
        let rules = range(3, 5, 10, final_number, Goal::Avoid);
        assert_eq!(count(rules, &[14, 19, 22, 26, 29]), Ok(Played::Over(Finish::Cornered)));
    }
    for last in [30, 31] {
        let rules = range(3, 5, 10, 30, Goal::Avoid);
        assert_eq!(count(rules, &[14, 19, 22, 26, last]), Ok(Played::Over(Finish::Overshot)));
    }
}

#[test]
fn under_reach_only_the_final_number_itself_is_a_landing() {
    let rules = range(3, 5, 0, 8, Goal::Reach);
    assert_eq!(count(rules, &[4, 8]), Ok(Played::Over(Finish::Landed)));
    assert_eq!(count(rules, &[4, 9]), Ok(Played::Over(Finish::Overshot)));
    assert_eq!(count(rules, &[4, 7]), Ok(Played::Over(Finish::Cornered)));
    assert_eq!(count(rules, &[2]), Err(IllegalStep(Step::new(2).unwrap())));
}

#[test]
fn rules_are_taken_at_each_limit_and_refused_one_past() {
    let new = |steps, base, end| Rules::new(steps, Total::new(base), Total::new(end), Goal::Avoid).map(drop);
    let (three, list) = (Steps::range(3, 3).unwrap(), Steps::list([1, 4]).unwrap());

    assert_eq!(new(three, -LIMIT, LIMIT), Ok(()));
    assert_eq!(new(three, -LIMIT - 1, 0), Err(RulesError::OutOfRange(Total::new(-LIMIT - 1))));
    assert_eq!(new(three, 0, LIMIT + 1), Err(RulesError::OutOfRange(Total::new(LIMIT + 1))));
    assert_eq!(new(three, i64::MIN, i64::MAX), Err(RulesError::OutOfRange(Total::new(i64::MIN))));
    assert_eq!(new(three, 0, 4), Ok(()));
    assert!(matches!(new(three, 0, 3), Err(RulesError::NoSafeMove { .. })));
    assert!(matches!(new(three, 5, 5), Err(RulesError::Backwards { .. })));
    assert_eq!(new(list, 0, 10_000), Ok(()));
    assert_eq!(new(list, -1, 10_000), Err(RulesError::TooLong(10_001)));
}

#[test]
fn steps_are_taken_at_each_limit_and_refused_one_past() {
    assert_eq!(Steps::range(1, LIMIT).unwrap().count(), LIMIT);
    assert_eq!(Steps::range(0, 3), Err(StepsError::OutOfRange(0)));
    assert_eq!(Steps::range(1, LIMIT + 1), Err(StepsError::OutOfRange(LIMIT + 1)));
    assert!(matches!(Steps::range(4, 3), Err(StepsError::Reversed { .. })));
    assert_eq!(Steps::list(986..=1_000).unwrap().count(), 15);
    assert_eq!(Steps::list(1..=16), Err(StepsError::TooMany(16)));
    assert_eq!(Steps::list([1_001]), Err(StepsError::BadItem("1001".into())));
}

#[test]
fn a_list_reads_as_people_write_it() {
    for text in ["1,3,4", "1 3 4", "4; 3; 1", "{1, 3, 4}", " [1,3,3,4,] "] {
        assert_eq!(text.parse(), Steps::list([1, 3, 4]), "{text}");
    }
    assert_eq!("{ }".parse::<Steps>(), Err(StepsError::Empty));
    for item in ["x", "0", "-2", "1.5", "1-3"] {
        assert_eq!(format!("1, {item}").parse::<Steps>(), Err(StepsError::BadItem(item.into())));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_a_usable_list_or_an_error(text in r"\PC{0,30}|[0-9 ,;{}-]{0,60}") {
        if let Ok(steps) = text.parse::<Steps>() {
            prop_assert!((1..=15).contains(&steps.count()) && steps.max().get() <= 1_000);
            prop_assert!(steps.iter().all(|step| steps.contains(step)));
        }
    }
}
