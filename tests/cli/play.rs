//! `ngame play` through pipes, and the program with nothing set up.

use std::io::Write;
use std::process::{Command, Stdio};

const EXAMPLE: &str = "play --min 3 --max 5 --base 10 --final 30";

struct Run {
    status: Option<i32>,
    output: String,
    errors: String,
}

/// Runs in a folder that has only `files`, and checks that it leaves no more.
fn run_with(files: &[(&str, &str)], arguments: &str, input: &[u8]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_ngame"));
    command.env_clear().current_dir(&folder).args(arguments.split_whitespace());
    // Should a bad setting ever be let through, there is no Discord at this address.
    command.env("DISCORD_API_URL", "http://127.0.0.1:1");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may well have exited without reading.
    drop(child.stdin.take().unwrap().write_all(input));
    let done = child.wait_with_output().unwrap();

    assert_eq!(folder.path().read_dir().unwrap().count(), files.len());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code(), output: text(done.stdout), errors: text(done.stderr) }
}

pub fn play(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run_with(&[], arguments, input.as_ref());
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    run.output
}

#[test]
fn two_people_play_the_worked_example_and_a_rematch() {
    insta::assert_snapshot!(play(&format!("{EXAMPLE} --players 2"), "14\n19\n/move 22\n+4\n29\n7\n\nq\n"));
}

#[test]
fn with_no_flags_it_asks_and_forgives_bad_answers() {
    insta::assert_snapshot!(play(
        "play",
        "chess\ncustom\n5\n3\n\n\n\n3\nfive\n5\n10\n30\n\n3\n\n\nabc\n14\n22\nn\n"
    ));
}

#[test]
fn a_pupil_can_lose_look_and_beat_hard() {
    let input =
        "14\nundo\nhint\nmore\n14\n22\nreview\nretry\nexplain\n13\n21\n/ngame history\n29\n/ngame stats\n";
    let output = play(&format!("{EXAMPLE} --difficulty hard"), input);
    for expected in [
        "Aim for 21",
        "Play 13",
        "Going to 13 would have won",
        "The first player wins",
        "🏆 You won",
        "With help against Hard: won 1, lost 1",
    ] {
        assert!(output.contains(expected), "no {expected:?} in {output}");
    }
}

#[test]
fn a_party_shares_one_keyboard_to_the_end() {
    let output = play("play --final 4 --players 3 --seed 1", "3\n3\ny\n");
    assert_eq!((output.matches("had to say 4").count(), output.matches('🏆').count()), (2, 1), "{output}");
    assert!(output.rsplit("Play again?").next().unwrap().contains("to move"), "{output}");
}

#[test]
fn a_game_can_be_named_without_a_flag() {
    let named = play("play hundred --seed 1", "");
    assert!(named.contains("Get to a Hundred · Medium"), "{named}");
    assert_eq!(named, play("play --game hundred --seed 1", ""));
}

#[test]
fn custom_rules_ask_for_the_goal() {
    let output = play("play", "custom\n\n\n\n12\nreach\n\n\n");
    assert!(output.contains("Add 1, 2 or 3. Land exactly on 12 to win."), "{output}");
}

#[test]
fn who_starts_takes_yes_and_no() {
    let start = |answer| play("play --difficulty hard", format!("race-to-20\n{answer}\n"));
    assert!(start("y").contains("\n0 / 20\n"), "{}", start("y"));
    assert!(start("N").contains("2  +2 Computer\n2 / 20\n"), "{}", start("N"));
}

