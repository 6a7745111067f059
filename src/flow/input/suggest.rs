//! The legal moves that begin with what a player has typed so far.

use std::ops::RangeInclusive;

use super::typed_move::to_ascii;
use crate::engine::{Position, Step};
use crate::flow::Notation;

const MOST: usize = 25;

/// A legal move to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// What to type for it.
    pub number: i64,
    pub step: Step,
    pub position: Position,
}

/// All the matching moves if there are at most 25, or else the lowest and the highest of them.
pub fn suggest(position: Position, notation: Notation, typed: &str) -> Vec<Suggestion> {
    let typed = to_ascii(typed).replace([' ', ','], "");
    let (prefix, origin) = match (typed.strip_prefix('+'), notation) {
        (Some(size), _) => (size, 0),
        (None, Notation::Step) => (typed.as_str(), 0),
        (None, Notation::Total) => (typed.as_str(), position.total().get()),
    };
    let steps = *position.rules().steps();
    let (low, high) = (origin + steps.min().get(), origin + steps.max().get());
    let matches = starting_with(prefix)
        .into_iter()
        .flat_map(|run| low.max(*run.start())..=high.min(*run.end()))
        .filter_map(|number| Step::new(number - origin))
        .filter(|&step| steps.contains(step));

    let mut chosen: Vec<_> = matches.clone().take(MOST / 2 + 1).chain(matches.rev().take(MOST / 2)).collect();
    chosen.sort_unstable();
    chosen.dedup();
    let offer = |step| Suggestion { number: notation.number(position.total(), step), step, position };
    chosen.into_iter().map(offer).collect()
}

/// The integers whose decimal spelling begins with `prefix`, as ascending runs.
fn starting_with(prefix: &str) -> Vec<RangeInclusive<i64>> {
    let (negative, digits) = prefix.strip_prefix('-').map_or((false, prefix), |digits| (true, digits));
    let runs = match digits.parse::<i64>() {
        _ if digits.is_empty() => vec![if negative { 1 } else { i64::MIN }..=i64::MAX],
        Ok(0) if !negative => vec![0..=0],
        Ok(lead @ 1..) => (0..18)
            .map(|more| 10_i64.pow(more))
            .map_while(|scale| lead.checked_mul(scale).map(|first| first..=first.saturating_add(scale - 1)))
            .collect(),
        _ => Vec::new(),
    };
    if negative { runs.into_iter().rev().map(|run| -run.end()..=-run.start()).collect() } else { runs }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::LIMIT;
    use crate::testing::{seeded, setup};

    fn numbers(min: i64, max: i64, base: i64, notation: Notation, typed: &str) -> Vec<i64> {
        let position = Position::start(setup(min, max, base, LIMIT).rules);
        suggest(position, notation, typed).iter().map(|suggestion| suggestion.number).collect()
    }

    #[test]
    fn a_plus_sign_matches_steps_and_offers_totals() {
        assert_eq!(numbers(1, 12, 50, Notation::Total, "+1"), [51, 60, 61, 62]);
        assert_eq!(numbers(1, 12, 50, Notation::Step, "1"), [1, 10, 11, 12]);
    }

    #[test]
    fn the_widest_range_offers_both_ends() {
        let offered = numbers(1, LIMIT, -LIMIT, Notation::Total, "");
        assert_eq!((offered.len(), offered[0], offered[24]), (25, 1 - LIMIT, 0));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn offers_are_the_legal_moves_that_match(
            min in 1..50i64, more in 0..400i64, base in -300..100i64, typed in "-?([1-9][0-9]?)?|0|[a-z]|9{17,21}",
        ) {
            let legal = base + min..=base + min + more;
            let matching: Vec<_> = legal.filter(|number| number.to_string().starts_with(&typed)).collect();
            let offered = numbers(min, min + more, base, Notation::Total, &typed);

            prop_assert_eq!(offered.len(), matching.len().min(25));
            prop_assert_eq!((offered.first(), offered.last()), (matching.first(), matching.last()));
            prop_assert!(offered.iter().all(|number| matching.contains(number)));
        }
    }
}
