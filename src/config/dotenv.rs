//! Reads `.env` as editors save it and people type it.
//!
//! The file is often shared with other programs, so only a line that sets one of ngame's settings can be an
//! error. dotenvy is not used because it fails on any line that it cannot read, and misreads `$A_B`.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::UTF_8;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

use super::NAMES;
use super::expand::{Flaw, expand};
use super::input::{LARGEST_FILE, LARGEST_FILE_MIB};
use crate::error::Error;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// A zero-width space comes from pasting, Ctrl-Z from Windows' `copy`, and zero bytes from PowerShell's `>>`.
const STRAY_CHARACTERS: [char; 3] = ['\u{200B}', '\u{1A}', '\0'];

/// One line, or several if a quoted value goes on past the first, that gives a variable its value.
pub struct Assignment<'a> {
    /// The indices of its lines.
    pub lines: Range<usize>,
    /// In upper case.
    pub name: String,
    value: Result<Value<'a>, Flaw>,
}

enum Value<'a> {
    /// In single quotes, where a `$` is only a character.
    Literal(&'a str),
    Expandable(&'a str),
}

/// Returns every variable that could be read, in the file's order. `file` is the name to use in an error.
pub fn parse(
    bytes: &[u8],
    file: &str,
    environment: impl Fn(&str) -> Option<String>,
) -> Result<Vec<(String, String)>, Error> {
    let lines = lines(&decode(bytes, file)?);
    let (mut pairs, mut known) = (Vec::new(), HashMap::<String, Result<String, Flaw>>::new());
    // Each `A=$A$A` doubles a value, so what variables add counts towards the limit on the file.
    let size = Cell::new(bytes.len());
    for Assignment { lines, name, value } in assignments(&lines) {
        let look_up = |name: &str| {
            if size.get() > LARGEST_FILE {
                return None;
            }
            let found = environment(name).map(Ok).or_else(|| known.get(&name.to_uppercase()).cloned())?;
            Some(found.inspect(|value| size.set(size.get() + value.len())))
        };
        let value = value.and_then(|value| match value {
            Value::Literal(text) => Ok(text.to_owned()),
            Value::Expandable(text) => expand(text, look_up),
        });
        if size.get() > LARGEST_FILE {
            return Err(Error::Usage(format!(
                "Line {} of {file} takes it over the limit of {LARGEST_FILE_MIB} MiB, with its variables filled in.",
                lines.start + 1
            )));
        }
        match &value {
            Ok(text) => pairs.push((name.clone(), text.clone())),
            Err(flaw) if NAMES.contains(&name.as_str()) => {
                return Err(Error::Usage(format!(
                    "Line {} of {file}, which sets {name}, {flaw}.",
                    lines.start + 1
                )));
            }
            Err(_) => {}
        }
        known.insert(name, value);
    }
    Ok(pairs)
}

pub fn decode<'a>(bytes: &'a [u8], file: &str) -> Result<Cow<'a, str>, Error> {
    if bytes.iter().take(2).any(|&byte| byte == 0) {
        return Err(Error::Usage(format!(
            "{file} cannot be read, because it seems to be UTF-16 with no byte order mark. Save it as UTF-8."
        )));
    }
    // A byte order mark overrides UTF-8, so this also reads the UTF-16 that Notepad and PowerShell save.
    Ok(UTF_8.decode(bytes).0)
}

pub fn lines(text: &str) -> Vec<String> {
    let text = text.replace(STRAY_CHARACTERS, "").replace("\r\n", "\n");
    text.split_terminator(['\n', '\r']).map(str::to_owned).collect()
}

pub fn assignments(lines: &[String]) -> Vec<Assignment<'_>> {
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some((line, following)) = lines.get(start..).and_then(<[_]>::split_first) {
        let mut end = start + 1;
        if let Some((name, rest)) = split_name(unquote_line(trim(line))) {
            let value = rest.strip_prefix('=').ok_or(Flaw::NoEqualsSign).and_then(|rest| {
                end += continuation(trim(rest), following);
                value(rest)
            });
            found.push(Assignment { lines: start..end, name: name.to_ascii_uppercase(), value });
        }
        start = end;
    }
    found
}

/// Trims a value and removes one pair of quotes, because `docker --env-file` and Windows' `set` leave them on.
pub fn unquote(value: &str) -> &str {
    let value = trim(value);
    let inside = QUOTES.iter().find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    trim(inside.unwrap_or(value))
}

/// Removes spaces, and the invisible characters that pasting or joining two files can leave around a text.
fn trim(text: &str) -> &str {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    text.trim_matches(|c: char| c.is_whitespace() || invisible.contains(c))
}

/// Removes quotes around a whole line, which Windows' `echo "NAME=value" > .env` writes into the file.
fn unquote_line(line: &str) -> &str {
    if line.starts_with(['"', '\'']) { unquote(line) } else { line }
}

/// Splits a line into a variable's name and what follows it. Returns `None` for a comment, or a name alone.
fn split_name(line: &str) -> Option<(&str, &str)> {
    let line = match line.split_once(char::is_whitespace) {
        Some(("export" | "set" | "SET", rest)) => trim(rest),
        _ => line,
    };
    let (name, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c))?);
    (!name.is_empty()).then(|| (name, trim(rest)))
}

fn value(rest: &str) -> Result<Value<'_>, Flaw> {
    let Some((inside, close)) = opened(trim(rest)) else {
        let comment = [" #", "\t#"].iter().filter_map(|mark| rest.find(mark)).min();
        return Ok(Value::Expandable(rest[..comment.unwrap_or(rest.len())].trim()));
    };
    let (text, after) = inside.split_once(close).ok_or(Flaw::OpenQuote)?;
    // What follows the quote is ignored, but a shell would read `"$HOME"/ngame.db` as one value.
    let joined = after.split(|c: char| c.is_whitespace() || "#;".contains(c)).next().map_or("", trim);
    if !joined.is_empty() && (text.contains('$') || joined.contains('$')) {
        return Err(Flaw::PartlyQuoted);
    }
    Ok(if close == '\'' { Value::Literal(text) } else { Value::Expandable(text) })
}

/// If `value` begins with a quote, returns the text after it and the quote that would close it.
fn opened(value: &str) -> Option<(&str, char)> {
    QUOTES.iter().find_map(|&(open, close)| Some((value.strip_prefix(open)?, close)))
}

/// How many of the `following` lines belong to a quoted value that its first line leaves open.
///
/// None do unless the next quote ends its line, so that a forgotten quote cannot hide a later `NAME="value"`.
fn continuation(value: &str, following: &[String]) -> usize {
    let Some((inside, close)) = opened(value) else { return 0 };
    let after_close = |line: &str| {
        let unescaped = line.replace(r"\\", "").replace("\\\"", "");
        unescaped.split_once(close).map(|(_, rest)| rest.trim().to_owned())
    };
    if inside.ends_with(close) || after_close(inside).is_some() {
        return 0;
    }
    let closing = following.iter().zip(1..).find_map(|(line, count)| Some((after_close(line)?, count)));
    closing.filter(|(rest, _)| rest.is_empty() || rest.starts_with('#')).map_or(0, |(_, count)| count)
}