#[test]
fn after_a_game_new_returns_to_the_menu() {
    let output = play("play 21 --players 2", "resign\nnew\n31\n");
    let (before, after) = output.split_once("Which game?").unwrap();
    assert!(before.contains("Player 1 resigned") && after.contains("Don't say 31 · Duel"), "{output}");
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_never_ends_is_refused_under_a_memory_cap() {
    let cases = [
        ("ngame setup --yes < /dev/zero", 2, "limit of 64 KiB"),
        ("ngame setup < /dev/zero", 2, "limit of 64 KiB"),
        ("ngame play < /dev/zero", 2, "limit of 64 KiB"),
        ("ngame demo < /dev/zero", 2, "limit of 64 KiB"),
        ("DISCORD_TOKEN_FILE=/dev/zero ngame serve", 2, "limit of 1 MiB"),
        ("NGAME_ENV_FILE=/dev/zero ngame serve", 2, "limit of 1 MiB"),
        ("NGAME_ENV_FILE=/dev/zero ngame setup --yes", 2, "limit of 1 MiB"),
        ("ln -s /dev/zero .env; ngame backup copy.db", 2, "limit of 1 MiB"),
        ("(echo A=x; yes 'A=$A$A' | head -40) > .env; ngame doctor", 1, "limit of 1 MiB"),
    ];
    for (script, status, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(r#"ulimit -d 262144; ngame() {{ "$0" "$@" 2>&1; }}; {script}"#);
        let mut shell = Command::new("bash");
        shell.env_clear().env("DISCORD_API_URL", "http://127.0.0.1:1").current_dir(&folder);
        let done = shell.args(["-c", &script, env!("CARGO_BIN_EXE_ngame")]).output().unwrap();
        let printed = String::from_utf8_lossy(&done.stdout);
        assert!(done.status.code() == Some(status) && printed.contains(cause), "{script}: {printed}");
    }
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |seed| play(&format!("play --game random --seed {seed} --first opponent"), "+2\n+3\n+4\n+5\n");
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn any_input_ends_cleanly() {
    for input in
        [&b""[..], b"\n\n", b"-19", b"\xFF\xFE\x1b[2J\r\n", b"/\n//\n:\n/move\n/ngame start :\nother\n"]
    {
        let output = play("play --base -20 --final 1978", input);
        assert!(output.contains("Start at -20") && !output.contains('\x1b'), "{output}");
    }
}

#[test]
fn bad_arguments_exit_2_with_the_cause() {
    let causes = [
        ("play --min 5 --max 3", "above 'max'"),
        ("play --steps 1,x", "'x'"),
        ("play --game random --final 9", "'random'"),
        ("play chess", "race-to-20"),
        ("play 21 --game 31", "cannot be used with"),
        ("play --base 1.5", "whole number"),
        ("play --players 11", "1..=10"),
    ];
    for (arguments, cause) in causes {
        let run = run_with(&[], arguments, b"");
        assert!(run.status == Some(2) && run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn without_a_usable_token_it_says_what_to_do_and_exits_2() {
    let situations: [(&[_], _); 4] = [
        (&[], "Reset Token"),
        (&[(".env", include_str!("../../.env.example"))], "placeholder"),
        (&[(".env.txt", "DISCORD_TOKEN=s3cr3t")], ".env.txt"),
        (&[(".env", "DISCORD_TOKEN=s3cr3t\nNGAME_THINK_MS=s3cr3t")], "NGAME_THINK_MS"),
    ];
    for (files, advice) in situations {
        for arguments in ["", "serve"] {
            let Run { status, errors, .. } = run_with(files, arguments, b"");
            assert!(status == Some(2) && errors.contains(advice) && !errors.contains("s3cr3t"), "{errors}");
        }
    }
}

#[test]
fn a_backup_of_no_database_fails_and_creates_nothing() {
    let run = run_with(&[], "backup copy.db", b"");
    assert!(run.status == Some(1) && run.errors.contains("ngame.db: there is no database"), "{}", run.errors);
}

#[test]
fn a_typed_resignation_acts_at_once_where_its_button_would_ask_first() {
    let output = play("play 21", "resign\ndaily\nresign\n");
    let (_, after) = output.rsplit_once("> resign").unwrap();
    assert!(after.contains("You resigned") && !after.contains("Yes, resign"), "{output}");
}
