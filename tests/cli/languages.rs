//! `--language`, through pipes.

use std::io::Write;
use std::process::{Command, Stdio};

const PLAY: &str = "play --min 3 --max 5 --base 10 --final 30 --difficulty hard --first me";

/// What it prints for someone whose system is in French.
fn output(arguments: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ngame"));
    command.env_clear().env("LC_ALL", "fr_FR.UTF-8").current_dir(&folder).args(arguments.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success());
    String::from_utf8(done.stdout).unwrap()
}

#[test]
fn a_pipe_gets_english_unless_the_flag_says_otherwise() {
    let english = output("solve 21 --language en", "");
    assert_eq!(output("solve 21", ""), english);
    assert_ne!(output("solve 21 --language PT-br", ""), english);
    assert_eq!(output("solve 21 --json --language ja", ""), output("solve 21 --json", ""));
}

#[test]
fn a_button_is_typed_by_its_label_or_its_english_word_and_y_plays_again() {
    let play = |input: &str| output(&format!("{PLAY} --language ru"), input);
    let board = play("");
    let resign = board.rsplit_once('[').unwrap().1.split_once(']').unwrap().0;
    assert!(!resign.is_ascii(), "{board}");
    let by_label = play(&format!("{resign}\n")).replace(&format!("> {resign}"), "> resign");
    assert_eq!(by_label, play("resign\n"));
    let plays_on = |answer| play(&format!("14\n22\n{answer}\n")).split_once('💥').unwrap().1.contains('👉');
    assert_eq!(["y", "n"].map(plays_on), [true, false]);
}
