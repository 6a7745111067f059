//! Lines in and lines out, on a terminal or through pipes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use rustyline::error::ReadlineError;
use rustyline::{DefaultEditor, ExternalPrinter};

use crate::config::input::{self, LONGEST_LINE, LONGEST_LINE_KIB, TooLong};
use crate::error::Error;
use crate::language::say;
use crate::view::{Screen, View};

/// How much of a line that is too long is skipped, before its input is taken never to end.
const LONGEST_SKIP_MIB: usize = 16;
const LONGEST_SKIP: usize = LONGEST_SKIP_MIB << 20;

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
enum Unreadable {
    TooLong(TooLong),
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
            match line {
                Ok(line) => break line,
                Err(Unreadable::NotText) => Self::show(&say!(self.view, terminal_not_text).into())?,
                Err(Unreadable::TooLong(TooLong { goes_on })) => {
                    Self::show(&say!(self.view, terminal_line_too_long, kib = LONGEST_LINE_KIB).into())?;
                    let mut rest = io::stdin().lock().take(LONGEST_SKIP as u64);
                    if goes_on && rest.skip_until(b'\n')? == LONGEST_SKIP {
                        let endless = say!(self.view, terminal_endless_line, mib = LONGEST_SKIP_MIB);
                        return Err(Stop::Failed(Error::Usage(endless)));
                    }
                }
            }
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
        return Ok(Err(Unreadable::TooLong(TooLong { goes_on: false })));
    }
    editor.add_history_entry(&line)?;
    Ok(Ok(line))
}

/// Echoes the line, so that the output of a script reads like a game.
fn read_plainly(prompt: &str) -> Result<Line, Stop> {
    let mut output = anstream::stdout();
    write!(output, "{prompt}")?;
    output.flush()?;
    let line = input::read_line(io::stdin().lock())?.map_err(Unreadable::TooLong);
    writeln!(output, "{}", line.as_deref().unwrap_or("…").replace(char::is_control, ""))?;
    if line.as_deref().is_ok_and(str::is_empty) { Err(Stop::Quit) } else { Ok(line) }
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
