//! `ngame play` and `ngame demo`: the same registry and views as on Discord, at a keyboard.
//!
//! This file takes lines in and puts lines out, on a terminal or through pipes.

mod demo;
mod play;
mod room;
mod typed;

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use rustyline::error::ReadlineError;
use rustyline::{DefaultEditor, ExternalPrinter};

pub use self::demo::demo;
pub use self::play::{PlayOptions, ask_command, play};
use crate::host::{Error, read_line};
use crate::language::say;
use crate::view::{Screen, View, wrap};

struct Console {
    view: View,
    /// `None` unless both input and output are a terminal.
    editor: Option<DefaultEditor>,
}

/// Prints while the console is waiting for a line, without disturbing what has been typed so far.
#[derive(Default)]
struct Printer(Option<Box<dyn ExternalPrinter>>);

/// Prints a screen. Styles are dropped if the output is not a terminal.
fn show(screen: impl Into<Screen>) -> Result<(), Error> {
    Ok(writeln!(anstream::stdout(), "{}", fitted(&screen.into()))?)
}

/// A screen's styled text, wrapped to the terminal's present width. A pipe gets whole lines.
pub fn fitted(screen: &Screen) -> String {
    let size = DefaultEditor::new().ok().and_then(|mut editor| editor.dimensions());
    wrap(&screen.to_ansi(), size.map_or(usize::MAX, |(columns, _)| columns.into()))
}

impl Console {
    fn open(view: View) -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { view, editor: interactive.then(DefaultEditor::new).and_then(Result::ok) }
    }

    const fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    fn printer(&mut self) -> Printer {
        let printer = self.editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        Printer(printer.map(|printer| Box::new(printer) as _))
    }

    /// The next line, trimmed.
    fn ask(&mut self, prompt: &str) -> Result<String, Error> {
        let line = self.read(&prompt.replace('`', ""))?.trim().to_owned();
        if ["q", "quit", "exit"].contains(&&*line.to_lowercase()) { Err(Error::Quit) } else { Ok(line) }
    }

    fn read(&mut self, prompt: &str) -> Result<String, Error> {
        let Some(editor) = &mut self.editor else { return read_plainly(prompt) };
        loop {
            match editor.readline(prompt) {
                Ok(line) => return editor.add_history_entry(&line).map(|_| line).map_err(Error::runtime),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    show(say!(self.view, terminal_not_text))?;
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Err(Error::Quit),
                Err(error) => return Err(Error::runtime(error)),
            }
        }
    }
}

impl Printer {
    /// Prints an empty line and then a screen, above any prompt.
    fn show(&mut self, screen: &Screen) -> Result<(), Error> {
        let mut text = format!("\n{}\n", fitted(screen));
        let Some(printer) = &mut self.0 else { return Ok(write!(anstream::stdout(), "{text}")?) };
        if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        printer.print(text).map_err(Error::runtime)
    }
}

/// Echoes the line, so that the output of a script reads like a game.
fn read_plainly(prompt: &str) -> Result<String, Error> {
    let mut output = anstream::stdout();
    write!(output, "{prompt}")?;
    output.flush()?;
    let line = read_line(io::stdin().lock())?;
    writeln!(output, "{}", line.replace(char::is_control, ""))?;
    if line.is_empty() { Err(Error::Quit) } else { Ok(line) }
}
