//! `ngame solve`, run as a user runs it.

use std::process::{Command, Output, Stdio};

const WORKED_EXAMPLE: &str = "--min 3 --max 5 --base 10 --final 30";

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ngame"));
    command.env_clear().arg("solve").args(arguments.split_whitespace());
    command
}

fn solve(arguments: &str) -> String {
    let Output { status, stdout, stderr } = command(arguments).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[test]
fn json_gives_the_winning_totals_as_ranges() {
    let answers = [
        (WORKED_EXAMPLE, true, "[[13, 13]]"),
        (&format!("{WORKED_EXAMPLE} --at 24"), true, "[[27, 29]]"),
        (&format!("{WORKED_EXAMPLE} --at 29"), false, "[]"),
        (&format!("{WORKED_EXAMPLE} --at -7"), true, "[[-4, -3]]"),
        ("", false, "[]"),
        ("21", false, "[]"),
        ("hundred --at 5", true, "[[12, 12]]"),
        ("--game hundred --at 100", false, "[]"),
        ("--steps 2,5,7 --final 50 --goal reach", true, "[[2, 2], [5, 5]]"),
        ("--base -1000000000000000 --final 1000000000000000", true, "[[-999999999999997, -999999999999997]]"),
    ];
    for (arguments, wins, moves) in answers {
        let expected = format!("{{\"mover_wins\": {wins}, \"winning_moves\": {moves}}}\n");
        assert_eq!(solve(&format!("{arguments} --json")), expected, "{arguments}");
    }
}

#[test]
fn a_twist_is_solved_from_the_start_from_a_new_start_or_after_some_moves() {
    let answers = [
        ("37", "[[4, 4]]"),
        ("cards-31", "[[1, 2], [5, 5]]"),
        ("--max 15 --final 16 --goal reach --twist double", "[[3, 3]]"),
        ("fibonacci --after 3", "[]"),
        ("fibonacci --at 3", "[[16, 16]]"),
        ("fibonacci --at 3 --after 4", "[[5, 5]]"),
        ("fibonacci --after 6,16", "[]"),
        ("cards-31 --after 3,7,10,14,17,21,24,28", "[]"),
        ("cards-31 --at 28", "[[31, 31]]"),
        ("37 --at -2", "[]"),
        ("21 --after 3,5", "[[8, 8]]"),
    ];
    for (arguments, moves) in answers {
        let expected = format!("{{\"mover_wins\": {}, \"winning_moves\": {moves}}}\n", moves != "[]");
        assert_eq!(solve(&format!("{arguments} --json")), expected, "{arguments}");
    }
}

#[test]
fn totals_that_cannot_have_been_said_are_refused_with_the_reason() {
    let refusals = [
        (
            "37 --after 3,6",
            "The last player added 3, so you can't. No step leads from 3 to 6. List in '--after'",
        ),
        ("fibonacci --moves 1,4", "you can add at most 2. No step leads from 1 to 4. List in '--moves'"),
        ("fibonacci --after 6,16,17", "The game ended at 16."),
        ("fibonacci --after 6,17", "The game ended at 17."),
        ("37 --at -964", "Give an '--at' of -963 or more."),
        ("cards-31 --at -54", "All the cards together reach only 30, not 31."),
    ];
    for (arguments, reason) in refusals {
        let Output { status, stderr, .. } = command(arguments).output().unwrap();
        let said = String::from_utf8(stderr).unwrap();
        assert!(status.code() == Some(2) && said.contains(reason), "{arguments}: {said}");
    }
}

#[test]
fn the_explanation_is_plain_text_through_a_pipe() {
    let text = solve(WORKED_EXAMPLE);
    assert!(text.contains("The first player wins\nStart by going to 13."), "{text}");
    assert!(!text.contains(['\x1b', '*']), "{text}");
}

#[test]
fn moves_are_reviewed_even_if_they_are_negative_or_stop_early() {
    let text = solve("--base -9 --final 0 --moves -8,-5");
    assert!(text.contains("Player 2 was winning at -5") && !text.contains("[Explain]"), "{text}");
}

#[test]
fn one_command_draws_the_picture_in_the_readme() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!("{WORKED_EXAMPLE} --moves 14,19,22,26,29 --picture review.png");
    let output = command(&arguments).current_dir(&folder).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("Player 2 went from 22 to 26. Going to 27 would have won."), "{text}");

    // The signature and the size. The pixels may differ a shade from one processor to another.
    let drawn = std::fs::read(folder.path().join("review.png")).unwrap();
    assert_eq!(drawn[..24], include_bytes!("../../docs/images/review.png")[..24]);
}

#[test]
fn bad_arguments_exit_2_with_the_cause() {
    let mistakes = [
        ("--min 5 --max 3", "above 'max'"),
        ("--at 21", "no higher than 20"),
        ("--at 1.5", "one whole number"),
        ("--at -1,000,000,000,000,001", "within ±10^15"),
        ("--steps 1,3,4 --at -9980", "-9979 or more"),
        ("--moves 1,5", "No step leads from 1 to 5"),
        ("--moves 1,-1", "No step leads from 1"),
        ("--final 3 --moves 2,3", "The game ended at 2"),
        ("--moves 1 --json", "cannot be used with"),
    ];
    for (arguments, cause) in mistakes {
        let Output { status, stdout, stderr } = command(arguments).output().unwrap();
        let stderr = String::from_utf8(stderr).unwrap();
        assert_eq!((status.code(), stdout.len()), (Some(2), 0), "{arguments}");
        assert!(stderr.contains(cause), "{arguments}: {stderr}");
    }
}

#[test]
fn a_picture_that_cannot_be_saved_exits_1() {
    let folder = tempfile::tempdir().unwrap();
    let output = command("--picture missing/line.png").current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("missing/line.png"));
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command("").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
