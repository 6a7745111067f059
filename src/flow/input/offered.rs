//! Choices that are suggested as a player types, instead of being registered with their command.
//!
//! Discord counts every registered choice towards the size of a command, once for each subcommand that has it.

use super::option::{Declaration, Optional, Options, Parameter};
use crate::flow::{Choice, Command, Kind, Refusal, fold};
use crate::language::{Language, Phrase};

/// An option whose choices are suggested.
pub struct Offered<T>(pub Optional<T>);

/// What a player has typed so far for an [`Offered`] option, and the choices that it has.
#[derive(Debug)]
pub struct PartialChoice {
    choices: Vec<(&'static str, Phrase<'static>)>,
    typed: String,
}

impl<T: Choice> Parameter for Offered<T> {
    type Value = Option<T>;

    fn declare(self) -> Vec<Declaration> {
        let choices = T::ALL.iter().map(|choice| (choice.keyword(), choice.describe())).collect();
        self.0.declaration(Kind::Offered(choices), false)
    }

    /// Discord's client sometimes sends a suggestion's label, which is the keyword, a colon and a description.
    fn read(self, given: &mut Options) -> Result<Option<T>, Refusal> {
        let Optional { name, about, .. } = self.0;
        let Some(text) = Optional::<String>::new(name, about).read(given)? else { return Ok(None) };
        let keyword = fold(&text).split(':').next().and_then(|word| T::from_keyword(word.trim()));
        let choices = T::ALL.iter().map(|choice| choice.keyword());
        keyword.map(Some).ok_or_else(|| Refusal::UnknownChoice { option: name, choices: choices.collect() })
    }
}

impl PartialChoice {
    /// `None` unless the command has an [`Offered`] option of this name.
    pub fn new(command: &str, option: &str, typed: &str) -> Option<Self> {
        let declared = (Command::named(command)?.options)().into_iter().find(|one| one.name == option)?;
        let Kind::Offered(choices) = declared.kind else { return None };
        Some(Self { choices, typed: fold(typed).to_lowercase() })
    }

    /// The keyword and label of each choice whose label contains the text. If none does, all are suggested.
    pub fn suggestions(&self, language: Language) -> Vec<(&'static str, String)> {
        let all = self.choices.iter().map(|(keyword, label)| (*keyword, language.say(label.clone())));
        let (matching, others): (Vec<_>, _) =
            all.partition(|(_, label)| fold(label).to_lowercase().contains(&self.typed));
        if matching.is_empty() { others } else { matching }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::flow::{Given, Request};

    fn keywords(option: &str, typed: &str) -> Vec<&'static str> {
        let suggestions = PartialChoice::new("start", option, typed).unwrap().suggestions(Language::English);
        suggestions.into_iter().map(|(keyword, _)| keyword).collect()
    }

    #[test]
    fn typing_narrows_the_choices_unless_it_would_leave_none() {
        assert_eq!(keywords("game", "３１"), ["31", "cards-31"]);
        assert_eq!(keywords("game", "FIB"), ["fibonacci"]);
        assert_eq!(keywords("twist", ""), ["no-repeat", "double", "cards"]);
        assert_eq!(keywords("twist", "chess"), keywords("twist", ""));
    }

    #[test]
    fn a_label_in_any_language_is_read_as_its_keyword() {
        for (option, &language) in ["game", "twist"]
            .into_iter()
            .flat_map(|option| Language::VARIANTS.iter().map(move |language| (option, language)))
        {
            let read = |text: &str| {
                Options(vec![(option.into(), Given::Text(text.into()))]).submit("explain").unwrap()
            };
            for (keyword, label) in PartialChoice::new("explain", option, "").unwrap().suggestions(language) {
                assert_eq!(read(&label), read(keyword));
                assert_ne!(read(keyword), Request::Explain(crate::flow::RuleOptions::default()));
            }
        }
    }
}
