//! Asking what to do and which game to play, when the command line has not said.

use super::console::{Console, Stop};
use super::{PlayOptions, typed};
use crate::engine::{Difficulty, Goal};
use crate::flow::{Choice, First, Keyword, Preset, RuleOptions, read_number};
use crate::language::phrase;
use crate::view::Question;

/// Where `custom` is in the menu. Scripts answer by number, so presets that were added later come after it.
const CUSTOM_ENTRY: usize = 5;

/// What can be done with no token. Each is named as its command is.
#[derive(Clone, Copy)]
pub enum Activity {
    Demo,
    Play,
    Setup,
}

pub fn activity(console: &mut Console) -> Result<Activity, Stop> {
    let entries = [("demo", Activity::Demo), ("play", Activity::Play), ("setup", Activity::Setup)];
    let described = [phrase!(choice_demo), phrase!(choice_play), phrase!(choice_setup)];
    Console::show_apart(&console.view.menu(described.into_iter()))?;
    insist(console, Question::Activity, "demo", |answer| {
        let named = entries.iter().find(|(name, _)| answer.eq_ignore_ascii_case(name));
        named.or_else(|| entries.get(entry_number(answer)?)).map(|&(_, activity)| activity)
    })
}

/// Asks for the rules, and for whatever else `flags` leaves open.
pub fn ask(console: &mut Console, flags: &PlayOptions) -> Result<PlayOptions, Stop> {
    let mut chosen = PlayOptions { rules: rules(console)?, level: None, ..*flags };
    if chosen.players == 1 {
        if chosen.difficulty.is_none() {
            chosen.difficulty = Some(choose(console, Question::Difficulty, Difficulty::default(), pick)?);
        }
        if chosen.first.is_none() {
            let usual = chosen.rules.game.unwrap_or_default().first();
            chosen.first = Some(choose(console, Question::First, usual, starter)?);
        }
    }
    Ok(chosen)
}

fn rules(console: &mut Console) -> Result<RuleOptions, Stop> {
    let mut entries: Vec<_> = Preset::ALL.iter().copied().map(Some).collect();
    entries.insert(CUSTOM_ENTRY, None);
    Console::show_apart(
        &console
            .view
            .menu(entries.iter().map(|entry| entry.map_or(phrase!(choice_custom), Choice::describe))),
    )?;
    let read = |answer: &str| match Preset::from_keyword(answer) {
        None if !answer.eq_ignore_ascii_case("custom") => entries.get(entry_number(answer)?).copied(),
        named => Some(named),
    };
    match insist(console, Question::Game, Preset::default().keyword(), read)? {
        game @ Some(_) => Ok(RuleOptions { game, ..RuleOptions::default() }),
        None => custom_rules(console),
    }
}

fn custom_rules(console: &mut Console) -> Result<RuleOptions, Stop> {
    loop {
        let mut number =
            |question, usual| insist(console, question, usual, |answer| read_number(answer).ok()).map(Some);
        let options = RuleOptions {
            min: number(Question::Minimum, "1")?,
            max: number(Question::Maximum, "3")?,
            base: number(Question::Base, "0")?,
            final_number: number(Question::Final, "21")?,
            goal: Some(choose(console, Question::Goal, Goal::Avoid, pick)?),
            ..RuleOptions::default()
        };
        match options.resolve(&mut rand::rng()) {
            Ok(_) => return Ok(options),
            Err(error) => Console::show(&console.view.setup_error(&error).into())?,
        }
    }
}

fn choose<T: Choice>(
    console: &mut Console,
    question: Question,
    usual: T,
    read: fn(&str) -> Option<T>,
) -> Result<T, Stop> {
    Console::show_apart(&console.view.menu(T::ALL.iter().map(|choice| choice.describe())))?;
    insist(console, question, usual.keyword(), read)
}

/// A choice by its name, or by its number on the list.
fn pick<T: Keyword>(answer: &str) -> Option<T> {
    T::from_keyword(answer).or_else(|| T::ALL.get(entry_number(answer)?).copied())
}

/// The index, from zero, of the menu entry whose number was typed.
fn entry_number(answer: &str) -> Option<usize> {
    usize::try_from(read_number(answer).ok()?).ok()?.checked_sub(1)
}

/// People also answer "Who starts?" as if it were "Do you start?".
fn starter(answer: &str) -> Option<First> {
    typed::yes_or_no(answer).map(|yes| if yes { First::Me } else { First::Opponent }).or_else(|| pick(answer))
}

fn insist<T>(
    console: &mut Console,
    question: Question,
    usual: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, Stop> {
    loop {
        let answer = console.ask(&console.view.prompt(question, usual))?;
        match read(if answer.is_empty() { usual } else { &answer }) {
            Some(value) => return Ok(value),
            None => Console::show(&console.view.correction(question))?,
        }
    }
}
