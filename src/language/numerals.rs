//! Reads numbers as people type them, in any script.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

/// More digits than any total has, and few enough for an `i64`.
const MOST_DIGITS: usize = 18;
/// What may stand between groups of three digits.
pub const SEPARATORS: [char; 3] = [',', '.', ' '];

/// Why text is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    Empty,
    NotANumber,
    Fraction,
    SeveralNumbers,
    TooManyDigits,
}

/// A whole number, with or without a sign and grouped thousands.
pub fn read_number(text: &str) -> Result<i64, Misread> {
    signed(&fold(text))
}

/// The number in text that is already folded.
pub fn signed(text: &str) -> Result<i64, Misread> {
    match text.split_at_checked(1) {
        _ if text.is_empty() => Err(Misread::Empty),
        Some(("+", digits)) => magnitude(digits.trim_start()),
        Some(("-", digits)) => magnitude(digits.trim_start()).map(|size| -size),
        _ => magnitude(text),
    }
}

fn magnitude(text: &str) -> Result<i64, Misread> {
    let digits = text.replace(SEPARATORS, "");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Misread::NotANumber);
    }
    if digits != text && !is_grouped(text) {
        let has_point = text.contains('.') || text.starts_with("0,");
        return Err(if has_point { Misread::Fraction } else { Misread::SeveralNumbers });
    }
    digits.parse().ok().filter(|_| digits.len() <= MOST_DIGITS).ok_or(Misread::TooManyDigits)
}

/// Whether digits and separators make groups of thousands.
///
/// A separator after a zero, or of a second kind, is a decimal point: `0.500`, `1.000,000`.
pub fn is_grouped(text: &str) -> bool {
    let grouped_by = |separator| {
        text.split_once(separator).is_some_and(|(lead, rest)| {
            let is_group = |group: &str| group.len() == 3 && !group.contains(SEPARATORS);
            matches!(lead.as_bytes(), [b'1'..=b'9', ..] if lead.len() <= 3 && !lead.contains(SEPARATORS))
                && rest.split(separator).all(is_group)
        })
    };
    SEPARATORS.into_iter().any(grouped_by)
}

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
    use crate::engine::LIMIT;
    use crate::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn numbers_read_as_people_type_them() {
        assert_eq!(["14", " 14 ", "014", "+14", "+ 14", "１４", "١٤", "১৪"].map(read_number), [Ok(14); 8]);
        assert_eq!(["1,000", "1.000", "1 000", "1\u{202f}000", "١٬٠٠٠"].map(read_number), [Ok(1_000); 5]);
        assert_eq!(["-7", "−7", "-999,000"].map(read_number), [-7, -7, -999_000].map(Ok));
    }

    #[test]
    fn what_is_not_a_number_is_refused_with_its_cause() {
        let cases: [(Misread, &[&str]); 5] = [
            (Misread::Empty, &["", " ", "\u{200B}"]),
            (
                Misread::NotANumber,
                &["abc", "@everyone", "-", "+-4", "1e3", "4+", "1²", "1½", "3 (x)", "١٫٥٠٠"],
            ),
            (Misread::Fraction, &["1.5", ".5", ".500", "14.", "0.500", "0,500", "1.000,000", "1,000.000"]),
            (
                Misread::SeveralNumbers,
                &["11 12 13", "1,5", "1000,000", ",100", "0 500", "1 000,000", "1, 000"],
            ),
            (Misread::TooManyDigits, &["1000000000000000000", "99,999,999,999,999,999,999"]),
        ];
        for (cause, texts) in cases {
            for text in texts {
                assert_eq!(read_number(text), Err(cause), "{text}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_number_reads_back_in_any_script_and_grouping(
            number in prop_oneof![-LIMIT..=LIMIT, -2_000..2_000i64],
            separator in "[,. \u{A0}\u{202F}，]?",
            zero in "[0０٠۰०০๐𝟘]",
        ) {
            let mut text = number.abs().to_string();
            for place in (1..text.len()).rev().skip(2).step_by(3) {
                text.insert_str(place, &separator);
            }
            let zero = u32::from(zero.chars().next().unwrap());
            let in_script = |c: char| c.to_digit(10).map_or(c, |digit| char::from_u32(zero + digit).unwrap());
            let text: String = text.chars().map(in_script).collect();
            prop_assert_eq!(read_number(&if number < 0 { format!("−{text}") } else { text }), Ok(number));
        }

        #[test]
        fn separators_are_accepted_only_where_thousands_part(text in "[0-2]{0,4}([,. ][0-2]{2,4}){1,3}") {
            if let Ok(number) = read_number(&text) && text.trim().contains(SEPARATORS) {
                let text = text.trim();
                prop_assert_eq!(text.replace(SEPARATORS, ""), number.to_string());
                let mut places = text.chars().rev().zip(1..);
                prop_assert!(places.all(|(c, place)| c.is_ascii_digit() == (place % 4 != 0)));
            }
        }
    }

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
