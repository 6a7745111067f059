//! What a player reads while typing a move.

use super::words;
use crate::engine::{Finish, Played};
use crate::flow::{Game, Notation, Phase, Suggestion};
use crate::language::{Language, say};

/// A form with one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// Discord allows at most 45 characters here, and in the label.
    pub title: String,
    pub label: String,
    /// Discord allows at most 100 characters.
    pub placeholder: String,
}

/// The form that **Other…** opens.
pub fn form(language: Language, game: &Game) -> Form {
    let notation = game.notation();
    let (title, placeholder) = match game.phase {
        Phase::Playing { position, .. } => (
            say!(language, form_title, total = position.total()),
            words::legal_moves(language, &position, notation),
        ),
        Phase::Waiting | Phase::Closed(_) | Phase::Ended { .. } => Default::default(),
    };
    let label = match notation {
        Notation::Total => say!(language, form_total),
        Notation::Step => say!(language, form_step),
    };
    Form { title, label, placeholder }
}

/// A legal move as autocomplete lists it. It reveals no more than the move's button would.
pub fn suggestion(language: Language, &Suggestion { number, step, position }: &Suggestion) -> String {
    let (total, loses) = (position.total() + step, position.play(step) == Ok(Played::Over(Finish::Overshot)));
    // The numbers are not grouped, since they show what to type.
    if number == total.get() {
        say!(language, suggestion_total, number = number.to_string(), step = step.to_string(), loses)
    } else {
        say!(language, suggestion_step, number = number.to_string(), total = total.to_string(), loses)
    }
}
