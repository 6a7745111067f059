//! The one parser of typed moves, for `/move`, the form and the terminal.

use std::str::FromStr;

use crate::engine::{Forbidden, Position, Step, Total};
use crate::game::{Mistake, Notation};
use crate::language::numerals::{Misread, fold, read_number, signed};

/// A longer message, in bytes, is not a move.
const LONGEST_CHAT: usize = 200;

/// A typed move, read but not yet checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TypedMove {
    /// A total or a step, as the game's [`Notation`] has it.
    Number(i64),
    /// `+4`: a step in any game.
    Add(i64),
}

impl Notation {
    /// The number that a player types for `step` from `total`.
    pub fn number(self, total: Total, step: Step) -> i64 {
        match self {
            Self::Total => (total + step).get(),
            Self::Step => step.get(),
        }
    }

    /// The step that `text` names: as one number if that is a legal move, and otherwise by counting aloud.
    pub fn read(self, text: &str, position: &Position) -> Result<Step, Mistake> {
        self.read_number(text, position).or_else(|mistake| match (run_in(text), mistake) {
            (Some(run), _) if (position.total().get() + 1..).zip(&run).all(|(due, &said)| said == due) => {
                self.read_number(&format!("+{}", run.len()), position)
            }
            (Some(_), Mistake::Misread(Misread::SeveralNumbers | Misread::NotANumber)) => {
                Err(Mistake::BrokenRun)
            }
            _ => Err(mistake),
        })
    }

    fn read_number(self, text: &str, position: &Position) -> Result<Step, Mistake> {
        let as_total = |number| position.total().distance_to(Total::new(number));
        let (size, other_reading) = match (text.parse().map_err(Mistake::Misread)?, self) {
            (TypedMove::Add(size), _) => (size, None),
            (TypedMove::Number(number), Self::Total) => (as_total(number), Some(number)),
            (TypedMove::Number(number), Self::Step) => (number, Some(as_total(number))),
        };
        let checked = |size| Step::new(size).map(|step| (step, position.check(step)));
        match (checked(size), other_reading.and_then(checked)) {
            (Some((step, Ok(()))), _) => Ok(step),
            (Some((step, Err(why))), _) if why != Forbidden::NotInRules => Err(Mistake::Forbidden(step, why)),
            (_, Some((meant, Ok(())))) => Err(Mistake::WrongNotation(meant)),
            _ => Err(Mistake::IllegalStep(size)),
        }
    }
}

/// The number or the run of numbers that an ordinary message is, without the punctuation, bold and emoji around
/// it. `None` if the message has words.
pub fn numbers_in(message: &str) -> Option<String> {
    const KEYCAP: char = '\u{20E3}';

    let text = fold(Some(message).filter(|message| message.len() <= LONGEST_CHAT)?);
    let text = text.replace(KEYCAP, "").replace('🔟', "10").replace('<', "\n<").replace('>', ">\n");
    // A server's own emoji is written `<:name:id>`. Any other `<` stays, so that a mention's id is no number.
    let parts = text.lines().filter(|part| !part.starts_with("<:") && !part.starts_with("<a:"));
    let text = parts.collect::<Vec<_>>().join(" ").replace("**", "").replace(". ", " ").replace("! ", " ");
    let bare = text
        .trim_start_matches(|c: char| !c.is_alphanumeric() && !"+-<".contains(c))
        .trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_fraction_or_face = text.strip_prefix(['.', ',', ':']).is_some_and(|rest| rest.starts_with(bare));
    (!is_fraction_or_face && (read_number(bare).is_ok() || run_in(bare).is_some())).then(|| bare.to_owned())
}

/// The numbers of `4 5 6` or `4, 5, 6`, if the text is two or more whole numbers and nothing else.
fn run_in(text: &str) -> Option<Vec<i64>> {
    let text = fold(text);
    let items = text.split([',', ' ']).filter(|item| !item.is_empty());
    let number = |item: &str| item.parse().ok().filter(|number: &i64| number.to_string() == item);
    items.map(number).collect::<Option<Vec<_>>>().filter(|run| run.len() >= 2)
}

impl FromStr for TypedMove {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        let text = fold(text);
        let number = without_remark(&text)?;
        signed(number).map(if number.starts_with('+') { Self::Add } else { Self::Number })
    }
}

/// Whether the player typed a word for resigning instead of a move.
pub fn gives_up(text: &str) -> bool {
    matches!(fold(text).to_ascii_lowercase().as_str(), "q" | "quit" | "resign")
}

