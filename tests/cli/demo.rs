//! `ngame demo` through pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::play::play;

/// Asserts that the demo prints each of `expected`, in this order.
#[track_caller]
fn assert_prints(input: &str, expected: &[&str]) -> String {
    let output = play("demo --seed 1", input);
    let mut rest = output.as_str();
    for part in expected {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} at its place in {output}")).1;
    }
    assert!(!output.contains("<@") && !output.contains("<t:") && !output.contains("</"), "{output}");
    output
}

#[test]
fn it_opens_on_the_home_screen_where_play_starts_a_game() {
    assert_prints("Play\n", &["You are ann", "[Play]", "ann> Play", "/ 21", "👉 ann"]);
}

#[test]
fn two_people_play_a_duel_and_the_speaker_stays() {
    let input = "/ngame challenge @Bob final:6 first:me\nbob: accept\n1\nann: 1\nbob:\n4\nANN: /move 5\n";
    assert_prints(input, &["👉 ann", "Only bob can see this.", "1 / 6", "👉 bob", "4 / 6", "🏆 ann"]);
}

#[test]
fn a_private_button_is_only_its_readers() {
    let output =
        assert_prints("/ngame forget\nbob: Delete my data\nann: Delete my data\n", &["ann: Delete", "Done."]);
    assert_eq!(output.matches("Done.").count(), 1);
}

#[test]
fn a_tournament_runs_to_its_champion_and_each_player_finds_their_own_button() {
    let input = "/ngame tournament games:1\nbob: Join\ncat: Join\nJürgen: Join\nann: Join\nBegin\n\
                 ann: Ready\nbob: Ready\ncat: Ready\njürgen: Ready\n";
    let output = assert_prints(input, &["jürgen", "[Ready]"]);
    assert_eq!(output.matches("👉").count(), 2, "{output}");
}

#[test]
fn a_number_from_someone_with_no_seat_presses_the_tables_button() {
    assert_prints("/ngame table\nbob: 1\nann: 1 2 3\n", &["bob: 1", "2 at the table", "3 / 21", "👉 bob"]);
}

#[test]
fn an_admin_can_change_the_servers_language() {
    assert_prints(
        "/ngame-admin settings language:de\n/ngame challenge\nbob: Annehmen\n",
        &["[Annehmen]", "👉"],
    );
}

#[test]
fn a_clock_runs_out_while_nobody_types() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ngame"));
    let mut demo = command.arg("demo").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = demo.stdin.take().unwrap();
    input.write_all(b"/ngame challenge @bob first:me clock:10s\nbob: Accept\n").unwrap();
    let mut lines = BufReader::new(demo.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.find(|line| line.contains('⏱')).unwrap().contains("You have 10 s, until "));
    assert!(lines.find(|line| line.contains('🏆')).unwrap().contains("🏆 bob"));
    drop(input);
    assert!(demo.wait().unwrap().success());
}

#[test]
fn a_download_is_printed() {
    let input = "/ngame puzzle max:4 final:4 goal:reach\nbob: Play\n4\nann: Results\nDownload\n";
    assert_prints(input, &["\"Name\",\"Discord ID\"", "\"bob\",", "1,\"won\""]);
}

#[test]
fn a_card_is_printed_once_and_says_when_it_closes() {
    let output =
        assert_prints("/ngame puzzle\n/ngame-admin new-season\nStart new season\n", &["closes in 7 days"]);
    assert_eq!(output.matches("The season is over").count(), 1, "{output}");
}
