//! What is wrong with the rules, the clock or the move that a player typed.

use super::{View, words};
use crate::engine::{Position, Rules, RulesError, Steps, StepsError};
use crate::game::{ClockError, Mistake, Notation, SetupError};
use crate::language::numerals::Misread;
use crate::language::say;

/// How much of what a player typed is quoted back.
const LONGEST_QUOTE: usize = 24;

impl View {
    pub fn setup_error(&self, error: &SetupError) -> String {
        match error {
            SetupError::RandomWithOptions => say!(self, setup_random_with_options),
            SetupError::RandomWithCards => say!(self, setup_random_with_cards),
            SetupError::StepsWithRange => say!(self, setup_steps_with_range),
            SetupError::Steps(error) => self.steps_error(error),
            SetupError::Rules(error) => self.rules_error(error),
            SetupError::Twist(error) => self.twist_error(*error),
        }
    }

    pub fn clock_error(&self, typed: &str, error: ClockError) -> String {
        let typed = quote(typed);
        let first = match error {
            ClockError::Unreadable => say!(self, clock_unreadable, typed),
            ClockError::TooShort => say!(self, clock_too_short, typed),
            ClockError::TooLong => say!(self, clock_too_long, typed),
        };
        say!(self, sentences, first, second = say!(self, clock_advice))
    }

    pub fn move_error(&self, mistake: Mistake, position: &Position, notation: Notation) -> String {
        let total = position.total();
        let first = match (mistake, notation) {
            (Mistake::Misread(Misread::Empty), _) => say!(self, move_empty),
            (Mistake::Misread(Misread::NotANumber), _) => say!(self, move_not_a_number),
            (Mistake::Misread(Misread::Fraction), _) => say!(self, move_fraction),
            (Mistake::Misread(Misread::SeveralNumbers), _) => say!(self, move_several_numbers),
            (Mistake::Misread(Misread::TooManyDigits), _) => say!(self, move_too_many_digits),
            (Mistake::BrokenRun, _) => say!(self, move_broken_run, next = total.offset(1)),
            (Mistake::Forbidden(step, why), _) => self.forbidden(step, why),
            (Mistake::IllegalStep(..=0), _) => say!(self, move_not_upwards, total),
            (Mistake::IllegalStep(size), Notation::Step) => say!(self, move_illegal_step, size),
            (Mistake::IllegalStep(size), Notation::Total) => {
                let steps = words::steps(self.language, &position.legal_steps());
                say!(self, move_illegal_total, total, size, steps)
            }
            (Mistake::WrongNotation(step), Notation::Total) => {
                say!(self, move_wants_total, step = step.to_string(), total = (total + step).to_string())
            }
            (Mistake::WrongNotation(step), Notation::Step) => {
                say!(self, move_wants_step, step = step.to_string(), total = total + step)
            }
        };
        say!(self, sentences, first, second = words::legal_moves(self.language, position, notation))
    }

    fn steps_error(&self, error: &StepsError) -> String {
        match *error {
            StepsError::OutOfRange(size) => say!(self, setup_step_out_of_range, size),
            StepsError::Reversed { min, max } => say!(self, setup_reversed, min, max),
            StepsError::Empty => say!(self, setup_no_steps),
            StepsError::TooMany(count) => say!(self, setup_too_many_steps, count, most = Steps::LONGEST_LIST),
            StepsError::BadItem(ref item) => {
                say!(self, setup_bad_step, typed = quote(item), most = Steps::LARGEST_LISTED)
            }
        }
    }

    fn rules_error(&self, error: &RulesError) -> String {
        match *error {
            RulesError::OutOfRange(total) => say!(self, setup_out_of_range, total),
            RulesError::Backwards { base, final_number } => {
                say!(self, setup_backwards, base, end = final_number)
            }
            RulesError::NoSafeMove { nearest, last_safe } => {
                say!(self, setup_no_safe_move, nearest, last_safe)
            }
            RulesError::TooLong(span) => say!(self, setup_too_long, span, most = Rules::LONGEST_LISTED_SPAN),
        }
    }
}

/// Quotes what a player typed as inline code, with any character removed that could end the quote.
pub fn quote(typed: &str) -> String {
    let harmless = |c: char| if c == '`' || c.is_control() { ' ' } else { c };
    let shown: String = typed.chars().take(LONGEST_QUOTE).map(harmless).collect();
    let cut = if typed.chars().nth(LONGEST_QUOTE).is_some() { "…" } else { "" };
    // Pad to one character, because Markdown does not read two adjacent backticks as an empty quote.
    format!("`{:1}{cut}`", shown.trim())
}
