//! Folding what the world's keyboards give for digits, signs and spaces into ASCII.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

/// Trimmed text in which every digit, sign, separator and space is ASCII. Other characters stay.
pub fn fold(text: &str) -> String {
    // These characters are invisible, and often come along when text is pasted.
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let folded: String = text.chars().filter(|&c| !invisible.contains(c)).map(ascii_form).collect();
    folded.trim().to_owned()
}

fn ascii_form(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        '−' | '‐'..='—' => '-',
        '、' | '،' | '٬' => ',',
        '。' => '.',
        _ if c.is_whitespace() => ' ',
        _ => ascii_digit(c).unwrap_or(c),
    }
}

/// The ASCII form of a decimal digit in any script. Unicode always encodes digits as a run from 0 to 9, but
/// one run may directly follow another, hence the remainder.
fn ascii_digit(c: char) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |&code: &u32| categories.get32(code) == GeneralCategory::DecimalNumber;
    let zero = (0..=u32::from(c)).rev().take_while(is_digit).last()?;
    char::from_digit((u32::from(c) - zero) % 10, 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_of_every_script_keep_their_values() {
        assert_eq!(["১৪", "١٤", "۱۴", "१४", "๑๔", "１４", "᠑᠔", "𞥑𞥔", "𝟏𝟒", "𝟷𝟺"].map(fold), ["14"; 10]);

        let categories = CodePointMapData::<GeneralCategory>::new();
        let codes = categories.iter_ranges_for_value(GeneralCategory::DecimalNumber).flatten();
        let all: String = codes.filter_map(char::from_u32).collect();
        let scripts = all.chars().count() / 10;
        assert!(scripts > 60);
        assert_eq!(fold(&all), "0123456789".repeat(scripts));
    }

    #[test]
    fn numerals_that_are_not_decimal_digits_stay_as_they_are() {
        let numerals = ["1²", "₂", "½", "①", "Ⅳ", "十四", "፲"];
        assert_eq!(numerals.map(fold), numerals);
    }

    #[test]
    fn signs_and_spaces_fold_and_invisible_marks_go() {
        assert_eq!(fold("\u{3000}\u{2068}−１\u{202F}000\u{2069}（＋4、x）\u{200F} "), "-1 000(+4,x)");
    }
}
