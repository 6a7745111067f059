//! The one parser of typed moves, for `/move`, the form and the terminal.

use std::str::FromStr;

use crate::engine::{Position, Step, Total};

/// More digits than any total has, and few enough for an `i64`.
const MOST_DIGITS: usize = 18;

/// What a bare number means in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Total,
    Step,
}

/// A typed move, read but not yet checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    /// A total or a step, as the game's [`Notation`] has it.
    Number(i64),
    /// `+4`: a step in any game.
    Add(i64),
}

/// Why text is not a move in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    Empty,
    NotANumber,
    Fraction,
    SeveralNumbers,
    TooManyDigits,
}

/// Why text is not a move in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Misread(Misread),
    /// It would add this much, which the rules do not allow.
    IllegalStep(i64),
    /// It is this legal move, typed in the other notation.
    WrongNotation(Step),
}

impl Notation {
    /// The number that a player types for `step` from `total`.
    pub fn number(self, total: Total, step: Step) -> i64 {
        match self {
            Self::Total => (total + step).get(),
            Self::Step => step.get(),
        }
    }

    /// The step that `text` names.
    pub fn read(self, text: &str, position: &Position) -> Result<Step, Mistake> {
        let as_total = |number| position.total().distance_to(Total::new(number));
        let (size, other_reading) = match (text.parse().map_err(Mistake::Misread)?, self) {
            (Entry::Add(size), _) => (size, None),
            (Entry::Number(number), Self::Total) => (as_total(number), Some(number)),
            (Entry::Number(number), Self::Step) => (number, Some(as_total(number))),
        };
        let legal = |size| Step::new(size).filter(|&step| position.rules().steps().contains(step));
        match (legal(size), other_reading.and_then(legal)) {
            (Some(step), _) => Ok(step),
            (None, Some(meant)) => Err(Mistake::WrongNotation(meant)),
            (None, None) => Err(Mistake::IllegalStep(size)),
        }
    }
}

impl FromStr for Entry {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        let plain = to_ascii(text);
        match plain.split_at_checked(1) {
            _ if plain.is_empty() => Err(Misread::Empty),
            Some(("+", digits)) => magnitude(digits).map(Self::Add),
            Some(("-", digits)) => magnitude(digits).map(|size| Self::Number(-size)),
            _ => magnitude(&plain).map(Self::Number),
        }
    }
}

/// A whole number, written in any way that a move can be.
pub fn read_number(text: &str) -> Result<i64, Misread> {
    text.parse().map(|(Entry::Number(number) | Entry::Add(number))| number)
}

/// Whether a typed move is `q`, or a longer way to say so.
pub fn gives_up(text: &str) -> bool {
    matches!(to_ascii(text).as_str(), "q" | "quit" | "resign")
}

/// Trims, and folds what other keyboards give for digits, signs and spaces into ASCII.
pub(super) fn to_ascii(text: &str) -> String {
    let shifted =
        |c: char, from: char, to: char| char::from_u32(u32::from(c) - u32::from(from) + u32::from(to));
    let fold = |c: char| match c {
        '！'..='～' => shifted(c, '！', '!'),
        '٠'..='٩' => shifted(c, '٠', '0'),
        '۰'..='۹' => shifted(c, '۰', '0'),
        '०'..='९' => shifted(c, '०', '0'),
        '−' | '‐'..='—' => Some('-'),
        // Invisible, and carried along by copy and paste.
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(fold).collect::<String>().trim().to_ascii_lowercase()
}

/// Digits, alone or in groups of three.
fn magnitude(text: &str) -> Result<i64, Misread> {
    let text = text.trim_start();
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    if digits.is_empty() || text.contains(|c: char| !c.is_ascii_digit() && !" ,.".contains(c)) {
        return Err(Misread::NotANumber);
    }
    if text.contains('.') {
        return Err(Misread::Fraction);
    }
    match text.split([' ', ',']).map(str::len).collect::<Vec<_>>().as_slice() {
        [_] => {}
        [1..=3, thousands @ ..] if thousands.iter().all(|&length| length == 3) => {}
        _ => return Err(Misread::SeveralNumbers),
    }
    digits.parse().ok().filter(|_| digits.len() <= MOST_DIGITS).ok_or(Misread::TooManyDigits)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, setup};

    #[test]
    fn numbers_read_as_people_type_them() {
        let typed = ["14", " 14 ", "-7", "−7", "1,000", "1 000", "1\u{202f}000", "１４", "١٤", "-999,000"];
        let meant = [14, 14, -7, -7, 1_000, 1_000, 1_000, 14, 14, -999_000];
        assert_eq!(typed.map(str::parse), meant.map(|number| Ok(Entry::Number(number))));
        assert_eq!(["+4", "＋４", "+ 4"].map(str::parse), [Ok(Entry::Add(4)); 3]);
        assert_eq!(["q", "Q", " quit", "qq"].map(gives_up), [true, true, true, false]);
    }

    #[test]
    fn what_is_not_a_number_is_refused_with_its_cause() {
        let cause = |text: &str| text.parse::<Entry>().unwrap_err();
        assert_eq!(["abc", "@everyone", "-", "+-4", "1e3", "4+"].map(cause), [Misread::NotANumber; 6]);
        assert_eq!(["1.5", "1.000", ".5"].map(cause), [Misread::Fraction; 3]);
        assert_eq!(["11 12 13", "1,5", "1000,000", ",100"].map(cause), [Misread::SeveralNumbers; 4]);
        assert_eq!(cause(&"1".repeat(40)), Misread::TooManyDigits);
        assert_eq!(cause(" "), Misread::Empty);
    }

    #[test]
    fn a_move_in_the_other_notation_is_recognised() {
        let position = Position::start(setup(3, 5, 10, 30).rules);
        let four = Step::new(4).unwrap();
        assert_eq!(Notation::Total.read("14", &position), Ok(four));
        assert_eq!(Notation::Total.read("+4", &position), Ok(four));
        assert_eq!(Notation::Total.read("4", &position), Err(Mistake::WrongNotation(four)));
        assert_eq!(Notation::Total.read("12", &position), Err(Mistake::IllegalStep(2)));
        assert_eq!(Notation::Step.read("4", &position), Ok(four));
        assert_eq!(Notation::Step.read("14", &position), Err(Mistake::WrongNotation(four)));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_is_a_legal_move_or_a_mistake(text in r"\PC{0,12}|[-+−]?[0-9０-９ ,.]{0,45}") {
            let position = Position::start(setup(3, 5_000, -10, 30).rules);
            for notation in [Notation::Total, Notation::Step] {
                if let Ok(step) = notation.read(&text, &position) {
                    prop_assert!(position.play(step).is_ok());
                }
            }
        }
    }
}
