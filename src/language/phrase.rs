//! A message with its variables filled in, before it has a language.

use std::borrow::Cow;

use crate::engine::{Step, Total};

/// A constant or a type for each message of `locales/en`, written by `build.rs`. [`phrase!`] is the way to use them.
#[allow(non_camel_case_types, non_upper_case_globals)]
pub mod messages {
    use super::{Phrase, Sentence, Value};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The id of a message that has no variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentence(&'static str);

impl Sentence {
    pub const fn phrase(self) -> Phrase<'static> {
        Phrase { id: self.0, values: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub struct Phrase<'a> {
    pub(super) id: &'static str,
    pub(super) values: Vec<(&'static str, Value<'a>)>,
}

#[derive(Clone, Debug)]
pub enum Value<'a> {
    Text(Cow<'a, str>),
    /// A number, which is written with the language's digit grouping and can select a plural form.
    Number(i64),
}

/// `phrase!(exit_passed, name, said = total)` is the message `exit-passed`, with `$name` and `$said`.
macro_rules! phrase {
    ($id:ident) => { $crate::language::messages::$id.phrase() };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::messages::$id {
            $($name: $crate::language::phrase!(@value $name $($value)?).into()),*
        }
        .phrase()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Builds a [`phrase!`] and translates it. The first argument is a language or a view.
macro_rules! say {
    ($speaker:expr, $($phrase:tt)+) => { $speaker.say($crate::language::phrase!($($phrase)+)) };
}

pub(crate) use {phrase, say};

macro_rules! values_from {
    ($($source:ty => $convert:expr,)+) => {
        $(impl<'a> From<$source> for Value<'a> {
            fn from(source: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(source)
            }
        })+
    };
}

values_from! {
    String => |text| Self::Text(text.into()),
    &'a String => |text| Self::Text(text.into()),
    &'a str => |text| Self::Text(text.into()),
    bool => |flag| Self::from(if flag { "yes" } else { "no" }),
    i64 => Self::Number,
    i32 => |number| Self::Number(number.into()),
    u8 => |number| Self::Number(number.into()),
    u16 => |number| Self::Number(number.into()),
    u32 => |number| Self::Number(number.into()),
    usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)),
    Total => |total| Self::Number(total.get()),
    Step => |step| Self::Number(step.get()),
}

impl Phrase<'_> {
    /// The values of the variables that hold text.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.values.iter().filter_map(|(_, value)| match value {
            Value::Text(text) => Some(text.as_ref()),
            Value::Number(_) => None,
        })
    }
}
