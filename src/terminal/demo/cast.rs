//! The people in the demo. Each joins when their name is first typed.

use std::num::NonZeroU64;
use std::sync::OnceLock;

use crate::flow::{Given, MemberId, Opponent};

pub const MOST_PEOPLE: usize = 100;
/// The name that stands for the bot itself, as in `opponent:@ngame`.
const BOT: &str = "ngame";
const LONGEST_NAME: usize = 32;

/// Everyone's name, in the order of their ids. This is static because a view borrows it and is `Copy`.
pub static NAMES: [OnceLock<String>; MOST_PEOPLE] = [const { OnceLock::new() }; MOST_PEOPLE];

/// The member who has this name, in any case. Returns `None` if the name is new and the demo is full.
pub fn member(name: &str) -> Option<MemberId> {
    let name = name.to_lowercase();
    let (_, id) = NAMES.iter().zip(1..).find(|(slot, _)| *slot.get_or_init(|| name.clone()) == name)?;
    NonZeroU64::new(id).map(MemberId)
}

/// Reads `@bob` or `bob` as the value of an option.
pub fn person(typed: &str) -> Option<Given> {
    let name = as_name(typed)?;
    let member = member(name)?;
    let opponent = if name.eq_ignore_ascii_case(BOT) { Opponent::ThisBot } else { Opponent::Member(member) };
    Some(Given::Person(member, opponent))
}

/// Splits `bob: Accept` into the speaker's name and what they say.
pub fn speaker(line: &str) -> Option<(&str, &str)> {
    let (name, said) = line.split_once([':', '：'])?;
    Some((as_name(name)?, said.trim()))
}

fn as_name(typed: &str) -> Option<&str> {
    let name = typed.trim_end().trim_start_matches('@');
    let is_word = name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
    (is_word && name.starts_with(char::is_alphabetic) && name.chars().count() <= LONGEST_NAME).then_some(name)
}
