//! What `$` and `~` mean in a setting. Each means what it does in a shell, or is refused.

use std::env;
use std::path::{Path, PathBuf};

/// After a `$`, a shell reads each of these as a command, a special parameter or a kind of quote.
const SHELL_ONLY: &str = "($?!#*@-[0123456789'\"";

/// Why a line of `.env` cannot be read. Each message completes a sentence about that line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("has no = after the name. Write it as NAME=value")]
    NoEqualsSign,
    #[error("has a quote that is not closed on that line. Close it")]
    OpenQuote,
    #[error("has a $ in a value that is only partly in quotes. Put the whole value inside the quotes")]
    PartlyQuoted,
    #[error(
        "has a $ that ngame cannot work out. It reads $NAME, ${{NAME}} and ${{NAME:-default}}. To keep a $ as it is, \
         put the value in single quotes"
    )]
    Dollar,
    #[error(
        "has a $NAME that is not set. Set that variable on an earlier line, or put the value in single quotes to \
         keep the $ as it is"
    )]
    Unset,
    #[error("uses a variable whose own line cannot be read. Write the value out in full")]
    UnreadableVariable,
}

/// Replaces each variable in `text`. `look_up` returns `None` for a variable that is not set.
///
/// `${NAME}` is then empty, which makes a setting optional. A bare `$NAME` is refused instead, because its `$`
/// may well be meant as a character.
pub fn expand(text: &str, look_up: impl Fn(&str) -> Option<Result<String, Flaw>>) -> Result<String, Flaw> {
    let value_of = |name: &str| look_up(name).transpose().map_err(|_| Flaw::UnreadableVariable);
    let (mut expanded, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('$') {
        expanded += before;
        // A backslash escapes the `$` in a shell, but on Windows it separates folders.
        if after.starts_with(|c| SHELL_ONLY.contains(c)) || before.ends_with('\\') && !cfg!(windows) {
            return Err(Flaw::Dollar);
        }
        let (value, remainder) = if let Some(braced) = after.strip_prefix('{') {
            let (inside, remainder) = braced.split_once('}').ok_or(Flaw::Dollar)?;
            let (name, default) = inside.split_once(":-").unwrap_or((inside, ""));
            if name.is_empty() || !name.chars().all(|c| is_in_name(c) || c == '.') || default.contains('$') {
                return Err(Flaw::Dollar);
            }
            (value_of(name)?.filter(|value| !value.is_empty()).unwrap_or_else(|| default.into()), remainder)
        } else {
            match after.split_at(after.find(|c| !is_in_name(c)).unwrap_or(after.len())) {
                ("", remainder) => ("$".into(), remainder),
                (name, remainder) => (value_of(name)?.ok_or(Flaw::Unset)?, remainder),
            }
        };
        expanded += &value;
        rest = remainder;
    }
    Ok(expanded + rest)
}

const fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// A path whose leading `~` is replaced by the user's home folder.
pub fn path(text: &str) -> PathBuf {
    let in_home = Path::new(text).strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}
