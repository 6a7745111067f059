//! The embedded fonts: how wide text comes out in them, and where it wraps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use resvg::usvg::{Font, FontData, FontKey, FontResolver, Node, Options, Resolvers, Tree};

use crate::language::Language;
use crate::sync::locked;

/// The main font, followed by fallbacks for the characters that it lacks, each with its language.
///
/// The fonts are read in place from the binary, so a font takes no memory until it is used.
static FONTS: [(Language, &[u8]); 4] = [
    (Language::English, include_bytes!("../../../assets/Inter-SemiBold-subset.otf")),
    (Language::Japanese, include_bytes!("../../../assets/NotoSansCJK-Bold-ja-subset.otf")),
    (Language::Korean, include_bytes!("../../../assets/NotoSansCJK-Bold-ko-subset.otf")),
    (Language::Chinese, include_bytes!("../../../assets/NotoSansCJK-Bold-zh-CN-subset.otf")),
];

/// The size at which characters are laid out to be measured.
const SAMPLE_SIZE: f32 = 100.0;

/// A cache of characters' widths in ems. Fitting a track measures hundreds of labels that share a few
/// characters.
static WIDTHS: Mutex<BTreeMap<char, f32>> = Mutex::new(BTreeMap::new());

/// The width of `text` in the embedded fonts, without kerning.
pub fn measure(text: &str, size: f32) -> f32 {
    let mut widths = locked(&WIDTHS);
    // Measure the character between two bars, because a space at either end would be trimmed.
    let lay_out_alone = |letter| lay_out(&format!("|{letter}|")) - lay_out("||");
    text.chars().map(|letter| *widths.entry(letter).or_insert_with(|| lay_out_alone(letter))).sum::<f32>()
        * size
}

/// The lines of `text`, each as long as `width` allows.
pub fn wrap(text: &str, size: f32, width: f32) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for next in breaks(text) {
        if start < end && measure(text[start..next].trim_end(), size) > width {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.push(&text[start..]);
    lines
}

/// Where a line may end: Unicode's line breaks, with two exceptions.
fn breaks(text: &str) -> BTreeSet<usize> {
    // Korean may break between any two syllables, but reads better in whole words.
    let in_korean_word =
        |at: usize| text[at..].starts_with(|next| matches!(next, '가'..='힣')) && !text[..at].ends_with(' ');
    // Unicode treats a minus as a hyphen, and may allow no break before it. Allow one before a negative
    // number.
    let minuses = text.match_indices('-').map(|(at, _)| at);
    let negatives = minuses.filter(|at| text[at + 1..].starts_with(|next: char| next.is_ascii_digit()));
    unicode_linebreak::linebreaks(text)
        .map(|(at, _)| at)
        .filter(|&at| !in_korean_word(at))
        .chain(negatives)
        .collect()
}

/// Escapes text for use as the content of an SVG element.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn lay_out(text: &str) -> f32 {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text font-size="{SAMPLE_SIZE}">{}</text></svg>"#,
        escape(text)
    );
    // A character that two fonts have is as wide in both.
    match parse(&svg, Language::default()).as_ref().map(|tree| tree.root().children()) {
        Some([Node::Text(text)]) => text.bounding_box().width() / SAMPLE_SIZE,
        _ => 0.0,
    }
}

pub fn parse(svg: &str, language: Language) -> Option<Tree> {
    let resolvers = Resolvers { font: &Embedded(language), ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).ok()
}

/// Japanese and Chinese draw the same character differently, so the language's own font is tried first.
struct Embedded(Language);

impl FontResolver for Embedded {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, tried: &[FontKey]) -> Option<FontKey> {
        let untried = (0..).map(FontKey).zip(&FONTS).filter(|(key, _)| !tried.contains(key));
        untried.min_by_key(|(_, (language, _))| *language != self.0).map(|(key, _)| key)
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        FONTS.get(usize::try_from(key).ok()?).map(|&(_, font)| FontData::new(font, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_between_words_or_else_between_characters_but_not_before_a_stop() {
        assert_eq!(wrap("to -10\u{202F}000 or so", 1.0, 3.0), ["to", "-10\u{202F}000", "or so"]);
        assert_eq!(wrap("先手の勝ち。", 1.0, 0.0), ["先", "手", "の", "勝", "ち。"]);
        assert_eq!(wrap("21이 실수였습니다", 1.0, 0.0), ["21이", "실수였습니다"]);
        assert_eq!(wrap("-5：-7", 1.0, 0.0), ["-5：", "-7"]);
        assert_eq!(wrap("all on one line", 1.0, 20.0), ["all on one line"]);
    }

    #[test]
    fn a_line_is_as_wide_as_it_is_laid_out_markup_included() {
        let line = "Will 1 < 10,000 & </text> fit";
        let (measured, real) = (measure(line, 1.0), lay_out(line));
        assert!(real > 10.0 && (measured / real - 1.0).abs() < 0.03, "{measured} and {real}");
    }
}
