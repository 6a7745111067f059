//! Rules, moves and clocks as they read in a sentence, in any medium.

use std::time::Duration;

use super::twist;
use crate::engine::{Goal, Hop, Position, Rules, Step, Steps, Total};
use crate::game::{Clock, Notation};
use crate::language::{Language, say};

/// A range with more steps than this is given by its ends.
const MOST_LISTED: i64 = 4;

/// `1, 3 or 4`, or `3 to 9`.
pub fn steps(language: Language, steps: &Steps) -> String {
    if is_listed(steps) {
        language.one_of(steps.iter().map(|step| language.number(step.get())))
    } else {
        say!(language, range, low = steps.min(), high = steps.max())
    }
}

/// `Start at 10. Add 3, 4 or 5. Whoever reaches or passes 30 loses.`
pub fn rules(language: Language, rules: &Rules) -> String {
    let (base, end) = (rules.base(), rules.final_number());
    let sentences = [
        (base.get() != 0).then(|| say!(language, rules_base, base)),
        Some(what_to_add(language, rules.steps())),
        rules.twist().map(|twist| twist::rule(language, twist)),
        Some(match rules.goal() {
            Goal::Avoid => say!(language, rules_avoid, end),
            Goal::Reach => say!(language, rules_reach, end),
        }),
        (rules.goal() == Goal::Reach && can_end_short(rules)).then(|| say!(language, rules_no_move)),
    ];
    let join = |first: String, second: String| say!(language, sentences, first, second);
    sentences.into_iter().flatten().reduce(join).unwrap_or_default()
}

/// `Add 1, 2 or 3.`, or `Add any number from 1 to 10.`
fn what_to_add(language: Language, allowed: &Steps) -> String {
    if is_listed(allowed) {
        say!(language, rules_steps, steps = steps(language, allowed))
    } else {
        say!(language, rules_steps_between, low = allowed.min(), high = allowed.max())
    }
}

fn is_listed(steps: &Steps) -> bool {
    steps.is_list() || steps.count() <= MOST_LISTED
}

/// Whether a player can be left short of the last safe number, with no step that fits.
fn can_end_short(rules: &Rules) -> bool {
    let (steps, smallest) = (rules.steps(), rules.steps().min().get());
    let mut distances =
        steps.iter().map(Step::get).take_while(|&size| size <= rules.way()).chain([rules.way()]);
    rules.twist().is_some_and(twist::can_forbid_smallest_step)
        || (smallest > 1 && distances.any(|distance| distance % smallest != 0))
}

/// A move as its button has it, in every language: `14`, or `+4`.
pub fn label(notation: Notation, from: Total, step: Step) -> String {
    match notation {
        Notation::Total => (from + step).to_string(),
        Notation::Step => format!("+{step}"),
    }
}

/// The numbers that a player says aloud for a move: `4, 5, 6`.
pub fn run(Hop { from, to }: Hop) -> String {
    (from.get() + 1..=to.get()).map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

/// `Say 13, 14 or 15.`, or `Add any number from 1 to 10.`
pub fn legal_moves(language: Language, position: &Position, notation: Notation) -> String {
    let (allowed, total) = (&position.legal_steps(), position.total());
    match notation {
        Notation::Step => what_to_add(language, allowed),
        Notation::Total if allowed.is_list() || allowed.count() <= 5 => {
            let totals = allowed.iter().map(|step| language.number((total + step).get()));
            say!(language, legal_totals, totals = language.one_of(totals))
        }
        Notation::Total => {
            say!(language, legal_totals_between, low = total + allowed.min(), high = total + allowed.max())
        }
    }
}

/// `30 s`, `1 min 30 s`, `2 days`.
pub fn clock(language: Language, clock: Clock) -> String {
    span(language, clock.duration())
}

/// A length of time, written as a [`clock`] is.
pub fn span(language: Language, span: Duration) -> String {
    let all = u32::try_from(span.as_secs()).unwrap_or(u32::MAX);
    let (days, hours, minutes, seconds) = (all / 86_400, all / 3_600 % 24, all / 60 % 60, all % 60);
    let parts = [
        (days > 0).then(|| say!(language, days, days)),
        (hours > 0).then(|| say!(language, hours, hours)),
        (minutes > 0).then(|| say!(language, minutes, minutes)),
        (seconds > 0).then(|| say!(language, seconds, seconds)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_rules_mention_winning_short_of_the_final_number_whenever_a_game_can_end_there() {
        let lists = ["1,3,4", "3,6,9", "2,3", "4", "2,4,6", "3,4,5", "5,99"]
            .map(|list| list.parse::<Steps>().unwrap());
        for (steps, end) in lists.into_iter().flat_map(|steps| (20..50).map(move |end| (steps, end))) {
            let game = Rules::new(steps, Total::new(0), Total::new(end), Goal::Reach).unwrap();
            let mut reached = BTreeSet::from([0]);
            for total in 0..end {
                if reached.contains(&total) {
                    reached.extend(steps.iter().map(|step| total + step.get()));
                }
            }
            let ends_short = reached.range(end - steps.min().get() + 1..end).next().is_some();
            let text = rules(Language::English, &game);
            assert!(text.contains(&format!("Land exactly on {end}")), "{text}");
            assert_eq!(text.contains("can only go past it"), ends_short, "{text}");
        }
    }

    #[test]
    fn a_clock_reads_in_its_own_units() {
        let written =
            ["30s", "90s", "1h", "1d", "50h"].map(|text| clock(Language::English, text.parse().unwrap()));
        assert_eq!(written, ["30 s", "1 min 30 s", "1 h", "1 day", "2 days 2 h"]);
    }
}
