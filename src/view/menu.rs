//! The words of menus and forms: what players read before they act.

use super::words;
use crate::engine::{Difficulty, Finish, Goal, Played};
use crate::flow::{First, Game, Notation, Phase, Preset, Ranking, Suggestion};

/// A choice as a menu offers it, in at most 100 characters.
pub trait Describe {
    fn describe(&self) -> &'static str;
}

impl Describe for Preset {
    fn describe(&self) -> &'static str {
        match self {
            Self::TwentyOne => "21: add 1 to 3, and don't reach 21",
            Self::Hundred => "hundred: add 1 to 10, and land on 100",
            Self::ThirtyOne => "31: add 1 to 3, and don't reach 31",
            Self::RaceToTwenty => "race-to-20: add 1 or 2, and land on 20",
            Self::Random => "random: new rules every time",
        }
    }
}

impl Describe for Goal {
    fn describe(&self) -> &'static str {
        match self {
            Self::Avoid => "avoid: whoever reaches final loses",
            Self::Reach => "reach: whoever lands on final wins",
        }
    }
}

impl Describe for Difficulty {
    fn describe(&self) -> &'static str {
        match self {
            Self::Easy => "easy: mostly guesses",
            Self::Medium => "medium: has a weakness to find",
            Self::Hard => "hard: never lets a win go",
        }
    }
}

impl Describe for First {
    fn describe(&self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::Opponent => "opponent",
            Self::Random => "random: toss a coin",
        }
    }
}

impl Describe for Ranking {
    fn describe(&self) -> &'static str {
        match self {
            Self::Rating => "rating: duels",
            Self::Daily => "daily: puzzle streaks",
        }
    }
}

/// A legal move as autocomplete lists it. It tells no more than a button's label and colour.
pub fn suggestion(suggestion: &Suggestion) -> String {
    let Suggestion { number, step, position } = *suggestion;
    let total = position.total() + step;
    let other = if number == total.get() { format!("+{step}") } else { format!("makes {total}") };
    let warning = if position.play(step) == Ok(Played::Over(Finish::Overshot)) { ", loses" } else { "" };
    format!("{number} ({other}{warning})")
}

/// A form with one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// At most 45 characters, like the label.
    pub title: String,
    pub label: &'static str,
    /// At most 100 characters.
    pub placeholder: String,
}

/// The form that **Other…** opens.
pub fn form(game: &Game) -> Form {
    let notation = game.setup.notation();
    let placeholder = match game.phase {
        Phase::Playing { position, .. } => words::legal_moves(&position, notation),
        _ => String::new(),
    };
    let label = match notation {
        Notation::Total => "The new total",
        Notation::Step => "The step to add",
    };
    Form { title: format!("Your move from {}", words::total(game.total())), label, placeholder }
}
