//! `ngame setup` and `ngame doctor`, and connections over TLS.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::json;

use crate::stories::{against_hard, win_worked_example};
use crate::support::discord::TOKEN;
use crate::support::discord::faults::{Fault, Route};
use crate::support::until;
use crate::support::world::World;

/// Runs a command beside the bot, and returns its exit status and all that it printed.
fn run(world: &World, arguments: &[&str], input: &str) -> (Option<i32>, String) {
    let mut command = world.bot.command();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    let printed = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
    assert!(!printed.contains(TOKEN), "{printed}");
    (done.status.code(), printed)
}

/// Asserts that `check` is the only one that fails, and that its line names the `cure`.
#[track_caller]
fn assert_diagnosis(world: &World, check: &str, cure: &str) {
    let (status, report) = run(world, &["doctor"], "");
    let failures: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("FAIL  ")).collect();
    let is_expected = matches!(failures[..], [line] if line.starts_with(check) && line.contains(cure));
    assert!(status == Some(1) && is_expected, "{report}");
}

#[track_caller]
fn assert_healthy(world: &World) {
    let (status, report) = run(world, &["doctor"], "");
    assert_eq!(
        (status, report.lines().filter(|line| line.starts_with("ok")).count()),
        (Some(0), 8),
        "{report}"
    );
}

fn without_token() -> World {
    let mut world = World::unstarted(1);
    world.bot.unset("DISCORD_TOKEN");
    world
}

/// Has the gateway served over wss, and the bot trust its authority. Returns the API's address over https.
fn serve_tls(world: &mut World) -> String {
    let tls = world.discord.listen_with_tls();
    fs::write(world.bot.folder().join("school.pem"), tls.authority).unwrap();
    world.bot.set("SSL_CERT_FILE", "school.pem");
    format!("https://{}", tls.address)
}

#[test]
fn setup_leaves_a_token_that_is_kept_in_its_own_file() {
    let world = without_token();
    let (settings, line) = (world.bot.folder().join(".env"), "DISCORD_TOKEN_FILE=secret\n");
    fs::write(world.bot.folder().join("secret"), TOKEN).unwrap();
    fs::write(&settings, line).unwrap();
    let (status, printed) = run(&world, &["setup"], "\nn\n");
    assert!(status == Some(0) && printed.contains("stays in the file"), "{printed}");
    assert_eq!(fs::read_to_string(settings).unwrap(), line);
}

#[test]
fn setup_serve_and_doctor_take_an_empty_folder_to_a_game_over_tls() {
    let mut world = without_token();
    let https = serve_tls(&mut world);
    world.bot.set("DISCORD_API_URL", &https);

    let (status, printed) = run(&world, &["setup", "--yes"], &format!("{TOKEN}\r\n"));
    assert!(status == Some(0) && printed.contains("scope=bot+applications.commands"), "{printed}");
    let settings = world.bot.folder().join(".env");
    assert_eq!(fs::metadata(settings).unwrap().permissions().mode() & 0o777, 0o600);
    let application = world.discord.state().application.clone();
    let grant = &application["integration_types_config"]["0"]["oauth2_install_params"];
    assert_eq!(grant["scopes"], json!(["applications.commands", "bot"]));
    assert!(application["icon"].as_str().unwrap().starts_with("data:image/png;base64,"));
    assert_healthy(&world);
    assert!(!world.bot.database().exists());

    world.bot.start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    assert_healthy(&world);
    win_worked_example(&ann, board);
    assert_eq!(world.discord.state().gateway.identifies, 1);
}

#[test]
fn setup_changes_the_application_only_if_that_is_agreed() {
    let world = without_token();
    let settings = world.bot.folder().join(".env");
    fs::write(&settings, "OTHER=$HOME\nDISCORD_TOKEN=old\n").unwrap();
    let before = world.discord.state().application.clone();
    for answer in ["n\n", ""] {
        let (status, printed) = run(&world, &["setup"], &format!("{TOKEN}\n{answer}"));
        assert!(status == Some(0) && printed.contains("Give it ngame's icon"), "{printed}");
        assert_eq!(world.discord.state().application, before);
    }
    assert_eq!(fs::read_to_string(&settings).unwrap(), format!("OTHER=$HOME\nDISCORD_TOKEN={TOKEN}\n"));

    run(&world, &["setup"], "\ny\n");
    assert!(world.discord.state().application["description"].as_str().unwrap().contains("Counting games"));
    assert!(!run(&world, &["setup"], "\n").1.contains("Make them?"));
}

