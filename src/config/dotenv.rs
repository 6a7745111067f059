//! Reads `.env` as editors save it and people type it, by tidying it into the form that dotenvy accepts.

use encoding_rs::UTF_8;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

use crate::error::Error;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// A zero-width space comes from pasting, Ctrl-Z from Windows' `copy`, and zero bytes from PowerShell's `>>`.
const STRAY_CHARACTERS: [char; 3] = ['\u{200B}', '\u{1A}', '\0'];

pub fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    if bytes.iter().take(2).any(|&byte| byte == 0) {
        return Err(Error::Usage(
            ".env cannot be read, because it seems to be UTF-16 with no byte order mark. Save it as UTF-8."
                .into(),
        ));
    }
    // A byte order mark overrides UTF-8, so this also reads the UTF-16 that Notepad and PowerShell save.
    let (text, ..) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace(STRAY_CHARACTERS, "");
    let mut tidy = String::new();
    for (line, number) in text.split(['\n', '\r']).map(trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            tidy += &assignment(line).ok_or_else(|| {
                Error::Usage(format!("Line {number} of .env is not NAME=value with any quotes closed. Correct it, or start it with #."))
            })?;
        }
    }
    // dotenvy's own error would quote the line, which may hold the token.
    let pairs = dotenvy::from_read_iter(tidy.as_bytes()).collect::<Result<_, _>>();
    pairs.map_err(|_| {
        Error::Usage("A value in .env has a ${ that is not closed. Put that value in single quotes.".into())
    })
}

/// Trims a value and removes one pair of quotes, because `docker --env-file` and Windows' `set` leave them on.
pub fn unquote(value: &str) -> &str {
    let value = trim(value);
    let inside = QUOTES.iter().find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    trim(inside.unwrap_or(value))
}

/// Removes spaces, and the invisible characters that pasting or joining two files can leave before a text.
fn trim(text: &str) -> &str {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    text.trim_start_matches(|c: char| c.is_whitespace() || invisible.contains(c)).trim_end()
}

/// Rewrites one line as `NAME="value"`, escaped so that a Windows path keeps its spaces and backslashes.
fn assignment(line: &str) -> Option<String> {
    let (name, rest) = unquote_line(line).split_once('=')?;
    let name = match *name.split_whitespace().collect::<Vec<_>>() {
        [name] | ["export" | "set" | "SET", name] => name.to_ascii_uppercase(),
        _ => return None,
    };
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));

    let value = match QUOTES.iter().find_map(|&(open, close)| Some((trim(rest).strip_prefix(open)?, close))) {
        Some((inside, close)) => inside.split_once(close)?.0,
        None => rest.split(" #").next()?.split("\t#").next()?.trim(),
    };
    let mut escaped = value.replace('\\', r"\\").replace('"', "\\\"");
    if trim(rest).starts_with('\'') {
        escaped = escaped.replace('$', r"\$");
    }
    is_name.then(|| format!("{name}=\"{escaped}\"\n"))
}

/// Removes quotes around a whole line, which Windows' `echo "NAME=value" > .env` writes into the file.
fn unquote_line(line: &str) -> &str {
    if line.starts_with(['"', '\'']) { unquote(line) } else { line }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_variable_is_expanded_except_in_single_quotes() {
        let pairs = super::parse(b"NGAME_TEST_A=x\nB=${NGAME_TEST_A}/y\nC='${NGAME_TEST_A}/y'").unwrap();
        assert_eq!(
            pairs.iter().map(|(_, value)| value).collect::<Vec<_>>(),
            ["x", "x/y", "${NGAME_TEST_A}/y"]
        );
    }
}
