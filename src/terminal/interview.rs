//! Asking for the game, when no flag has said what it is.

use super::{Console, Stop, Wishes};
use crate::engine::Difficulty;
use crate::flow::{First, Keyword, Preset, RuleOptions, read_number};
use crate::view::{Describe, Question, View, setup_error};

pub fn complete(console: &mut Console, mut wishes: Wishes) -> Result<Wishes, Stop> {
    if wishes.options != RuleOptions::default() {
        return Ok(wishes);
    }
    wishes.options = rules(console)?;
    if wishes.players == 1 {
        if wishes.difficulty.is_none() {
            wishes.difficulty = Some(choose(console, Question::Difficulty, Difficulty::default())?);
        }
        if wishes.first.is_none() {
            let usual: First = wishes.options.game.unwrap_or_default().first();
            wishes.first = Some(choose(console, Question::First, usual)?);
        }
    }
    Ok(wishes)
}

fn rules(console: &mut Console) -> Result<RuleOptions, Stop> {
    Console::say(&format!("\n{}", View::choices::<Preset>(Some(Question::CUSTOM))))?;
    let is_custom =
        |answer: &str| answer.eq_ignore_ascii_case("custom") || answer.parse() == Ok(Preset::ALL.len() + 1);
    let read = |answer: &str| if is_custom(answer) { Some(None) } else { pick::<Preset>(answer).map(Some) };
    if let game @ Some(_) = insist(console, Question::Game, Preset::default().keyword(), read)? {
        return Ok(RuleOptions { game, ..RuleOptions::default() });
    }
    loop {
        let mut number =
            |question, usual| insist(console, question, usual, |answer| read_number(answer).ok()).map(Some);
        let options = RuleOptions {
            min: number(Question::Minimum, "1")?,
            max: number(Question::Maximum, "3")?,
            base: number(Question::Base, "0")?,
            final_number: number(Question::Final, "21")?,
            ..RuleOptions::default()
        };
        match options.resolve(&mut rand::rng()) {
            Ok(_) => return Ok(options),
            Err(error) => Console::say(&setup_error(&error))?,
        }
    }
}

fn choose<T: Keyword + Describe>(console: &mut Console, question: Question, usual: T) -> Result<T, Stop> {
    Console::say(&format!("\n{}", View::choices::<T>(None)))?;
    insist(console, question, usual.keyword(), pick)
}

/// A choice by its name, or by its number on the list.
fn pick<T: Keyword>(answer: &str) -> Option<T> {
    T::from_keyword(answer).or_else(|| T::ALL.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied())
}

fn insist<T>(
    console: &mut Console,
    question: Question,
    usual: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, Stop> {
    loop {
        let answer = console.ask(&question.prompt(usual))?;
        match read(if answer.is_empty() { usual } else { &answer }) {
            Some(value) => return Ok(value),
            None => Console::say(question.correction())?,
        }
    }
}
