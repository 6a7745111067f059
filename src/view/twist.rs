//! Twists in words: their rules, the cards that are left, and why they refuse a move or some rules.

use super::View;
use crate::engine::{Forbidden, Position, Step, Twist, TwistError};
use crate::language::{Language, say};

/// The sentence that states a twist.
pub fn rule(language: Language, twist: Twist) -> String {
    match twist {
        Twist::NoRepeat => say!(language, twist_no_repeat),
        Twist::Double => say!(language, twist_double),
        Twist::Cards => say!(language, twist_cards),
    }
}

/// Whether the twist can take away the only step that still fits.
pub const fn can_forbid_smallest_step(twist: Twist) -> bool {
    match twist {
        Twist::NoRepeat | Twist::Cards => true,
        Twist::Double => false,
    }
}

impl View {
    /// Each step with how many of its cards are left, or `None` if the game has no cards.
    pub fn cards_left(&self, position: &Position) -> Option<String> {
        let cards =
            position.cards_left()?.into_iter().map(|(step, left)| format!("**+{step}**\u{A0}×{left}"));
        Some(say!(self, twist_cards_left, cards = cards.collect::<Vec<_>>().join(" · ")))
    }

    /// Why `step` cannot be played now.
    pub fn forbidden(&self, step: Step, why: Forbidden) -> String {
        match why {
            Forbidden::NotInRules => say!(self, move_illegal_step, size = step),
            Forbidden::Repeated => say!(self, move_repeated, step),
            Forbidden::MoreThanDouble { last, most } => say!(self, move_more_than_double, last, most),
            Forbidden::NoCardLeft => say!(self, move_no_card_left, step),
        }
    }

    pub fn twist_error(&self, error: TwistError) -> String {
        match error {
            TwistError::TooLong { span, most } => say!(self, setup_twist_too_long, span, most),
            TwistError::TooFewSteps { fewest, .. } => say!(self, setup_twist_too_few_steps, fewest),
            TwistError::TooManySteps { count, most } => say!(self, setup_twist_too_many_steps, count, most),
            TwistError::StepTooLarge { step, most } => say!(self, setup_twist_step_too_large, step, most),
            TwistError::CardsFallShort { final_number, furthest } => {
                say!(self, setup_cards_fall_short, end = final_number, furthest)
            }
        }
    }
}
