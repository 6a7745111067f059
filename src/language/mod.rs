//! The languages that ngame speaks, and the messages of `locales/` in each.

#[cfg(test)]
mod completeness;
pub mod numerals;
mod phrase;
mod translation;

use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use strum::{EnumCount, EnumMessage, IntoStaticStr, VariantArray};

pub use phrase::{Phrase, Sentence, Value, messages};
pub(crate) use phrase::{phrase, say};
pub use translation::Translation;

/// A language. Its `strum` name is the name of its folder in `locales/`, and its message is what it calls itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en", message = "English")]
    English,
    #[strum(serialize = "de", message = "Deutsch")]
    German,
    #[strum(serialize = "es", message = "Español")]
    Spanish,
    #[strum(serialize = "fr", message = "Français")]
    French,
    #[strum(serialize = "it", message = "Italiano")]
    Italian,
    #[strum(serialize = "ja", message = "日本語")]
    Japanese,
    #[strum(serialize = "ko", message = "한국어")]
    Korean,
    #[strum(serialize = "pl", message = "Polski")]
    Polish,
    #[strum(serialize = "pt-BR", message = "Português do Brasil")]
    Portuguese,
    #[strum(serialize = "ru", message = "Русский")]
    Russian,
    #[strum(serialize = "tr", message = "Türkçe")]
    Turkish,
    #[strum(serialize = "uk", message = "Українська")]
    Ukrainian,
    #[strum(serialize = "zh-CN", message = "简体中文")]
    Chinese,
}

impl Language {
    /// The phrase in this language, or in English if it has not been translated.
    #[expect(clippy::needless_pass_by_value, reason = "callers build a phrase only to pass it here")]
    pub fn say(self, phrase: Phrase<'_>) -> String {
        Translation::of(self).say(&phrase)
    }

    /// Writes `a, b and c`.
    pub fn all_of(self, items: impl IntoIterator<Item = String>) -> String {
        Translation::of(self).and.format(Vec::from_iter(items).iter()).to_string()
    }

    /// Writes `a, b or c`.
    pub fn one_of(self, items: impl IntoIterator<Item = String>) -> String {
        Translation::of(self).or.format(Vec::from_iter(items).iter()).to_string()
    }

    /// Whether the language writes one half as `0,5`. Its spreadsheets then expect semicolons between cells.
    pub const fn has_decimal_comma(self) -> bool {
        !matches!(self, Self::English | Self::Japanese | Self::Korean | Self::Chinese)
    }

