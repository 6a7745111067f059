//! Reading `.env` as editors save it and people type it, and saving a token in it.
//!
//! dotenvy is given one assignment at a time, because a stray quote would swallow the lines after it, and the file is
//! often shared with other programs. Its errors quote their line, token and all, so they are never shown.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs};

use encoding_rs::UTF_8;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use tempfile::NamedTempFile;

use super::settings::{NAMES, TOKEN_NAMES};
use super::{Error, LARGEST_FILE, LARGEST_FILE_MIB, Token, read_file};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// A zero-width space comes from pasting, Ctrl-Z from Windows' `copy`, and zero bytes from PowerShell's `>>`.
const STRAY_CHARACTERS: [char; 3] = ['\u{200B}', '\u{1A}', '\0'];

// Each of these completes a sentence about a line.
const BAD_FORM: &str =
    "cannot be read. Write it as NAME=value, with all of the value in quotes or none of it";
const BAD_DOLLAR: &str = "has a $ that ngame cannot work out. It reads $NAME, ${NAME} and ${NAME:-default}, where NAME \
                          is set in the environment or on an earlier line. To keep a $ as it is, put the value in \
                          single quotes";

/// A variable's value, or why its line cannot be read.
type Variable = Result<String, &'static str>;

pub struct EnvFile {
    pub path: PathBuf,
    lines: Vec<String>,
}

/// One line, or several if a quoted value goes on past the first, that gives a variable its value.
struct Assignment<'a> {
    /// The indices of its lines.
    lines: Range<usize>,
    /// In upper case.
    name: String,
    /// What follows the name on the first line.
    rest: &'a str,
}

/// The file that `NGAME_ENV_FILE` names, if it is set.
pub fn named_path() -> Option<PathBuf> {
    env::var_os("NGAME_ENV_FILE").filter(|path| !path.is_empty()).map(PathBuf::from)
}

impl EnvFile {
    /// Reads the file that settings come from. One that does not exist yet is empty.
    pub fn open() -> Result<Self, Error> {
        let path = named_path().unwrap_or_else(|| ".env".into());
        match read_file(&path) {
            Ok(bytes) => Self::of(path, &bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::of(path, &[]),
            Err(error) => Err(Error::Usage(format!(
                "{} cannot be read: {error}. NGAME_ENV_FILE can name another file.",
                path.display()
            ))),
        }
    }

    pub(super) fn of(path: PathBuf, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.iter().take(2).any(|&byte| byte == 0) {
            let problem = "cannot be read, because it seems to be UTF-16 with no byte order mark";
            return Err(Error::Usage(format!("{} {problem}. Save it as UTF-8.", path.display())));
        }
        // A byte order mark overrides UTF-8, so this also reads the UTF-16 that Notepad and PowerShell save.
        let text = UTF_8.decode(bytes).0.replace(STRAY_CHARACTERS, "").replace("\r\n", "\n");
        Ok(Self { path, lines: text.split_terminator(['\n', '\r']).map(str::to_owned).collect() })
    }

    /// Every variable that can be read, in the file's order. Only one of ngame's own must be readable.
    pub(super) fn variables(
        &self,
        environment: impl Fn(&str) -> Option<String>,
    ) -> Result<Vec<(String, String)>, Error> {
        let (mut pairs, mut known) = (Vec::new(), HashMap::<String, Variable>::new());
        // Each `A=$A$A` doubles a value, so what variables add counts towards the limit on the file.
        let mut size: usize = self.lines.iter().map(String::len).sum();
        for Assignment { lines, name, rest } in self.assignments() {
            let value = value(rest, |name| {
                let found = environment(name).map(Ok).or_else(|| known.get(&name.to_uppercase()).cloned())?;
                size += found.as_ref().map_or(0, String::len);
                Some(if size > LARGEST_FILE { Err(BAD_DOLLAR) } else { found })
            });
            let line = format_args!("Line {} of {}", lines.start + 1, self.path.display());
            match &value {
                _ if size > LARGEST_FILE => {
                    let problem = format!("takes it over the limit of {LARGEST_FILE_MIB} MiB");
                    return Err(Error::Usage(format!("{line} {problem}, with its variables filled in.")));
                }
                Ok(text) => pairs.push((name.clone(), text.clone())),
                Err(flaw) if NAMES.contains(&name.as_str()) => {
                    return Err(Error::Usage(format!("{line}, which sets {name}, {flaw}.")));
                }
                Err(_) => {}
            }
            known.insert(name, value);
        }
        Ok(pairs)
    }

    pub fn names_token_file(&self) -> bool {
        self.assignments().iter().any(|one| one.name == "DISCORD_TOKEN_FILE")
    }

    /// The same file with `token` on its last line, and no other line that gives a token.
    pub fn with_token(&self, token: &Token) -> Result<Self, Error> {
        if self.lines.iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
            let problem = "has bytes that are not UTF-8, which rewriting it would lose";
            return Err(Error::Usage(format!("{} {problem}. Save it as UTF-8 first.", self.path.display())));
        }
        let mut lines = self.lines.clone();
        for old in self.assignments().into_iter().rev().filter(|one| TOKEN_NAMES.contains(&&*one.name)) {
            lines.drain(old.lines);
        }
        lines.push(format!("DISCORD_TOKEN={}", token.expose()));
        Ok(Self { path: self.path.clone(), lines })
    }

