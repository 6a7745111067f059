//! Converts between ngame's languages and the locales of Discord and POSIX.

use strum::VariantArray;

use super::Language;

impl Language {
    /// Reads a locale as Discord or POSIX spells it: `es-419`, `pt_BR.UTF-8`, `de_DE@euro`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['.', '@']).next()?.split(['-', '_']);
        match (parts.next()?, parts.next()) {
            // These locales use traditional characters, and ngame's Chinese is in simplified ones.
            ("zh", Some("tw" | "hk" | "mo" | "hant")) => None,
            (code, _) => {
                Self::VARIANTS.iter().copied().find(|language| language.locale().id.language.as_str() == code)
            }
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
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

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
}
