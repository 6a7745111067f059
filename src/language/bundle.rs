//! Each language's Fluent files, parsed when it is first spoken.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use strum::{EnumCount, VariantArray};
use unic_langid::LanguageIdentifier;

use super::{Language, Phrase, Value};

type Bundle = FluentBundle<FluentResource>;

/// The text of every file, after the tag of its language. The build has checked them all.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// Fluent holds numbers as floats, which are exact up to here.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

impl Language {
    pub(super) fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        BUNDLES[self as usize].get_or_init(|| self.load())
    }

    pub(super) fn format(self, Phrase { id, values }: Phrase<'_>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let arguments: FluentArgs =
            values.into_iter().map(|(name, value)| (name, self.fluent(value))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
        // Isolation marks would break Markdown and mentions.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        for &(_, source) in FILES.iter().filter(|&&(tag, _)| tag == self.tag()) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read),
            );
        }
        bundle
    }

    fn fluent(self, value: Value<'_>) -> FluentValue<'_> {
        match value {
            Value::Text(text) => FluentValue::String(text),
            Value::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => number.into(),
            Value::Number(number) => self.number(number).into(),
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "every number began as an integer")]
fn format_number(value: &FluentValue<'_>, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memoizer.with_try_get((), |language: &Language| language.number(number.value as i64)).ok()
}

/// Fluent tells a formatter its language only by way of the memoizer.
impl Memoizable for Language {
    type Args = ();
    type Error = ();

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Self::VARIANTS.iter().copied().find(|language| tag == language.tag()).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_language_has_a_folder_and_every_folder_a_language() {
        let folders: BTreeSet<_> = FILES.iter().map(|&(tag, _)| tag).collect();
        assert_eq!(folders, Language::VARIANTS.iter().map(|language| language.tag()).collect());
    }
}