    /// Replaces the file in one step, by one that only its owner can read.
    pub fn save(&self) -> io::Result<()> {
        // A symbolic link stays a link, and the file that it points to is replaced.
        let path = fs::canonicalize(&self.path).or_else(|_| std::path::absolute(&self.path))?;
        let mut file = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
        writeln!(file, "{}", self.lines.join("\n"))?;
        file.as_file().sync_all()?;
        Ok(file.persist(path).map(drop)?)
    }

    fn assignments(&self) -> Vec<Assignment<'_>> {
        let (mut found, mut start) = (Vec::new(), 0);
        while let Some((line, following)) = self.lines.get(start..).and_then(<[_]>::split_first) {
            let mut end = start + 1;
            if let Some((name, rest)) = split_name(trim(line)) {
                end += continuation(rest, following).unwrap_or(0);
                found.push(Assignment { lines: start..end, name: name.to_ascii_uppercase(), rest });
            }
            start = end;
        }
        found
    }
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

/// Splits a line into a variable's name and what follows it. Returns `None` for a comment, or a name alone.
fn split_name(line: &str) -> Option<(&str, &str)> {
    // Windows' `echo "NAME=value" > .env` writes the quotes into the file.
    let line = unquote(line);
    let line = match line.split_once(char::is_whitespace) {
        Some(("export" | "set" | "SET", rest)) => trim(rest),
        _ => line,
    };
    let (name, rest) = line.split_at(line.find(|c| !is_in_name(c))?);
    (!name.is_empty()).then(|| (name, trim(rest)))
}

/// Reads `=value`. `look_up` returns `None` for a variable that is not set.
fn value(rest: &str, look_up: impl FnMut(&str) -> Option<Variable>) -> Variable {
    let written = rest.strip_prefix('=').ok_or(BAD_FORM)?;
    let comment = [" #", "\t#"].iter().filter_map(|mark| written.find(mark)).min().unwrap_or(written.len());
    let text = match trim(written).chars().next() {
        Some('\'') => return quoted(trim(written)).ok_or(BAD_FORM),
        Some('"') => quoted(trim(written)),
        // Without quotes, dotenvy would refuse a space or an apostrophe in a path.
        _ => quoted(&format!("\"{}\"", unquote(&written[..comment]))),
    };
    expand(&text.ok_or(BAD_FORM)?, look_up).ok_or(BAD_DOLLAR)
}

/// The text inside the quotes that `written` begins with, if nothing but a comment follows them.
fn quoted(written: &str) -> Option<String> {
    // dotenvy misreads `$A_B`, `${A:-b}` and `C:\ngame.db`, so two stray characters stand in for `$` and `\`.
    let line = format!("NAME={}", written.replace('$', "\0").replace('\\', "\u{1A}"));
    let (_, text) = dotenvy::from_read_iter(line.as_bytes()).next()?.ok()?;
    let text = text.replace('\0', "$").replace('\u{1A}', "\\");
    let (quote, rest) = written.split_at_checked(1)?;
    rest.strip_prefix(&text)?.starts_with(quote).then_some(text)
}

/// How many of the `following` lines belong to a quoted value that its first line leaves open.
///
/// None do unless the next quote ends its line, so that a forgotten quote cannot hide a later `NAME="value"`.
fn continuation(rest: &str, following: &[String]) -> Option<usize> {
    let written = trim(rest.strip_prefix('=')?);
    let quote = written.chars().next().filter(|&c| "\"'".contains(c) && quoted(written).is_none())?;
    let unescaped = |text: &str| text.replace("\\\"", "");
    let count = 1 + following.iter().position(|line| unescaped(line).contains(quote))?;
    let text = quoted(&unescaped(&format!("{written}\n{}", following[..count].join("\n"))))?;
    text.contains('\n').then_some(count)
}

/// Replaces each variable in `text` as a shell would, and refuses whatever else a shell would expand.
///
/// An unset `${NAME}` is empty, which makes a setting optional. An unset `$NAME` is refused instead, because its `$`
/// may well be meant as a character.
fn expand(text: &str, mut look_up: impl FnMut(&str) -> Option<Variable>) -> Option<String> {
    // What follows each `$`, unless it ends a folder's name. shellexpand passes over a `$` that it cannot read.
    let mut unread = text.split('$').skip(1).filter(|after| !after.starts_with(['\\', '/']));
    // A backslash escapes the `$` in a shell, but on Windows it separates folders.
    let mut is_sound = cfg!(windows) || !text.contains(r"\$");
    let expanded = shellexpand::env_with_context_no_errors(text, |name| {
        let after_braced_name = unread.next()?.strip_prefix('{').and_then(|braced| braced.strip_prefix(name));
        let value = look_up(name).map_or(after_braced_name.map(|_| String::new()), Result::ok);
        is_sound &= value.is_some() && !name.is_empty() && name.chars().all(is_in_name);
        let has_default = after_braced_name.is_some_and(|after| after.starts_with(":-"));
        value.filter(|value| !(has_default && value.is_empty()))
    });
    (is_sound && unread.next().is_none()).then(|| expanded.into_owned())
}

const fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.')
}
