//! Parses a language's Fluent files when that language is first used, and formats its messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_list::ListFormatter;
use icu_list::options::ListFormatterOptions;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use strum::{EnumCount, VariantArray};
use unic_langid::LanguageIdentifier;

use super::{Language, Phrase, Value};

/// Every file of `locales/`. The build has checked them all.
pub(super) const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// Fluent holds numbers as floats, which are exact up to here.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

pub(super) struct File {
    pub folder: &'static str,
    pub name: &'static str,
    pub source: &'static str,
}

/// Messages in one language.
pub struct Translation {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
    pub(super) and: ListFormatter,
    pub(super) or: ListFormatter,
}

impl Translation {
    /// All of a language's messages. They are parsed on first use, and then stay in memory.
    pub(super) fn of(language: Language) -> &'static Self {
        static LOADED: [OnceLock<Translation>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        LOADED[language as usize]
            .get_or_init(|| Self::parse(language, files(language).map(|file| file.source)))
    }

    /// Only the messages that describe commands. Registration needs these in every language, and loading whole
    /// languages for that would keep in memory some that no player uses.
    pub fn of_commands(language: Language) -> Self {
        Self::parse(
            language,
            files(language).filter(|file| file.name == "commands.ftl").map(|file| file.source),
        )
    }

    /// The phrase, in English if its message is missing or cannot be formatted.
    pub fn say(&self, phrase: &Phrase<'_>) -> String {
        self.format(phrase).or_else(|| Self::of(Language::English).format(phrase)).unwrap_or_default()
    }

    fn format(&self, Phrase { id, values }: &Phrase<'_>) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let arguments: FluentArgs =
            values.iter().map(|(name, value)| (*name, self.fluent_value(value))).collect();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {:?}: {errors:?}", self.language);
        errors.is_empty().then_some(text)
    }

    fn fluent_value<'a>(&self, value: &'a Value<'_>) -> FluentValue<'a> {
        match *value {
            Value::Text(ref text) => text.as_ref().into(),
            Value::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => number.into(),
            Value::Number(number) => self.language.number(number).into(),
        }
    }

    #[expect(
        clippy::expect_used,
        reason = "ICU's data is compiled in, and a test loads it for every language"
    )]
    fn parse<'a>(language: Language, sources: impl IntoIterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Isolation marks would break Markdown and mentions.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        for source in sources {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read),
            );
        }
        let [and, or] = [ListFormatter::try_new_and, ListFormatter::try_new_or].map(|new| {
            new(language.locale().into(), ListFormatterOptions::default()).expect("compiled-in list formats")
        });
        Self { language, bundle, and, or }
    }
}

pub(super) fn files(language: Language) -> impl Iterator<Item = &'static File> {
    FILES.iter().filter(move |file| file.folder == language.tag())
}

#[expect(clippy::cast_possible_truncation, reason = "every number began as an integer")]
fn format_number(value: &FluentValue<'_>, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memoizer.with_try_get((), |language: &Language| language.number(number.value as i64)).ok()
}

/// Fluent passes no language to a custom formatter. The formatter can only ask the bundle's memoizer to
/// construct a value from the language's tag, so `Language` is made such a value.
impl Memoizable for Language {
    type Args = ();
    type Error = ();

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Self::VARIANTS.iter().copied().find(|language| tag == language.tag()).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;
    use crate::language::phrase;

    #[test]
    fn a_number_chooses_its_plural_by_the_rules_of_its_language() {
        let source = "days = { $days ->\n [one] one\n [few] few\n [many] many\n *[other] other\n }";
        let expected = [
            ("other one other other other other other", &[English, German, Spanish, Italian, Turkish][..]),
            ("one one other other other other other", &[French, Portuguese]),
            ("other other other other other other other", &[Japanese, Korean, Chinese]),
            ("many one few many many few one", &[Russian, Ukrainian]),
            ("many one few many many few many", &[Polish]),
        ];
        assert_eq!(expected.iter().flat_map(|(_, languages)| *languages).count(), Language::COUNT);
        for (forms, languages) in expected {
            for &language in languages {
                let translation = Translation::parse(language, [source]);
                let counts = [0, 1, 2, 5, 12, -22, 999_999_999_999_991_i64];
                assert_eq!(
                    counts.map(|days| translation.say(&phrase!(days, days))).join(" "),
                    forms,
                    "{language:?}"
                );
            }
        }
    }

    #[test]
    fn a_number_in_a_message_is_grouped_as_its_language_groups_it() {
        for &language in Language::VARIANTS {
            let said =
                Translation::parse(language, ["days = { $days }"]).say(&phrase!(days, days = -1_234_567));
            assert_eq!(said, language.number(-1_234_567));
        }
    }

    #[test]
    fn a_message_that_is_missing_is_said_in_english() {
        assert_eq!(Translation::parse(German, [""]).say(&phrase!(days, days = 10_000)), "10,000 days");
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "days in German")]
    fn a_broken_message_fails_whichever_test_says_it() {
        Translation::parse(German, ["days = { -unknown }"]).say(&phrase!(days, days = 2));
    }
}
