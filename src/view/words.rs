//! Rules, moves and clocks as they read in a sentence, in any medium.

use super::twist::with_twist;
use crate::engine::{Goal, Hop, Position, Rules, Step, Steps, Total};
use crate::flow::{Clock, Notation};
use crate::language::{Language, say};

/// `3 to 5`, or `1, 3 or 4`.
pub fn steps(language: Language, steps: &Steps) -> String {
    if steps.is_list() || steps.count() <= 2 {
        language.one_of(steps.iter().map(|step| language.number(step.get())))
    } else {
        say!(language, range, low = steps.min(), high = steps.max())
    }
}

pub fn rules(language: Language, rules: &Rules) -> String {
    let (base, end, steps) = (rules.base(), rules.final_number(), steps(language, rules.steps()));
    let first = match base.get() {
        0 => say!(language, rules_steps, steps),
        _ => say!(language, rules_steps_from, base, steps),
    };
    let second = match rules.goal() {
        Goal::Avoid => say!(language, rules_avoid, end),
        Goal::Reach => say!(language, rules_reach, end),
    };
    with_twist(language, say!(language, sentences, first, second), rules.twist())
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

/// `Say 13, 14 or 15.`, or `Add 1 to 10.`
pub fn legal_moves(language: Language, position: &Position, notation: Notation) -> String {
    let (allowed, total) = (&position.legal_steps(), position.total());
    match notation {
        Notation::Step => say!(language, rules_steps, steps = steps(language, allowed)),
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
    let all = clock.seconds();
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
    use super::*;

    #[test]
    fn a_clock_reads_in_its_own_units() {
        let written =
            ["30s", "90s", "1h", "1d", "50h"].map(|text| clock(Language::English, text.parse().unwrap()));
        assert_eq!(written, ["30 s", "1 min 30 s", "1 h", "1 day", "2 days 2 h"]);
    }
}
