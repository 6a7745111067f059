//! Settings, as they are read from `.env`.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use proptest::prelude::*;
use tracing_subscriber::filter::LevelFilter;

use super::env_file::EnvFile;
use super::settings::origin;
use super::*;
use crate::testing::seeded;

const SECRET: &str = "MTIz.GhIjKl.s3cr3t-part_of";
const CLEAN: &str = "# Settings\nDISCORD_TOKEN=MTIz.GhIjKl.s3cr3t-part_of\nNGAME_THINK_MS=10-20\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Settings, Error> {
    let environment = |name: &str| (name == "HOME").then(|| "/home/ann".to_owned());
    Settings::read(&Sources::from_pairs(EnvFile::of(".env".into(), bytes.as_ref())?.variables(environment)?))
}

fn complaint(text: &str) -> String {
    let Err(Error::Usage(message)) = read(text) else { panic!("{text:?} was not refused as bad usage") };
    assert!(!message.contains("s3cr3t"), "{message}");
    message
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_file_loads_the_same_however_it_was_saved() {
    let marked = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n"));
    let typed = [
        CLEAN.into(),
        marked.clone(),
        CLEAN.replace("\nN", "\n\u{FEFF}N"),
        CLEAN.replace(SECRET, &format!("\u{FEFF}{SECRET}\u{200B}")),
        CLEAN.replace('\n', "\u{FEFF}\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().into(),
        CLEAN.replace("\nD", "\nexport D"),
        CLEAN.replace('=', " = ").replace('\n', " \t\n  "),
        CLEAN.replace('=', "=\u{a0}"),
        CLEAN.replace(SECRET, &format!("\"{SECRET}\" # it's mine")),
        CLEAN.replace(SECRET, &format!("' {SECRET} '")),
        CLEAN.replace(SECRET, &format!("“{SECRET}”")),
        CLEAN.replace(SECRET, &format!("Bot {SECRET} # mine")),
        CLEAN.replace("NGAME_THINK_MS=10-20", "\"NGAME_THINK_MS=10 - 20\" "),
        format!(
            "DISCORD_TOKEN=paste-your-token-here\n{CLEAN}DISCORD_TOKEN=\nDISCORD_GUILD_ID=\"\"\nRUST_LOG= # none"
        ),
    ];
    let appended_by_powershell = [b"# Settings\n".to_vec(), utf16(CLEAN, u16::to_le_bytes)].concat();
    let encoded =
        [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), appended_by_powershell];
    for bytes in typed.map(String::into_bytes).into_iter().chain(encoded) {
        let settings =
            read(&bytes).unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(&bytes)));
        assert_eq!(settings.token.expose(), SECRET);
        assert_eq!(settings.pause, Duration::from_millis(10)..=Duration::from_millis(20));
        assert_eq!((settings.server, settings.database), (None, "ngame.db".into()));
    }
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused_with_the_cure() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let Err(Error::Usage(message)) = read(utf16(CLEAN, order)) else { panic!("it was not refused") };
        assert!(message.contains("UTF-16") && message.contains("Save it as UTF-8"), "{message}");
    }
}

#[test]
fn a_path_keeps_its_spaces_and_backslashes() {
    assert_eq!(read(format!("{CLEAN}NGAME_DATABASE=Ann's.db")).unwrap().database, Path::new("Ann's.db"));
    for path in [r"C:\ngame\my games.db", r"\\host\a#1.db", r"C:\ngame\"] {
        for written in [path.to_owned(), format!("\"{path}\""), format!("'{path}'")] {
            assert_eq!(read(format!("{CLEAN}NGAME_DATABASE={written}")).unwrap().database, Path::new(path));
        }
    }
    assert_eq!(read(format!("{CLEAN}NGAME_DATABASE='$x.db'")).unwrap().database, Path::new("$x.db"));
}

#[test]
fn games_are_kept_for_ever_unless_days_are_given() {
    let keep = |line: &str| read(format!("{CLEAN}{line}")).unwrap().keep;
    assert_eq!([keep(""), keep("NGAME_KEEP_DAYS=")], [None, None]);
    assert_eq!(keep("NGAME_KEEP_DAYS= 30 "), Some(Duration::from_hours(30 * 24)));
    assert!(keep("NGAME_KEEP_DAYS=4294967295").is_some());
}

#[test]
fn a_bad_value_is_named_but_never_repeated() {
    for name in ["DISCORD_GUILD_ID", "DISCORD_API_URL", "NGAME_THINK_MS", "NGAME_METRICS_ADDR"] {
        assert!(complaint(&format!("{CLEAN}{name}={SECRET}")).starts_with(name));
    }
    for bad in [
        "NGAME_THINK_MS=20-10",
        "NGAME_THINK_MS=-5",
        "NGAME_THINK_MS=60001",
        "DISCORD_GUILD_ID=0",
        "RUST_LOG=a=b",
        "NGAME_KEEP_DAYS=0",
        "NGAME_KEEP_DAYS=-1",
        "NGAME_KEEP_DAYS=1.5",
        "NGAME_KEEP_DAYS=30d",
        "NGAME_KEEP_DAYS=1 000",
        "NGAME_KEEP_DAYS=4294967296",
    ] {
        assert!(complaint(&format!("{CLEAN}{bad}")).starts_with(bad.split('=').next().unwrap()));
    }
    for line in [format!("DISCORD_TOKEN: {SECRET}"), format!("DISCORD_TOKEN=\"{SECRET}")] {
        assert!(complaint(&format!("\r\n{line}")).starts_with("Line 2 of .env"));
    }
    assert!(complaint(&format!("DISCORD_TOKEN={SECRET} and more")).contains("a space"));
    assert!(complaint("DISCORD_TOKEN=123456789012345678").contains("application id"));
    assert!(!format!("{:?}", read(CLEAN)).contains("s3cr3t"));
}

