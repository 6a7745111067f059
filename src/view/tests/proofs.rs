//! Each language's screens as text, and one picture, for whoever proofreads a translation.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::gallery::{self, Outcomes, TERMINAL, alt_text};
use super::{DISCORD, games, transcript};
use crate::commands::suggest;
use crate::engine::{Difficulty, Position};
use crate::features::coach::screens::tests::{arbitrary_duel, hundred};
use crate::game::Keyword;
use crate::language::Language;
use crate::language::messages::{ask_again, ask_difficulty, ask_first, ask_game, wrong_again, wrong_choice};
use crate::view::{Attachment, Form, Screen, View, form, suggestion};

#[test]
#[ignore = "writes target/screens, for people to read"]
fn write_every_screen() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/screens");
    fs::create_dir_all(&folder).unwrap();
    let outcomes = gallery::typical();
    for &language in Language::ALL {
        let mut pages = pages(language, &outcomes);
        // Skip repeated text, so that the proofreader reads it once.
        let mut seen = BTreeSet::new();
        pages.retain(|(_, text)| seen.insert(text.clone()));
        let book = pages.iter().fold(String::new(), |mut book, (name, text)| {
            writeln!(book, "=== {name}\n{text}\n").unwrap();
            book
        });
        fs::write(folder.join(language.keyword()).with_extension("txt"), book).unwrap();
        let review = View { language, ..DISCORD }.review(&arbitrary_duel(games::example(), [1, 2, 0, 1, 0]));
        let Some(Attachment::Picture(picture)) = review.attachment else { panic!("no picture") };
        fs::write(folder.join(language.keyword()).with_extension("png"), picture.png().unwrap()).unwrap();
    }
}

/// The text of every screen, each with its name.
fn pages(language: Language, outcomes: &Outcomes) -> Vec<(String, String)> {
    let mut pages = Vec::new();
    for (name, screen) in gallery::screens(View { language, ..DISCORD }, outcomes) {
        let picture = alt_text(&screen).map(|text| format!("\n(picture: {text})")).unwrap_or_default();
        pages.push((name, transcript(&screen) + &picture));
    }
    for setup in [games::example(), hundred()] {
        let Form { title, label, placeholder } = form(language, &games::solo(setup, Difficulty::Easy));
        let last = Position::at(setup.rules, setup.rules.last_safe().offset(-4)).unwrap();
        let offers =
            suggest(last, setup.notation(), "").into_iter().map(|offer| suggestion(language, &offer));
        pages.push(("form".into(), [title, label, placeholder].join("\n")));
        pages.push(("autocomplete".into(), offers.collect::<Vec<_>>().join("\n")));
    }
    let described = gallery::command_phrases().into_iter();
    pages.extend(described.map(|(name, phrase)| (format!("command: {name}"), language.say(phrase))));

    let terminal = View { language, ..TERMINAL };
    let plain = |screen: Screen| anstream::adapter::strip_str(&screen.to_ansi()).to_string();
    let questions = [ask_game, ask_difficulty, ask_first, wrong_choice, ask_again, wrong_again];
    pages.extend(questions.map(|question| ("terminal: question".into(), terminal.say(question.phrase()))));
    // One person at a keyboard is "You", which sentences about players must also suit.
    let solo =
        ["new", "lost", "resigned", "level passed", "level failed"].map(|name| format!("board: {name}"));
    for (name, screen) in gallery::screens(terminal, outcomes) {
        if solo.contains(&name) || ["reply: Review", "reply: Help"].contains(&name.as_str()) {
            pages.push((format!("terminal: {name}"), plain(screen)));
        }
    }
    pages
}
