//! Lines in and lines out, on a terminal or through pipes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use encoding_rs::UTF_8;
use rustyline::error::ReadlineError;
use rustyline::{DefaultEditor, ExternalPrinter};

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

/// Prints while the console is waiting for a line, without disturbing what has been typed so far.
pub struct Printer(Option<Box<dyn ExternalPrinter>>);

/// Why a line was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unreadable {
    TooLong,
    NotText,
}

type Line = Result<String, Unreadable>;

impl Console {
    pub fn open(view: View) -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { view, editor: interactive.then(DefaultEditor::new).and_then(Result::ok) }
    }

    pub const fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    pub fn printer(&mut self) -> Printer {
        let printer = self.editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        Printer(printer.map(|printer| Box::new(printer) as _))
    }

    /// Prints a screen. Styles are dropped if the output is not a terminal.
    pub fn show(screen: &Screen) -> Result<(), Stop> {
        Ok(writeln!(anstream::stdout(), "{}", screen.to_ansi())?)
    }

    /// Prints an empty line, and then a screen.
    pub fn show_apart(screen: &Screen) -> Result<(), Stop> {
        Ok(writeln!(anstream::stdout(), "\n{}", screen.to_ansi())?)
    }

    /// The next line that can be read, trimmed.
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        let line = loop {
            let line = match &mut self.editor {
                Some(editor) => read_edited(editor, prompt)?,
                None => read_plainly(prompt)?,
            };
            let complaint = match line {
                Ok(line) => break line,
                Err(Unreadable::TooLong) => say!(self.view, terminal_line_too_long, kib = LONGEST_LINE_KIB),
                Err(Unreadable::NotText) => say!(self.view, terminal_not_text),
            };
            Self::show(&complaint.into())?;
        };
        let line = line.trim();
        if ["q", "quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            Err(Stop::Quit)
        } else {
            Ok(line.into())
        }
    }
}

impl Printer {
    /// Prints an empty line and then a screen, above the prompt.
    pub fn show(&mut self, screen: &Screen) -> Result<(), Stop> {
        let Some(printer) = &mut self.0 else { return Console::show_apart(screen) };
        let mut text = format!("\n{}\n", screen.to_ansi());
        if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        Ok(printer.print(text)?)
    }
}

/// The editor has no limit on a line's length, so the length is checked only after Enter.
fn read_edited(editor: &mut DefaultEditor, prompt: &str) -> Result<Line, Stop> {
    let line = match editor.readline(prompt) {
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            return Ok(Err(Unreadable::NotText));
        }
        line => line?,
    };
    if line.len() > LONGEST_LINE {
        return Ok(Err(Unreadable::TooLong));
    }
    editor.add_history_entry(&line)?;
    Ok(Ok(line))
}

/// Echoes the line, so that the output of a script reads like a game.
fn read_plainly(prompt: &str) -> Result<Line, Stop> {
    let mut output = anstream::stdout();
    write!(output, "{prompt}")?;
    output.flush()?;
    let line = read_bounded(&mut io::stdin().lock())?;
    writeln!(output, "{}", line.as_deref().unwrap_or("…").replace(char::is_control, ""))?;
    if line.as_deref() == Ok("") { Err(Stop::Quit) } else { Ok(line) }
}

/// Reads a line with its line ending, or an empty string at the end of input. A line that is too long is
/// skipped without being held in memory.
fn read_bounded(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    let whole = bytes.strip_suffix(b"\n");
    if whole.map_or(&*bytes, |line| line.strip_suffix(b"\r").unwrap_or(line)).len() <= LONGEST_LINE {
        return Ok(Ok(UTF_8.decode_with_bom_removal(&bytes).0.into_owned()));
    }
    if whole.is_none() {
        input.skip_until(b'\n')?;
    }
    Ok(Err(Unreadable::TooLong))
}

impl Stop {
    /// What the program exits with after a session that ended like this.
    pub fn conclude(ending: Result<(), Self>) -> Result<(), Error> {
        match ending {
            Ok(()) | Err(Self::Quit) => Ok(()),
            Err(Self::Failed(error)) => Err(error),
        }
    }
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
                assert!(read_bounded(&mut input).unwrap().ok() == kept.then_some(line), "{over} over");
                assert_eq!(read_bounded(&mut input).unwrap().as_deref(), Ok("next"));
            }
        }
    }
}