#[test]
fn the_untouched_example_is_recognised() {
    assert!(complaint(include_str!("../../.env.example")).contains("placeholder"));
}

#[test]
fn the_api_url_is_reduced_to_its_origin() {
    for url in ["http://127.0.0.1:80", "http://127.0.0.1:80/", "http://127.0.0.1:80/api/v10/"] {
        assert_eq!(origin(url).as_deref(), Some("http://127.0.0.1:80"));
    }
    assert_eq!(["127.0.0.1:80", "ftp://host", "http://host/path"].map(origin), [None, None, None]);
}

#[test]
fn a_misspelt_setting_is_noticed() {
    assert!(read(format!("{CLEAN}RUST_LOG=inof")).unwrap().log.would_enable("ngame", &tracing::Level::INFO));
    assert_eq!(
        read(format!("{CLEAN}NGAME_DATABSE=x\nEDITOR=vi")).unwrap().warnings,
        ["NGAME_DATABSE in .env is not a setting of ngame, and is ignored."]
    );
}

#[test]
fn another_programs_lines_never_stop_ngame_or_set_anything() {
    let foreign = [
        "OTHER=$HOME",
        "OTHER=${UNCLOSED",
        "OTHER=$(date) `date` $UNSET",
        "OTHER=\"first\nNGAME_DATABASE=inside.db\nlast\" # a comment",
        "OTHER='first\nNGAME_DATABASE=inside.db\n'",
        "OTHER=\"{\\\"a\\\":\nNGAME_DATABASE=inside.db\n\\\"b\\\"}\"",
        "OTHER=\"never closed",
        "OTHER=it's",
        "OTHER='never closed",
        "OTHER=\"C:\\folder\\\"",
        "[section]\nsource other.env\nother-name: 1\n=\nNGAME_DATABASE",
    ];
    for lines in foreign {
        let settings = read(format!("{lines}\nNGAME_KEEP_DAYS=\"1\"\n{CLEAN}")).unwrap();
        assert_eq!(settings.token.expose(), SECRET, "{lines}");
        assert_eq!(
            (settings.keep, settings.database),
            (Some(Duration::from_hours(24)), "ngame.db".into()),
            "{lines}"
        );
    }
}

#[test]
fn a_dollar_means_what_it_does_in_a_shell() {
    let meanings = [
        ("$DB_NAME.db", "games.db"),
        ("\"${DB_NAME}_2.db\"", "games_2.db"),
        ("$HOME/$DB_NAME", "/home/ann/games"),
        ("$folder/x.db", "/home/ann/bots/x.db"),
        ("${UNSET}x.db", "x.db"),
        ("${UNSET:-usual}.db", "usual.db"),
        ("${EMPTY:-usual}$EMPTY.db", "usual.db"),
        ("${DB_NAME:-usual}.db", "games.db"),
        ("'${DB_NAME}.db'", "${DB_NAME}.db"),
        (r"\\host\c$\x.db", r"\\host\c$\x.db"),
    ];
    for (written, meant) in meanings {
        let file = format!("{CLEAN}DB_NAME=games\nEMPTY=\nfolder=$HOME/bots\nNGAME_DATABASE={written}");
        assert_eq!(read(file).unwrap().database, Path::new(meant), "{written}");
    }
}

#[test]
fn any_other_dollar_is_refused_by_its_line_and_its_file() {
    for written in [
        "$UNSET.db",
        "$(date).db",
        "$$.db",
        "$1.db",
        "${HOME",
        "${HOME%/*}",
        "${}",
        "${BROKEN}.db",
        "${BROKEN:-a}.db",
        "${A:-$B}",
        "${A:-$(date)}",
    ] {
        let file = format!("BROKEN=$(date)\n\nNGAME_DATABASE={written}");
        let message = EnvFile::of("bot.env".into(), file.as_bytes())
            .unwrap()
            .variables(|_| None)
            .unwrap_err()
            .to_string();
        assert!(message.starts_with("Line 3 of bot.env, which sets NGAME_DATABASE,"), "{written}: {message}");
    }
}