/// The `14` of `14 (+4)`. Discord's client sometimes sends a suggestion's label in place of its value.
pub fn without_remark(text: &str) -> Result<&str, Misread> {
    let Some((number, remark)) = text.split_once('(') else { return Ok(text) };
    let mut depth = 1;
    let closes_remark = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    match remark.split_once(closes_remark) {
        Some((_, "")) if !number.is_empty() => Ok(number.trim_end()),
        Some((_, rest)) if rest.contains(|c: char| c.is_ascii_digit()) => Err(Misread::SeveralNumbers),
        _ => Err(Misread::NotANumber),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use crate::testing::setup;
    use proptest::prelude::*;

    #[test]
    fn a_plus_sign_makes_a_step_and_q_gives_up() {
        assert_eq!(["14", "−7", "1.000"].map(str::parse), [14, -7, 1_000].map(|n| Ok(TypedMove::Number(n))));
        assert_eq!(["+4", "＋４", "+ 4", "+4 (makes 14)"].map(str::parse), [Ok(TypedMove::Add(4)); 4]);
        assert_eq!(["q", "Ｑ", " quit", "qq"].map(gives_up), [true, true, true, false]);
    }

    #[test]
    fn a_suggestions_label_reads_as_its_number() {
        let labels =
            ["14 (+4)", "14 (makes 24)", "14 (+5, loses)", "14（＋４、負け）", "14 (24(이)가 됨)", "১৪(+৪)"];
        assert_eq!(labels.map(str::parse), [Ok(TypedMove::Number(14)); 6]);
        assert_eq!("−1.004 (+4)".parse(), Ok(TypedMove::Number(-1_004)));
    }

    #[test]
    fn nothing_may_follow_a_remark_or_be_missing_from_it() {
        let cause = |text: &str| text.parse::<TypedMove>().unwrap_err();
        assert_eq!(["14 (+4) 15", "14 (+4) 15 (+5)", "14 15 (+5)"].map(cause), [Misread::SeveralNumbers; 3]);
        assert_eq!(
            ["(14)", "14 (+4", "14 +4)", "14 (+4))", "14 (+4) no"].map(cause),
            [Misread::NotANumber; 5]
        );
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

    #[test]
    fn counting_aloud_is_a_move_if_it_goes_on_from_the_total_without_a_gap() {
        let read = |base, text| {
            Notation::Total.read(text, &Position::start(setup(1, 3, base, 200_000).rules)).map(Step::get)
        };
        assert_eq!(
            ["4 5 6", "4, 5, 6", "４、５、６", "4,5"].map(|text| read(3, text)),
            [Ok(3), Ok(3), Ok(3), Ok(2)]
        );
        assert_eq!(["4 6", "5 6", "3 4 5", "6 5 4"].map(|text| read(3, text)), [Err(Mistake::BrokenRun); 4]);
        assert_eq!(read(3, "4 5 6 7"), Err(Mistake::IllegalStep(4)));
        assert_eq!([read(-3, "-2 -1 0"), read(-1, "0,1"), read(100, "101 102")], [Ok(3), Ok(2), Ok(2)]);
        assert_eq!(read(101_101, "101 102"), Ok(1), "a legal number with grouped digits stays that number");
    }

    #[test]
    fn a_number_in_chat_may_be_decorated_but_has_no_words() {
        let twos =
            ["2!", "**2**", "…2?!", "...2", "🎉 2 👍🏽", "2️⃣", "（２）！", "2 <:pog:123>", "<a:hop:45>2."];
        for text in twos {
            assert_eq!(numbers_in(text).as_deref(), Some("2"), "{text}");
        }
        for (text, bare) in [
            ("**-2**", "-2"),
            ("+2!", "+2"),
            ("1️⃣2️⃣", "12"),
            ("🔟", "10"),
            ("4, 5, 6!", "4, 5, 6"),
            ("**4** 5! 6. 7.", "4 5 6 7"),
        ] {
            assert_eq!(numbers_in(text).as_deref(), Some(bare), "{text}");
        }
        for text in [
            "2 please", "ok 2!", "2nd", "<@2>", "<#2>", "<:pog:2>", "<3", ":3", ".5", "2.5", "1*2", "4:20",
            "!",
        ] {
            assert_eq!(numbers_in(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_is_a_legal_move_or_a_mistake(text in r"\PC{0,12}|[-+−]?[0-9０-９ ,.()]{0,45}") {
            let position = Position::start(setup(3, 5_000, -10, 30).rules);
            for notation in [Notation::Total, Notation::Step] {
                if let Ok(step) = notation.read(&text, &position) {
                    prop_assert!(position.play(step).is_ok());
                }
            }
        }
    }
}
