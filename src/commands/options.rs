//! A command's options. The type that an option is read as also decides how it is registered.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::{Choice, Opponent};
use crate::game::{Keyword, LanguageSetting, Level, MatchLength, MemberId, Refusal};
use crate::language::numerals::read_number;
use crate::language::{Language, Phrase, phrase};

const AUTO: &str = "auto";

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    Text(String),
    Integer(i64),
    Boolean(bool),
    /// A member, and what kind of opponent they would be.
    Person(MemberId, Opponent),
}

/// The options that were given, by name. Reading an option removes it, so any left over can be refused.
#[derive(Debug, Default)]
pub struct Options(pub Vec<(String, Given)>);

/// An option as it is registered.
pub struct Declaration {
    pub name: &'static str,
    pub about: Phrase<'static>,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Debug)]
pub enum Kind {
    Text,
    /// Text with autocomplete.
    Suggested,
    /// Text, for which the names of time zones are suggested.
    Zone,
    /// Text, for which the coming days are suggested once it is a time of day.
    Time,
    Integer,
    Boolean,
    /// An integer in this range.
    Bounded(RangeInclusive<u8>),
    /// One of these integers.
    OneOf(Vec<u8>),
    Person,
    /// Each keyword, and its description.
    Choice(Vec<(&'static str, Phrase<'static>)>),
    /// The same, but suggested by autocomplete instead of being registered.
    Offered(Vec<(&'static str, Phrase<'static>)>),
}

/// One option of a command, or several that are read together.
pub trait Parameter {
    type Value;

    fn declare(self) -> Vec<Declaration>;
    fn read(self, given: &mut Options) -> Result<Self::Value, Refusal>;
}

/// What an option can hold.
pub trait OptionValue: Sized {
    fn kind() -> Kind;
    fn from_given(given: Given) -> Option<Self>;
}

pub struct Optional<T> {
    pub name: &'static str,
    pub about: fn() -> Phrase<'static>,
    value: PhantomData<T>,
}

pub struct Required<T>(pub Optional<T>);

/// Text that is required and has autocomplete. The terminal can still leave it out, and then it is empty.
pub struct Suggested(pub Optional<String>);

impl<T> Optional<T> {
    pub const fn new(name: &'static str, about: fn() -> Phrase<'static>) -> Self {
        Self { name, about, value: PhantomData }
    }

    pub fn declaration(self, kind: Kind, required: bool) -> Vec<Declaration> {
        vec![Declaration { name: self.name, about: (self.about)(), kind, required }]
    }
}

impl<T: OptionValue> Parameter for Optional<T> {
    type Value = Option<T>;

    fn declare(self) -> Vec<Declaration> {
        self.declaration(T::kind(), false)
    }

    fn read(self, Options(given): &mut Options) -> Result<Option<T>, Refusal> {
        let Some(index) = given.iter().position(|(name, _)| name == self.name) else { return Ok(None) };
        T::from_given(given.swap_remove(index).1).map(Some).ok_or(Refusal::BadOption(self.name))
    }
}

impl<T: OptionValue> Parameter for Required<T> {
    type Value = T;

    fn declare(self) -> Vec<Declaration> {
        self.0.declaration(T::kind(), true)
    }

    fn read(self, given: &mut Options) -> Result<T, Refusal> {
        let missing = Refusal::BadOption(self.0.name);
        self.0.read(given)?.ok_or(missing)
    }
}

impl Parameter for Suggested {
    type Value = String;

    fn declare(self) -> Vec<Declaration> {
        self.0.declaration(Kind::Suggested, true)
    }

    fn read(self, given: &mut Options) -> Result<String, Refusal> {
        Ok(self.0.read(given)?.unwrap_or_default())
    }
}

impl OptionValue for String {
    fn kind() -> Kind {
        Kind::Text
    }

    fn from_given(given: Given) -> Option<Self> {
        if let Given::Text(text) = given { Some(text) } else { None }
    }
}

impl OptionValue for i64 {
    fn kind() -> Kind {
        Kind::Integer
    }

    /// In the terminal, every option is typed as text.
    fn from_given(given: Given) -> Option<Self> {
        if let Given::Integer(number) = given {
            Some(number)
        } else {
            read_number(&String::from_given(given)?).ok()
        }
    }
}

impl OptionValue for bool {
    fn kind() -> Kind {
        Kind::Boolean
    }

    fn from_given(given: Given) -> Option<Self> {
        if let Given::Boolean(value) = given {
            Some(value)
        } else {
            String::from_given(given)?.to_lowercase().parse().ok()
        }
    }
}

impl OptionValue for Level {
    fn kind() -> Kind {
        Kind::Bounded(Self::FIRST.get()..=Self::LAST.get())
    }

    fn from_given(given: Given) -> Option<Self> {
        Self::new(i64::from_given(given)?.try_into().ok()?)
    }
}

impl OptionValue for MatchLength {
    fn kind() -> Kind {
        Kind::OneOf(Self::ALL.iter().map(|length| length.games()).collect())
    }

    fn from_given(given: Given) -> Option<Self> {
        Self::from_keyword(&i64::from_given(given)?.to_string())
    }
}

impl OptionValue for LanguageSetting {
    fn kind() -> Kind {
        let named = Language::ALL
            .iter()
            .map(|language| (language.keyword(), phrase!(choice_language, name = language.own_name())));
        Kind::Choice([(AUTO, phrase!(choice_auto))].into_iter().chain(named).collect())
    }

    fn from_given(given: Given) -> Option<Self> {
        let word = String::from_given(given)?;
        if word == AUTO {
            Some(Self(None))
        } else {
            Language::from_keyword(&word).map(|language| Self(Some(language)))
        }
    }
}

impl OptionValue for MemberId {
    fn kind() -> Kind {
        Kind::Person
    }

    fn from_given(given: Given) -> Option<Self> {
        if let Given::Person(member, _) = given { Some(member) } else { None }
    }
}

impl OptionValue for Opponent {
    fn kind() -> Kind {
        Kind::Person
    }

    fn from_given(given: Given) -> Option<Self> {
        if let Given::Person(_, opponent) = given { Some(opponent) } else { None }
    }
}

impl<T: Choice> OptionValue for T {
    fn kind() -> Kind {
        Kind::Choice(T::ALL.iter().map(|choice| (choice.keyword(), choice.describe())).collect())
    }

    fn from_given(given: Given) -> Option<Self> {
        T::from_keyword(&String::from_given(given)?)
    }
}
