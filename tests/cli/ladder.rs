//! `ngame play --level`, by someone who reads each board before answering it.

use std::io::{BufReader, Bytes, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::expert;

const MOVE_PROMPT: &str = "\n> ";
const AGAIN_PROMPT: &str = "[Y/n] ";

struct Terminal {
    child: Child,
    output: Bytes<BufReader<ChildStdout>>,
    folder: TempDir,
    /// All that was printed since the last line was typed.
    screen: String,
}

impl Terminal {
    fn at_level(level: u8) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_ngame"));
        command.env_clear().current_dir(&folder).args([
            "play",
            "--seed",
            "21",
            "--level",
            &level.to_string(),
        ]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).bytes();
        let mut terminal = Self { child, output, folder, screen: String::new() };
        terminal.read_to_prompt();
        terminal
    }

    fn read_to_prompt(&mut self) {
        let mut printed = Vec::new();
        while ![MOVE_PROMPT, AGAIN_PROMPT].iter().any(|prompt| printed.ends_with(prompt.as_bytes())) {
            printed.push(self.output.next().unwrap().unwrap());
        }
        self.screen = String::from_utf8(printed).unwrap();
    }

    fn enter(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.read_to_prompt();
    }

    fn win(&mut self) {
        while !self.screen.ends_with(AGAIN_PROMPT) {
            self.enter(&expert::choice(&self.screen));
        }
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.screen.contains(text), "expected {text:?}: {}", self.screen);
    }

    fn leave(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
        assert_eq!(self.folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn the_whole_ladder_can_be_climbed_from_what_is_printed() {
    let mut terminal = Terminal::at_level(1);
    for level in 1..=26 {
        terminal.shows(&format!("Level {level}\n"));
        terminal.win();
        terminal.shows("🪜");
        terminal.enter("");
    }
    terminal.shows("Level 26\n");
    terminal.leave();
}

#[test]
fn it_starts_at_any_level_and_a_win_with_help_leads_to_that_level_again() {
    let mut terminal = Terminal::at_level(17);
    terminal.enter("hint");
    terminal.enter("board");
    terminal.win();
    terminal.shows("[Try again]");
    terminal.enter("y");
    terminal.shows("Level 17\n");
    terminal.win();
    terminal.enter("next level");
    terminal.shows("Level 18\n");
    terminal.leave();
}