    /// Reads a locale as Discord or POSIX spells it: `es-419`, `pt_BR.UTF-8`, `de_DE@euro`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['.', '@']).next()?.split(['-', '_']);
        match (parts.next()?, parts.next()) {
            // These locales use traditional characters, and ngame's Chinese is in simplified ones.
            ("zh", Some("tw" | "hk" | "mo" | "hant")) => None,
            (code, _) => Self::VARIANTS.iter().copied().find(|one| one.tag().split('-').next() == Some(code)),
        }
    }

    /// The language of a terminal. As POSIX specifies, the first of three variables that is set decides it.
    pub fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(variable);
        locales
            .find(|locale| !locale.is_empty())
            .and_then(|locale| Self::of_locale(&locale))
            .unwrap_or_default()
    }

    /// Discord's locales for this language. English has none, because it is a command's default text.
    pub fn discord_locales(self) -> Vec<&'static str> {
        match self {
            Self::English => Vec::new(),
            Self::Spanish => vec!["es-ES", "es-419"],
            _ => vec![self.tag()],
        }
    }

    /// The language's name in that language.
    pub fn own_name(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    /// The locale whose conventions the language's numbers and lists follow.
    fn locale(self) -> Locale {
        if self == Self::English { "en-GB" } else { self.tag() }.parse().unwrap_or(Locale::UNKNOWN)
    }

    /// The language's tag, such as `pt-BR`, which also names its folder in `locales/`.
    fn tag(self) -> &'static str {
        self.into()
    }

    /// Writes a number, grouping its digits if there are five or more. The move parser reads that form too.
    #[expect(
        clippy::expect_used,
        reason = "ICU's data is compiled in, and a test loads it for every language"
    )]
    pub fn number(self, value: i64) -> String {
        // Most numbers are short, and then there is no need to look up a formatter.
        if value.unsigned_abs() < 10_000 {
            return value.to_string();
        }
        let formatter = DecimalFormatter::try_new(self.locale().into(), GroupingStrategy::Min2.into());
        formatter.expect("compiled-in number formats").format(&value.into()).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::numerals::read_number;
    use super::*;
    use crate::engine::LIMIT;

    #[test]
    fn a_locale_is_read_however_it_is_spelled() {
        for &language in Language::VARIANTS {
            for locale in language.discord_locales().into_iter().chain([language.tag()]) {
                assert_eq!(Language::of_locale(locale), Some(language));
            }
        }
        let spelled =
            ["en-US", "en-GB", "pt_BR.UTF-8", "pt_PT", "de_AT@euro", "ja.utf8", "ZH_cn", "zh-Hans-HK"];
        let meant = [English, English, Portuguese, Portuguese, German, Japanese, Chinese, Chinese];
        assert_eq!(spelled.map(Language::of_locale), meant.map(Some));
        let unknown =
            ["", "C", "C.UTF-8", "POSIX", "nl", "sv-SE", "zh-TW", "zh_HK.UTF-8", "deu", "-", "日本"];
        assert_eq!(unknown.map(Language::of_locale), [None; 11]);
    }

    #[test]
    fn the_first_variable_that_is_set_decides() {
        let language = |set: &[(&str, &str)]| {
            Language::of_environment(|name| {
                set.iter().find(|(key, _)| *key == name).map(|&(_, value)| value.into())
            })
        };
        assert_eq!(language(&[]), English);
        assert_eq!(language(&[("LANG", "fr_FR.UTF-8"), ("LC_ALL", "")]), French);
        assert_eq!(language(&[("LANG", "fr_FR.UTF-8"), ("LC_MESSAGES", "pl_PL")]), Polish);
        assert_eq!(language(&[("LANG", "fr_FR.UTF-8"), ("LC_MESSAGES", "pl_PL"), ("LC_ALL", "C")]), English);
    }

    #[test]
    fn digits_and_lists_follow_the_language() {
        let written = [German, French, Russian, Japanese].map(|language| language.number(-12_345));
        assert_eq!(written, ["-12.345", "-12\u{202F}345", "-12\u{A0}345", "-12,345"]);
        let listed =
            [German, Portuguese, Chinese].map(|language| language.one_of(["1", "3", "4"].map(String::from)));
        assert_eq!(listed, ["1, 3 oder 4", "1, 3 ou 4", "1、3或4"]);
    }

    #[test]
    fn every_language_has_its_own_formats_for_numbers_and_lists() {
        let items = || ["1", "3"].map(String::from);
        for language in Language::VARIANTS {
            assert_ne!(language.number(12_345), "12345", "{language:?}");
            assert_ne!(language.all_of(items()), language.one_of(items()), "{language:?}");
        }
    }

    #[test]
    fn whatever_number_a_language_writes_can_be_typed_back() {
        let sizes = (0..=15).map(|digits| 10_i64.pow(digits)).flat_map(|size| [size - 1, size]);
        for number in sizes.chain([2 * LIMIT]).flat_map(|size| [size, -size]) {
            for language in Language::VARIANTS {
                assert_eq!(read_number(&language.number(number)), Ok(number), "{language:?}");
            }
        }
    }

    #[test]
    fn long_numbers_are_grouped() {
        let written = [0, -7, 1_000, -10_000, 999_000, i64::MIN].map(|value| English.number(value));
        assert_eq!(written, ["0", "-7", "1000", "-10,000", "999,000", "-9,223,372,036,854,775,808"]);
    }

    #[test]
    fn a_number_in_a_message_is_grouped_exact_and_still_chooses_its_plural() {
        let written = [1, 2, 10_000, i64::MAX].map(|days| say!(English, days, days));
        assert_eq!(written, ["1 day", "2 days", "10,000 days", "9,223,372,036,854,775,807 days"]);
    }

    #[test]
    fn lists_have_a_word_before_their_last_item() {
        let items = |count| ["a", "b", "c"].map(String::from).into_iter().take(count);
        assert_eq!([0, 1, 2, 3].map(|count| English.one_of(items(count))), ["", "a", "a or b", "a, b or c"]);
        assert_eq!(English.all_of(items(3)), "a, b and c");
    }

    #[test]
    fn a_value_is_never_read_as_fluent_and_gets_no_isolation_marks() {
        assert_eq!(say!(English, sentences, first = "{ $second }", second = "b"), "{ $second } b");
    }
}