#[test]
fn setup_saves_no_token_that_discord_rejects() {
    let world = without_token();
    let (status, printed) = run(&world, &["setup", "--yes"], "a.wrong.token\n");
    assert!(status == Some(2) && printed.contains("Reset Token"), "{printed}");
    assert_eq!(world.bot.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn setup_and_doctor_name_what_was_pasted_in_place_of_the_token() {
    let mut world = without_token();
    let mistakes = [
        ("aB3-_xY9".repeat(4), "client secret"),
        ("123456789012345678".into(), "application id"),
        ("0123abcd".repeat(8), "public key"),
    ];
    for (pasted, name) in mistakes {
        let (status, printed) = run(&world, &["setup", "--yes"], &pasted);
        assert!(status == Some(2) && printed.contains(name) && !printed.contains(&pasted), "{printed}");
        world.bot.set("DISCORD_TOKEN", &pasted);
        assert_diagnosis(&world, "settings", name);
    }
}

#[test]
fn help_links_to_the_privacy_policy_and_doctor_notes_when_there_is_none() {
    for url in [None, Some("https://example.com/privacy")] {
        let mut world = World::unstarted(1);
        world.discord.state().application["privacy_policy_url"] = json!(url);
        let (status, report) = run(&world, &["doctor"], "");
        assert_eq!((status, report.contains("no Privacy Policy URL")), (Some(0), url.is_none()), "{report}");

        world.bot.start();
        let [ann] = world.members(["ann"]);
        let help = ann.slash("/ngame help").private();
        let link = help.content.split_once("[privacy policy](<").and_then(|(_, rest)| rest.split_once(">)"));
        assert_eq!(link.map(|(url, _)| url), url, "{help}");
    }
}

#[test]
fn doctor_names_the_cure_for_what_is_wrong_at_discord() {
    let mut world = World::unstarted(1);
    let faults = [
        ("interactions_endpoint_url", json!("https://example.com/"), "Clear that field"),
        ("bot_require_code_grant", json!(true), "Turn off Requires OAuth2 Code Grant"),
        ("integration_types_config", json!({ "1": {} }), "tick Guild Install"),
        (
            "integration_types_config",
            json!({ "0": { "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } } }),
            "lacks the bot scope",
        ),
    ];
    let sound = world.discord.state().application.clone();
    for (field, value, cure) in faults {
        world.discord.state().application[field] = value;
        assert_diagnosis(&world, "application", cure);
        world.discord.state().application = sound.clone();
    }
    for status in [403, 429] {
        world.inject(Fault::Blocked(status).everywhere());
        assert_diagnosis(&world, "API", "an address of its own");
        world.discord.state().faults.clear();
    }
    world.bot.set("DISCORD_TOKEN", "a.wrong.token");
    assert_diagnosis(&world, "token", "Reset Token");
}

#[test]
fn doctor_notices_commands_that_a_start_failed_to_register() {
    let mut world = World::unstarted(1);
    world.inject(Fault::ServerError(502).on(Route::Commands).always());
    world.bot.spawn();
    until("a connection", || world.discord.state().gateway.fully_connected());
    world.bot.stop();
    world.discord.state().faults.clear();
    assert_diagnosis(&world, "commands", "Start 'ngame serve' again");
}

#[test]
fn doctor_names_the_cure_for_a_bad_database_or_folder() {
    let mut world = World::start();
    world.bot.stop();
    fs::write(world.bot.database(), "Not a database").unwrap();
    assert_diagnosis(&world, "database", "restore a backup");
    // Even root can create no file in /proc.
    for (database, cure) in [("absent/ngame.db", "Create it"), ("/proc/ngame.db", "another folder")] {
        world.bot.set("NGAME_DATABASE", database);
        assert_diagnosis(&world, "folder", cure);
    }
}

#[test]
fn doctor_leaves_the_files_of_a_killed_bot_as_they_are() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    against_hard(&ann);
    world.bot.kill();
    let files = || ["ngame.db", "ngame.db-wal"].map(|name| fs::read(world.bot.folder().join(name)).unwrap());
    let before = files();
    assert_healthy(&world);
    assert!(files() == before);
}

#[test]
fn an_untrusted_certificate_is_named_by_the_log_and_by_doctor() {
    let mut world = World::unstarted(1);
    let https = serve_tls(&mut world);
    world.bot.unset("SSL_CERT_FILE");
    assert_diagnosis(&world, "gateway", "SSL_CERT_FILE");
    world.bot.spawn();
    let names_it =
        |line: &str| ["the gateway", "UnknownIssuer", "SSL_CERT_FILE"].iter().all(|part| line.contains(part));
    until("the cause and the cure", || world.bot.log().lines().any(names_it));

    world.bot.set("DISCORD_API_URL", &https);
    assert_diagnosis(&world, "API", "UnknownIssuer");
    world.bot.set("SSL_CERT_FILE", "absent.pem");
    assert_diagnosis(&world, "API", "SSL_CERT_FILE names cannot be read");
}
