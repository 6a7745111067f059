//! Lines in and lines out, on a terminal or through pipes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::error::Error;
use crate::language::say;
use crate::view::{Screen, View};

const LONGEST_LINE_KIB: usize = 64;
const LONGEST_LINE: usize = LONGEST_LINE_KIB * 1_024;

/// Why play stops before its natural end.
#[derive(Debug)]
pub enum Stop {
    /// The player typed `q` or Ctrl-C, the input ended, or the output was closed.
    Quit,
    Failed(Error),
}

pub struct Console {
    pub view: View,
    /// `None` unless both input and output are a terminal.
    editor: Option<DefaultEditor>,
}

impl Console {
    pub fn open(view: View) -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { view, editor: interactive.then(DefaultEditor::new).and_then(Result::ok) }
    }

    /// Prints a screen. Styles are dropped if the output is not a terminal.
    pub fn show(screen: &Screen) -> Result<(), Stop> {
        Ok(writeln!(anstream::stdout(), "{}", screen.to_ansi())?)
    }

    /// Prints an empty line, and then a screen.
    pub fn show_apart(screen: &Screen) -> Result<(), Stop> {
        Ok(writeln!(anstream::stdout(), "\n{}", screen.to_ansi())?)
    }

    /// The next line that is not too long, trimmed.
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        let line = loop {
            let line = match &mut self.editor {
                Some(editor) => read_edited(editor, prompt)?,
                None => read_plainly(prompt)?,
            };
            match line {
                Some(line) => break line,
                None => Self::show(&say!(self.view, terminal_line_too_long, kib = LONGEST_LINE_KIB).into())?,
            }
        };
        let line = line.trim().trim_start_matches('\u{FEFF}');
        if ["q", "quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            Err(Stop::Quit)
        } else {
            Ok(line.into())
        }
    }
}

/// Returns `None` if the line is too long. The editor has no limit, so the length is checked only after
/// Enter.
fn read_edited(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>, Stop> {
    let line = editor.readline(prompt)?;
    if line.len() > LONGEST_LINE {
        return Ok(None);
    }
    editor.add_history_entry(&line)?;
    Ok(Some(line))
}

/// Echoes the line, so that the output of a script reads like a game.
fn read_plainly(prompt: &str) -> Result<Option<String>, Stop> {
    let mut output = anstream::stdout();
    write!(output, "{prompt}")?;
    output.flush()?;
    let line = read_bounded(&mut io::stdin().lock())?;
    writeln!(output, "{}", line.as_deref().unwrap_or("…").replace(char::is_control, ""))?;
    if line.as_deref() == Some("") { Err(Stop::Quit) } else { Ok(line) }
}

/// Reads a line with its line ending, or an empty string at the end of input. A line that is too long is
/// skipped without being held in memory, and gives `None`.
fn read_bounded(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    let whole = bytes.strip_suffix(b"\n");
    if whole.map_or(&*bytes, |line| line.strip_suffix(b"\r").unwrap_or(line)).len() <= LONGEST_LINE {
        return Ok(Some(String::from_utf8_lossy(&bytes).into_owned()));
    }
    if whole.is_none() {
        input.skip_until(b'\n')?;
    }
    Ok(None)
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::Quit
        } else {
            Self::Failed(Error::runtime(error))
        }
    }
}

impl From<ReadlineError> for Stop {
    fn from(error: ReadlineError) -> Self {
        match error {
            ReadlineError::Eof | ReadlineError::Interrupted => Self::Quit,
            error => Self::Failed(Error::runtime(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_up_to_the_limit_and_skipped_whole_past_it() {
        for ending in ["\n", "\r\n"] {
            for (over, kept) in [(0, true), (1, false), (2, false), (3 * LONGEST_LINE, false)] {
                let line = "x".repeat(LONGEST_LINE + over) + ending;
                let mut input = io::Cursor::new(format!("{line}next"));
                assert!(read_bounded(&mut input).unwrap() == kept.then_some(line), "{over} over");
                assert_eq!(read_bounded(&mut input).unwrap().as_deref(), Some("next"));
            }
        }
    }
}
