//! Tests that compare every translation with the English that it was made from.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use strum::VariantArray;

use super::Language;
use super::translation::{FILES, files};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message is made of, over all its variants.
#[derive(Default)]
struct Parts {
    file: &'static str,
    text: String,
    /// The variables whose values it shows.
    shown: BTreeSet<&'static str>,
    /// Each variable that chooses among variants, with their keys.
    choices: Vec<(&'static str, BTreeSet<&'static str>)>,
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name);
                self.text.push('$');
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => self.add_expression(expression),
            Expression::Inline(
                InlineExpression::MessageReference { id, .. }
                | InlineExpression::FunctionReference { id, .. },
            ) => panic!("`{}` is neither a `$variable` nor a `-term`", id.name),
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
                });
                if let InlineExpression::VariableReference { id } = selector {
                    self.choices.push((id.name, keys.collect()));
                }
                for variant in variants {
                    self.add_pattern(&variant.value);
                    self.text.push('\n');
                }
            }
        }
    }

    fn variables(&self) -> BTreeSet<&str> {
        self.choices.iter().map(|&(variable, _)| variable).chain(self.shown.iter().copied()).collect()
    }

    /// Each variant that is selected by a word such as `yes`, and not by a number, with its variable.
    fn cases(&self) -> BTreeSet<(&str, &str)> {
        let keys =
            self.choices.iter().flat_map(|(variable, keys)| keys.iter().map(move |&key| (*variable, key)));
        keys.filter(|(_, key)| !PLURALS.contains(key) && key.parse::<i64>().is_err()).collect()
    }

    /// The commands between backticks.
    fn commands(&self) -> BTreeSet<&str> {
        self.text.split('`').skip(1).step_by(2).filter(|typed| typed.starts_with(['/', '-'])).collect()
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Parts> {
    let mut messages = BTreeMap::new();
    for file in files(language) {
        for entry in fluent_syntax::parser::parse(file.source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let mut parts = Parts { file: file.name, ..Parts::default() };
            parts.add_pattern(&message.value.unwrap());
            messages.insert(message.id.name, parts);
        }
    }
    messages
}

fn translations() -> impl Iterator<Item = Language> {
    Language::VARIANTS.iter().copied().filter(|&language| language != Language::English)
}

/// Asserts that `sound` holds for every translated message and its English original, and lists each failure.
#[track_caller]
fn assert_all(sound: impl Fn(Language, &Parts, &Parts) -> bool) {
    let (english, mut unsound) = (messages(Language::English), Vec::new());
    for language in translations() {
        let wrong = messages(language)
            .into_iter()
            .filter(|(id, parts)| english.get(id).is_none_or(|english| !sound(language, parts, english)));
        unsound.extend(wrong.map(|(id, _)| format!("{}: {id}", language.tag())));
    }
    assert!(unsound.is_empty(), "{unsound:#?}");
}

#[test]
fn every_language_has_a_folder_and_every_folder_a_language() {
    let folders: BTreeSet<_> = FILES.iter().map(|file| file.folder).collect();
    assert_eq!(folders, Language::VARIANTS.iter().map(|language| language.tag()).collect());
    assert_eq!(translations().count(), 12);
}

#[test]
fn every_message_is_translated_in_the_file_that_english_has_it_in() {
    let (english, mut missing) = (messages(Language::English), Vec::new());
    for language in translations() {
        let translated = messages(language);
        let absent = english.keys().filter(|&id| !translated.contains_key(id));
        missing.extend(absent.map(|id| format!("{}: {id}", language.tag())));
    }
    assert!(missing.is_empty(), "{missing:#?}");
    assert_all(|_, ours, english| ours.file == english.file);
}

/// A number that English uses only to choose a wording may go unused, since languages differ in that.
#[test]
fn a_translation_shows_the_same_values_and_tells_the_same_cases_apart() {
    assert_all(|_, ours, english| {
        ours.shown.is_superset(&english.shown)
            && ours.cases().is_superset(&english.cases())
            && ours.variables().is_subset(&english.variables())
    });
}

#[test]
fn what_is_typed_stays_as_in_english_and_every_mark_is_closed() {
    assert_all(|_, ours, english| {
        let closed = |mark| ours.text.matches(mark).count() % 2 == 0;
        ours.commands() == english.commands() && closed("`") && closed("**")
    });
}

#[test]
fn no_sentence_is_left_in_english() {
    assert_all(|_, ours, english| {
        let prose = english.text.split('`').step_by(2).flat_map(str::split_whitespace);
        ours.text != english.text || prose.filter(|word| word.contains(char::is_alphabetic)).count() < 3
    });
}