#[test]
fn a_value_that_is_only_partly_in_quotes_is_refused() {
    let database =
        |written| read(format!("{CLEAN}DB=games\nNGAME_DATABASE={written}")).map(|read| read.database);
    for written in [r#""$DB"/ngame.db"#, r#""${DB}"_2.db"#, "'data/'$DB", r#""$DB";"#, r#""games","#] {
        let message = database(written).unwrap_err().to_string();
        assert!(
            message.contains("which sets NGAME_DATABASE") && message.contains("all of the value in quotes"),
            "{message}"
        );
    }
    assert_eq!(database(r#""$DB" # it's $5"#), Ok("games".into()));
}

#[test]
fn variables_cannot_take_a_file_past_its_limit() {
    let doubling = format!("A=x\n{}", "A=$A$A\n".repeat(40));
    assert!(complaint(&doubling).starts_with("Line 20 of .env takes it over the limit of 1 MiB"));
    let large = format!("A={}\n", "x".repeat(100_000));
    for repeats in ["B=$A\n".repeat(100_000), format!("B={}", "${A}".repeat(100_000))] {
        assert!(complaint(&format!("{large}{repeats}")).contains("over the limit of 1 MiB"));
    }
}

#[test]
fn a_file_is_read_up_to_its_limit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (over, is_read) in [(0, true), (1, false)] {
        fs::write(&file, "#".repeat(LARGEST_FILE + over)).unwrap();
        assert_eq!(read_file(file.path()).is_ok(), is_read);
    }
}

#[test]
fn a_line_of_input_is_read_up_to_its_limit() {
    let line = "x".repeat(LONGEST_LINE - 1) + "\n";
    assert_eq!(read_line(line.as_bytes()).as_ref(), Ok(&line));
    assert!(read_line(format!("x{line}").as_bytes()).is_err());
}

#[test]
fn a_tilde_is_the_home_folder_only_at_the_start() {
    let database = |path: &str| read(format!("{CLEAN}NGAME_DATABASE={path}")).unwrap().database;
    assert_eq!(database("~/ngame.db"), env::home_dir().unwrap().join("ngame.db"));
    assert_eq!([database("~ngame.db"), database("a/~/b.db")], ["~ngame.db", "a/~/b.db"].map(PathBuf::from));
}

#[test]
fn a_stray_comma_or_space_does_not_silence_the_log() {
    for filter in ["info,", ",info", "info,,", ",", "info, ", "warn, ngame = info", "ngame="] {
        let log = read(format!("{CLEAN}RUST_LOG={filter}")).unwrap().log;
        let enabled =
            [tracing::Level::INFO, tracing::Level::DEBUG].map(|level| log.would_enable("ngame", &level));
        assert_eq!(enabled, [true, false], "{filter}");
    }
}

#[test]
fn a_level_that_is_given_replaces_the_usual_one() {
    let level = |filter| read(format!("{CLEAN}RUST_LOG={filter}")).unwrap().log.default_level();
    assert_eq!(
        ["", "warn", "trace"].map(level),
        [LevelFilter::INFO, LevelFilter::WARN, LevelFilter::TRACE].map(Some)
    );
}

#[test]
fn the_token_can_come_from_a_file_of_its_own() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let line = format!("DISCORD_TOKEN_FILE='{}'\n", file.path().display());
    assert!(complaint(&line).starts_with("The file that DISCORD_TOKEN_FILE names is empty"));
    for bytes in
        [format!("{SECRET}\n").into_bytes(), utf16(&format!("\u{FEFF}{SECRET}\r\n"), u16::to_le_bytes)]
    {
        fs::write(&file, bytes).unwrap();
        assert_eq!(read(&line).unwrap().token.expose(), SECRET);
    }
    assert!(complaint(&format!("{CLEAN}{line}")).contains("both set"));
    assert!(complaint(&format!("DISCORD_TOKEN_FILE={SECRET}")).contains("cannot be read"));

    let of = |text: &str| Sources::of_file(&EnvFile::of(".env".into(), text.as_bytes()).unwrap()).unwrap();
    assert_eq!(of("DISCORD_TOKEN=older").overridden_by(of(&line)).token().unwrap().expose(), SECRET);
}

#[test]
fn saving_a_token_replaces_the_old_one_and_keeps_every_other_line() {
    let others = "# Mine\n\nOTHER=\"a\nDISCORD_TOKEN=inside\nb\"\n";
    let before = format!("export DISCORD_TOKEN=old\n{others}DISCORD_TOKEN_FILE=secret");
    let (token, saved) =
        (Token::read(SECRET, "").unwrap(), tempfile::NamedTempFile::new().unwrap().into_temp_path());
    for bytes in [before.clone().into_bytes(), utf16(&format!("\u{FEFF}{before}"), u16::to_le_bytes)] {
        EnvFile::of(saved.to_path_buf(), &bytes).unwrap().with_token(&token).unwrap().save().unwrap();
        assert_eq!(fs::read_to_string(&saved).unwrap(), format!("{others}DISCORD_TOKEN={SECRET}\n"));
    }
    assert!(EnvFile::of(".env".into(), b"OTHER=caf\xE9").unwrap().with_token(&token).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_other_line_can_change_the_token(line in "[A-C]=[ -~“”é]{0,20}|[ -~]{0,12}") {
        for file in [format!("{line}\n{CLEAN}"), format!("{CLEAN}{line}")] {
            prop_assert_eq!(read(file).map(|settings| settings.token), Token::read(SECRET, ""));
        }
    }
}
