//! Asking what to do and which game to play, when the command line has not said.

use super::console::{Console, Printer, show};
use super::{PlayOptions, typed};
use crate::engine::{Difficulty, Goal};
use crate::flow::{Choice, First, Keyword, Preset, RuleOptions, read_number};
use crate::host::Error;
use crate::language::{Language, Phrase, phrase};
use crate::view::{Medium, Question, View};

/// Asks a newcomer, who has no token, which of ngame's commands to run.
pub fn ask_command(language: Language) -> Result<&'static str, Error> {
    let view = View { medium: Medium::Terminal { alone: true }, language, files: false };
    let commands =
        [("demo", phrase!(choice_demo)), ("play", phrase!(choice_play)), ("setup", phrase!(choice_setup))];
    let entries = commands.map(|(name, described)| (name, name, described));
    choose(&mut Console::open(view), Question::Activity, "demo", entries)
}

/// Asks for the rules, and for whatever else `flags` leaves open.
pub fn ask_game(console: &mut Console, flags: &PlayOptions) -> Result<PlayOptions, Error> {
    let presets = entries().map(|(preset, name, described)| (Some(preset), name, described));
    let games = presets.chain([(None, "custom", phrase!(choice_custom))]);
    let game = choose(console, Question::Game, Preset::default().keyword(), games)?;
    let rules =
        if game.is_some() { RuleOptions { game, ..RuleOptions::default() } } else { custom_rules(console)? };
    let mut chosen = PlayOptions { rules, level: None, ..*flags };
    if chosen.guests == 0 && chosen.difficulty.is_none() {
        chosen.difficulty =
            Some(choose(console, Question::Difficulty, Difficulty::default().keyword(), entries())?);
    }
    if chosen.guests == 0 && chosen.first.is_none() {
        chosen.first =
            Some(choose(console, Question::First, game.unwrap_or_default().first().keyword(), entries())?);
    }
    Ok(chosen)
}

fn custom_rules(console: &mut Console) -> Result<RuleOptions, Error> {
    loop {
        let mut number =
            |question, usual| insist(console, question, usual, |answer| read_number(answer).ok()).map(Some);
        let options = RuleOptions {
            min: number(Question::Minimum, "1")?,
            max: number(Question::Maximum, "3")?,
            base: number(Question::Base, "0")?,
            final_number: number(Question::Final, "21")?,
            goal: Some(choose(console, Question::Goal, Goal::Avoid.keyword(), entries())?),
            ..RuleOptions::default()
        };
        match options.resolve(&mut rand::rng()) {
            Ok(_) => return Ok(options),
            Err(error) => show(console.view.setup_error(&error))?,
        }
    }
}

/// Every choice of a kind, with its name and its line in a menu.
fn entries<T: Choice>() -> impl Iterator<Item = (T, &'static str, Phrase<'static>)> {
    T::ALL.iter().map(|&choice| (choice, choice.keyword(), choice.describe()))
}

/// Lists the entries, and takes one by its name or its number.
fn choose<T: Copy>(
    console: &mut Console,
    question: Question,
    usual: &str,
    entries: impl IntoIterator<Item = (T, &'static str, Phrase<'static>)>,
) -> Result<T, Error> {
    let (choices, names, lines): (Vec<_>, Vec<_>, Vec<_>) = entries.into_iter().collect();
    Printer::default().show(&console.view.menu(lines.into_iter()))?;
    insist(console, question, usual, |answer| {
        // People also answer "Who starts?" as if it were "Do you start?".
        let starts = typed::yes_or_no(answer).filter(|_| question == Question::First);
        let answer = starts.map_or(answer, |yes| if yes { First::Me } else { First::Opponent }.keyword());
        let numbered = || usize::try_from(read_number(answer).ok()?).ok()?.checked_sub(1);
        choices
            .get(names.iter().position(|name| answer.eq_ignore_ascii_case(name)).or_else(numbered)?)
            .copied()
    })
}

fn insist<T>(
    console: &mut Console,
    question: Question,
    usual: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, Error> {
    loop {
        let answer = console.ask(&console.view.prompt(question, usual))?;
        match read(if answer.is_empty() { usual } else { &answer }) {
            Some(value) => return Ok(value),
            None => show(console.view.correction(question))?,
        }
    }
}
