//! The easy and medium puzzles against an exhaustive search.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::puzzles::{EASY, Family, MEDIUM, for_day, next_try, scramble};
use crate::engine::{Computer, Goal, Position, Rules, Situation, Solver, Step, Total};
use crate::game::Day;
use crate::testing::dice;
use crate::testing::outlook::{Outlook, Search};

const TEN_YEARS: Range<i64> = 20_800..20_800 + 3_653;

/// Whether the rules are won by going second, and the outlook after the right choice of start.
fn search(rules: Rules) -> (bool, Outlook) {
    let start = Position::start(rules);
    let (first, second) = (Search::new(rules).player_to_move(start), Search::new(rules).hard_to_move(start));
    assert!(first.turns.is_empty() != second.turns.is_empty(), "one choice of start wins {rules:?}");
    if first.turns.is_empty() { (true, second) } else { (false, first) }
}

/// Plays against Hard from the right or the wrong side, until the game ends or `choose` finds no move.
/// Returns the totals that Hard said, and whether the player won.
fn play(rules: Rules, right_start: bool, choose: impl Fn(Position) -> Option<Step>) -> (Vec<Total>, bool) {
    let (solver, mut dice, mut said) = (Solver::new(rules), dice(), Vec::new());
    let mut next = Some(Position::start(rules));
    let mut is_players_turn = solver.is_key(rules.base()) != right_start;
    while let Some(position) = next {
        let hard = || Computer::Hard.choose(&solver, Situation::new(position, None, 0), &mut dice);
        let Some(step) = (!is_players_turn).then(hard).or_else(|| choose(position)) else { break };
        said.extend((!is_players_turn).then(|| position.total() + step));
        next = position.play(step).unwrap().position();
        is_players_turn = !is_players_turn;
    }
    (said, !is_players_turn)
}

fn check_ten_years(families: &[Family], longest: i64, most_luck: f64, has_right_steps: fn(&Rules) -> bool) {
    let (mut searched, mut last_seen, mut seconds) = (HashMap::new(), HashMap::new(), [0; 3]);
    for day in TEN_YEARS {
        let tries = for_day(families, Day(day), 3).unwrap();
        for (index, &rules) in tries.iter().enumerate() {
            let (second, Outlook { luck, turns }) = searched.entry(rules).or_insert_with(|| search(rules));
            seconds[index] += i32::from(*second);
            assert!(has_right_steps(&rules) && rules.way() <= longest, "{rules:?}");
            assert!(turns.iter().all(|turns| (3..=8).contains(turns)), "{rules:?}: {turns:?}");
            assert!(*luck <= most_luck, "{rules:?}: {luck}");
            for earlier in &tries[..index] {
                assert_eq!((earlier.steps(), earlier.twist()), (rules.steps(), rules.twist()));
                assert_ne!(earlier.way(), rules.way(), "{rules:?}");
            }
        }
        let first = (*tries[0].steps(), tries[0].twist(), tries[0].way());
        assert!(last_seen.insert(first, day).is_none_or(|seen| day - seen > 30), "{first:?}");
    }
    assert!(seconds.iter().all(|count| (1_600..2_050).contains(count)), "{seconds:?} of 3,653");
}

#[test]
fn ten_years_of_easy_puzzles_meet_every_condition() {
    check_ten_years(EASY, 30, 1.0 / 10.0, |rules| !rules.steps().is_list() && rules.twist().is_none());
}

#[test]
fn ten_years_of_medium_puzzles_meet_every_condition() {
    check_ten_years(MEDIUM, 40, 1.0 / 30.0, |rules| rules.steps().is_list() != rules.twist().is_some());
}

/// This reaches the combinations that do not happen to fall within the ten years.
#[test]
fn any_two_tries_have_a_third() {
    for family in EASY.iter().chain(MEDIUM) {
        for &way in family.first.iter().chain(family.second) {
            let first = family.rules(0, way, Goal::Reach).unwrap();
            let seconds: HashSet<_> =
                (0..8).map(|seed| next_try(family, &[first], scramble(seed)).unwrap()).collect();
            for second in seconds {
                assert!(
                    next_try(family, &[first, second], 0).is_some(),
                    "{} {}",
                    describe(first),
                    describe(second)
                );
            }
        }
    }
}

#[test]
fn saying_what_hard_said_in_an_earlier_try_does_not_win() {
    let days = |families| TEN_YEARS.map(move |day| for_day(families, Day(day), 3).unwrap());
    let pairs =
        |tries: Vec<Rules>| [(0, 1), (0, 2), (1, 2)].map(|(earlier, later)| (tries[earlier], tries[later]));
    let pairs: HashSet<_> = days(EASY).chain(days(MEDIUM)).flat_map(pairs).collect();
    let copying_wins = |&(earlier, later): &(Rules, Rules)| {
        let (said, _) = play(earlier, false, |position| position.safe_steps().next());
        // The copier is given the right start, and takes a win that is one move away.
        let copy = |position: Position| {
            let ends_game = |step| position.play(step).unwrap().position().is_none();
            position.safe_steps().rfind(|&step| ends_game(step) || said.contains(&(position.total() + step)))
        };
        play(later, true, copy).1
    };
    let copied: Vec<_> =
        pairs.into_iter().filter(copying_wins).map(|pair| <[_; 2]>::from(pair).map(describe)).collect();
    assert!(copied.is_empty(), "{} {copied:?}", copied.len());
}

fn describe(rules: Rules) -> String {
    let steps: Vec<_> = rules.steps().iter().map(Step::get).collect();
    format!("{steps:?} {:?} {:?} {}-{}", rules.twist(), rules.goal(), rules.base(), rules.final_number())
}

/// Players on different releases must get the same puzzles, so never update the expected values.
#[test]
fn pinned_dates_keep_their_puzzles() {
    let mut found = Vec::new();
    for day in [20_812, 20_819, 21_243, 24_000].map(Day) {
        for tries in [EASY, MEDIUM].map(|families| for_day(families, day, 3).unwrap()) {
            let later = tries[1..].iter().map(|rules| format!("{}-{}", rules.base(), rules.final_number()));
            found.push(format!("{day} {} {}", describe(tries[0]), later.collect::<Vec<_>>().join(" ")));
        }
    }
    let pinned = [
        "2026-12-25 [1, 2, 3] None Avoid 0-17 1-26 2-23",
        "2026-12-25 [1, 2, 3, 4] Some(NoRepeat) Avoid 0-31 1-37 2-43",
        "2027-01-01 [2, 3, 4, 5, 6] None Reach 0-24 1-26 0-28",
        "2027-01-01 [1, 2, 3, 4] Some(Double) Reach 0-15 1-21 0-19",
        "2028-02-29 [1, 2, 3, 4] None Reach 0-29 0-11 0-22",
        "2028-02-29 [2, 5, 7] None Reach 0-40 0-25 0-33",
        "2035-09-17 [3, 4, 5, 6] None Avoid 0-29 2-32 0-26",
        "2035-09-17 [2, 3, 7] None Avoid 0-40 0-22 3-38",
    ];
    assert_eq!(found, pinned);

    // The pinned dates meet only eight of the families, so a digest of 1,000 days covers the rest.
    let days = |families| TEN_YEARS.take(1_000).flat_map(move |day| for_day(families, Day(day), 3).unwrap());
    let text: String = days(EASY).chain(days(MEDIUM)).map(describe).collect();
    assert_eq!(
        text.bytes().fold(0, |digest, byte| scramble(digest ^ u64::from(byte))),
        15_684_164_956_637_849_237
    );
}
