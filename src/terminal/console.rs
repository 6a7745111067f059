//! Lines in and lines out, on a terminal or through pipes.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::error::Error;

/// Why play stops before its natural end.
#[derive(Debug)]
pub enum Stop {
    /// `q`, Ctrl-C, the end of input, or nobody reading the output.
    Quit,
    Failed(Error),
}

pub struct Console {
    /// Only on a terminal.
    editor: Option<DefaultEditor>,
}

impl Console {
    pub fn open() -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { editor: interactive.then(DefaultEditor::new).and_then(Result::ok) }
    }

    /// Styles are dropped where the output is no terminal.
    pub fn say(text: &str) -> Result<(), Stop> {
        Ok(writeln!(anstream::stdout(), "{text}")?)
    }

    /// The next line, trimmed.
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        let line = match &mut self.editor {
            Some(editor) => {
                let line = editor.readline(prompt)?;
                editor.add_history_entry(&line)?;
                line
            }
            None => read_plainly(prompt)?,
        };
        let line = line.trim().trim_start_matches('\u{FEFF}');
        if ["q", "quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            Err(Stop::Quit)
        } else {
            Ok(line.into())
        }
    }
}

/// Echoes the line, so that the output of a script reads like a game.
fn read_plainly(prompt: &str) -> Result<String, Stop> {
    let mut output = anstream::stdout();
    write!(output, "{prompt}")?;
    output.flush()?;
    let mut bytes = Vec::new();
    io::stdin().lock().read_until(b'\n', &mut bytes)?;
    let line = String::from_utf8_lossy(&bytes).into_owned();
    writeln!(output, "{}", line.replace(char::is_control, ""))?;
    if line.is_empty() { Err(Stop::Quit) } else { Ok(line) }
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
