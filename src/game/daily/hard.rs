//! The hard daily puzzle.
//!
//! The step lists that make good puzzles are used in a fixed order, one a day. There are more than 365 of
//! them, so none comes back within a year.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::puzzles::{pick, scramble};
use crate::engine::{Goal, Rules, Steps, Total};
use crate::game::{Day, Prospects, Setup, has_gaps, way_for};

const LARGEST_STEP: i64 = 12;
const TURNS: RangeInclusive<i64> = 6..=12;
/// The highest allowed chance of winning by random safe moves.
const LUCK: f64 = 0.018;

/// A step list, and each distance to the last safe number at which it makes a puzzle.
struct HardFamily {
    steps: Steps,
    ways: Vec<i64>,
}

static FAMILIES: LazyLock<Vec<HardFamily>> = LazyLock::new(|| {
    let mut subsets: Vec<u64> =
        (0..1 << LARGEST_STEP).filter(|set: &u64| matches!(set.count_ones(), 3 | 4)).collect();
    subsets.sort_by_key(|&set| scramble(set));
    let lists =
        subsets.iter().map(|set| Steps::list((1..=LARGEST_STEP).filter(|size| set >> (size - 1) & 1 == 1)));
    lists.flatten().filter(has_gaps).filter_map(HardFamily::of).collect()
});

/// The puzzle for `day`. A test checks that every day of ten years has one.
pub fn for_day(day: Day) -> Option<Setup> {
    let number = day.0.unsigned_abs();
    let family = pick(&FAMILIES, number)?;
    let chance = scramble(number);
    let way = *pick(&family.ways, chance >> 1)?;
    let (goal, final_number) = if chance & 1 == 0 { (Goal::Reach, way) } else { (Goal::Avoid, way + 1) };
    let rules = Rules::new(family.steps, Total::new(0), Total::new(final_number), goal).ok()?;
    Some(Setup::without_preset(rules))
}

impl HardFamily {
    fn of(steps: Steps) -> Option<Self> {
        let fair = way_for(*TURNS.start(), &steps) + 1..=way_for(*TURNS.end(), &steps);
        // In a lost position, Hard takes the smallest step of a list.
        let by_room = Prospects::by_room(steps, *fair.end(), |_, _| steps.min())?;
        let is_puzzle = |(way, prospects): &(i64, Prospects)| {
            fair.contains(way) && prospects.mover_wins && prospects.luck < LUCK && prospects.wins_in(&TURNS)
        };
        let ways: Vec<_> = (0..).zip(by_room).filter(is_puzzle).map(|(way, _)| way).collect();
        (!ways.is_empty()).then_some(Self { steps, ways })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::engine::Solver;
    use crate::testing::outlook::Outlook;
    use crate::testing::outlook::Search;
    use std::collections::HashMap;

    #[test]
    fn ten_years_of_puzzles_meet_every_condition_and_none_returns_within_a_year() {
        let mut last_seen = HashMap::new();
        for day in 20_800..20_800 + 3_653 {
            let rules = for_day(Day(day)).unwrap().rules;
            let (solver, steps) = (Solver::new(rules), rules.steps());
            let Outlook { luck, turns: lengths } = Search::new(rules).player_to_move(Position::start(rules));

            assert!(steps.is_list() && !solver.is_key(rules.base()), "{rules:?}");
            assert!(0.0 < luck && luck < 0.02, "{rules:?}: {luck}");
            assert!(lengths.iter().all(|turns| (6..=12).contains(turns)), "{rules:?}: {lengths:?}");
            assert!((way_for(6, steps)..=way_for(12, steps)).contains(&rules.way()), "{rules:?}");
            assert!(last_seen.insert(*steps, day).is_none_or(|seen| day - seen > 365), "{rules:?}");
        }
    }

    /// Players on different releases must get the same puzzle, so never update the expected values.
    #[test]
    fn pinned_dates_keep_their_puzzles() {
        let describe = |day| {
            let rules = for_day(Day(day)).unwrap().rules;
            let steps: Vec<_> = rules.steps().iter().map(crate::engine::Step::get).collect();
            format!("{} {steps:?} {:?} {}", Day(day), rules.goal(), rules.final_number())
        };
        let pinned = [
            "2026-12-25 [5, 6, 9, 10] Avoid 127",
            "2027-01-01 [6, 8, 11, 12] Reach 179",
            "2028-02-29 [2, 3, 5, 12] Reach 76",
            "2035-09-17 [4, 5, 11] Avoid 108",
        ];
        assert_eq!([20_812, 20_819, 21_243, 24_000].map(describe), pinned);
    }
}
