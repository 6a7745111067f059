//! Numbers, lists and rules as they read in a sentence.

use crate::engine::{Difficulty, Goal, Personality, Position, Rules, Step, Steps, Total};
use crate::flow::{Clock, Game, Notation, Preset, SeatNo, Setup};

/// With commas from five digits up, as the move parser also reads it.
pub fn number(value: i64) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn total(total: Total) -> String {
    number(total.get())
}

/// `a`, `a or b`, `a, b or c`.
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// `1 day`, `2 days`.
pub fn count(how_many: impl Into<i64>, noun: &str) -> String {
    let how_many = how_many.into();
    format!("{} {noun}{}", number(how_many), if how_many == 1 { "" } else { "s" })
}

/// `3 to 5`, or `1, 3 or 4`.
pub fn steps(steps: &Steps) -> String {
    if steps.is_list() || steps.count() <= 2 {
        list(steps.iter().map(|step| number(step.get())), "or")
    } else {
        format!("{} to {}", number(steps.min().get()), number(steps.max().get()))
    }
}

pub fn rules(rules: &Rules) -> String {
    let (base, end) = (total(rules.base()), total(rules.final_number()));
    let aim = match rules.goal() {
        Goal::Avoid => format!("Whoever reaches {end} loses."),
        Goal::Reach => format!("Land exactly on {end} to win."),
    };
    format!("Count from {base}, adding {}. {aim}", steps(rules.steps()))
}

pub fn title(setup: &Setup) -> String {
    let end = total(setup.rules.final_number());
    match (setup.preset, setup.rules.goal()) {
        (Preset::Hundred, _) if setup.is_plain() => "Get to a Hundred".into(),
        (_, Goal::Avoid) => format!("Don't say {end}"),
        (_, Goal::Reach) => format!("Race to {end}"),
    }
}

pub fn name_of(game: &Game) -> String {
    if game.is_daily() { "Daily puzzle".into() } else { title(&game.setup) }
}

/// A move as its button has it: `14`, or `+4`.
pub fn label(notation: Notation, from: Total, step: Step) -> String {
    match notation {
        Notation::Total => (from + step).to_string(),
        Notation::Step => format!("+{step}"),
    }
}

/// `Say 13, 14 or 15.`, or `Add 1 to 10.`
pub fn legal_moves(position: &Position, notation: Notation) -> String {
    let (allowed, said) = (position.rules().steps(), |step| total(position.total() + step));
    match notation {
        Notation::Step => format!("Add {}.", steps(allowed)),
        Notation::Total if allowed.is_list() || allowed.count() <= 5 => {
            format!("Say {}.", list(allowed.iter().map(said), "or"))
        }
        Notation::Total => format!("Say a number from {} to {}.", said(allowed.min()), said(allowed.max())),
    }
}

pub fn letter(seat: SeatNo) -> char {
    char::from(b'A'.saturating_add(seat.0))
}

/// `30 s`, `1 min 30 s`, `2 days`.
pub fn clock(clock: Clock) -> String {
    let seconds = clock.seconds();
    let days = (seconds >= 86_400).then(|| count(seconds / 86_400, "day"));
    let rest = [(seconds / 3_600 % 24, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let rest =
        rest.into_iter().filter(|&(amount, _)| amount > 0).map(|(amount, unit)| format!("{amount} {unit}"));
    days.into_iter().chain(rest).collect::<Vec<_>>().join(" ")
}

pub const fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

/// Its name, and what gives it away.
pub const fn personality(personality: Personality) -> (&'static str, &'static str) {
    match personality {
        Personality::LateRiser => ("Late Riser", "only plays its best near the end"),
        Personality::TickTock => ("Tick-Tock", "plays its best on its first move, its third, and so on"),
        Personality::TockTick => ("Tock-Tick", "plays its best on every second move"),
        Personality::Daydreamer { .. } => ("Daydreamer", "plays its best, apart from a few lapses"),
        Personality::Spark { .. } => ("Spark", "mostly guesses, with a few perfect moves"),
        Personality::Gambler => ("Gambler", "tosses a coin between its best and a guess"),
        Personality::Copycat => ("Copycat", "copies your step until near the end"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_get_commas() {
        let written = [0, -7, 1_000, -10_000, 999_000, i64::MIN].map(number);
        assert_eq!(written, ["0", "-7", "1000", "-10,000", "999,000", "-9,223,372,036,854,775,808"]);
    }

    #[test]
    fn a_clock_reads_in_its_own_units() {
        let written = ["30s", "90s", "1h", "1d", "50h"].map(|text| clock(text.parse().unwrap()));
        assert_eq!(written, ["30 s", "1 min 30 s", "1 h", "1 day", "2 days 2 h"]);
    }
}
