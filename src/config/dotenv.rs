//! `.env` as editors save it and people type it, tidied into the form that dotenvy reads.

use crate::error::Error;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    let text = decode(bytes).replace("\r\n", "\n").replace(['\u{FEFF}', '\u{200B}', '\u{1A}', '\0'], "");
    let mut tidy = String::new();
    for (line, number) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            tidy += &assignment(line).ok_or_else(|| {
                Error::Usage(format!("Line {number} of .env is not NAME=value with any quotes closed. Mend it, or start it with #."))
            })?;
        }
    }
    // dotenvy's own error would quote the line.
    let pairs = dotenvy::from_read_iter(tidy.as_bytes()).collect::<Result<_, _>>();
    pairs.map_err(|_| {
        Error::Usage("A value in .env has a ${ that is not closed. Put that value in single quotes.".into())
    })
}

/// Trims a value and one pair of quotes, which `docker --env-file` and Windows' `set` leave on.
pub fn unquote(value: &str) -> &str {
    let value = value.trim();
    QUOTES
        .iter()
        .find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
        .trim()
}

/// Notepad and PowerShell save UTF-16, which a byte order mark or the zero bytes give away.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

/// One line, quoted so that spaces and the backslashes of a Windows path mean themselves.
fn assignment(line: &str) -> Option<String> {
    let (name, rest) = unquote_line(line).split_once('=')?;
    let name = match *name.split_whitespace().collect::<Vec<_>>() {
        [name] | ["export" | "set" | "SET", name] => name.to_ascii_uppercase(),
        _ => return None,
    };
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));

    let value = match QUOTES.iter().find_map(|&(open, close)| Some((rest.trim().strip_prefix(open)?, close)))
    {
        Some((inside, close)) => inside.split_once(close)?.0,
        None => rest.split(" #").next()?.split("\t#").next()?.trim(),
    };
    let mut escaped = value.replace('\\', r"\\").replace('"', "\\\"");
    if rest.trim().starts_with('\'') {
        escaped = escaped.replace('$', r"\$");
    }
    is_name.then(|| format!("{name}=\"{escaped}\"\n"))
}

/// Windows' `echo "NAME=value" > .env` keeps the quotes.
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
