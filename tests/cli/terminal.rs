//! What the program does only on a terminal.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Child, Command};

use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};
use tempfile::TempDir;

/// The program on a pseudo-terminal, in an empty folder.
struct Terminal {
    child: Child,
    device: File,
    _folder: TempDir,
}

impl Terminal {
    fn run(arguments: &[&str], settings: &[(&str, &str)]) -> Self {
        let device = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        unlockpt(&device).unwrap();
        let name = ptsname(&device, Vec::new()).unwrap();
        let end = || File::options().read(true).write(true).open(OsStr::from_bytes(name.as_bytes())).unwrap();
        let folder = TempDir::new().unwrap();
        let child = Command::new(env!("CARGO_BIN_EXE_ngame"))
            .args(arguments)
            .current_dir(&folder)
            .env_clear()
            .envs([("TERM", "xterm"), ("NGAME_THINK_MS", "0"), ("DISCORD_API_URL", "http://127.0.0.1:1")])
            .envs(settings.iter().copied())
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .spawn()
            .unwrap();
        Self { child, device: device.into(), _folder: folder }
    }

    /// Returns everything that is printed up to and including `text`. Fails if the program ends first.
    #[track_caller]
    fn read_to(&mut self, text: &str) -> String {
        let (mut printed, mut byte) = (Vec::new(), [0]);
        while !printed.ends_with(text.as_bytes()) {
            let has_ended = self.device.read_exact(&mut byte).is_err();
            assert!(!has_ended, "no {text:?} in {}", String::from_utf8_lossy(&printed));
            printed.extend(byte);
        }
        String::from_utf8_lossy(&printed).into_owned()
    }

    #[track_caller]
    fn answer(&mut self, prompt: &str, line: &[u8]) {
        self.read_to(prompt);
        self.device.write_all(&[line, b"\r"].concat()).unwrap();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

#[test]
fn with_no_token_it_offers_the_demo_a_game_and_set_up() {
    for (choice, opening) in [("", "You are ann"), ("2", "Which game?"), ("Setup", "Reset Token, and copy")] {
        let mut terminal = Terminal::run(&[], &[]);
        terminal.answer("[demo] ", choice.as_bytes());
        terminal.read_to(opening);
    }
}

#[test]
fn lines_fit_the_terminal_and_show_no_backticks() {
    let mut terminal = Terminal::run(&["demo"], &[("NO_COLOR", "1")]);
    terminal.answer("ann> ", b"/ngame help");
    let help = terminal.read_to("Only ann can see this.");
    // A terminal that gives no size is taken to have 80 columns.
    let is_too_long = |line: &str| anstream::adapter::strip_str(line).to_string().chars().count() > 80;
    assert!(!help.contains('`') && !help.lines().skip(2).any(is_too_long), "{help}");
}

#[test]
fn a_byte_that_is_not_utf8_does_not_end_the_game() {
    let mut terminal = Terminal::run(&["play", "21", "--first", "me"], &[]);
    terminal.answer("> ", b"\xFF");
    terminal.read_to("is not UTF-8");
    terminal.answer("> ", b"2");
    terminal.read_to("+2 You");
}

#[test]
fn the_log_has_colours_unless_no_color_is_set() {
    for (no_color, has_colours) in [("", true), ("1", false)] {
        let mut terminal = Terminal::run(&["serve"], &[("DISCORD_TOKEN", "a.b.c"), ("NO_COLOR", no_color)]);
        assert_eq!(terminal.read_to("live games").contains('\x1b'), has_colours);
    }
}
