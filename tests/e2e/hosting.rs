//! What an operator relies on: health, metrics and backups.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use crate::stories::{against_hard, history};
use crate::support::discord::faults::Fault;
use crate::support::kill_drill::ENDLESS_GAME;
use crate::support::world::World;
use crate::support::{eventually, until};
use crate::web::fetch;

/// Not yet started, and set to serve `/healthz`.
pub fn monitored() -> World {
    let mut world = World::unstarted(1);
    world.bot.set("NGAME_METRICS_ADDR", "127.0.0.1:0");
    world
}

/// Asks the address that the bot's log last announced.
pub fn get(world: &World, path: &str) -> (u16, String) {
    let port: u16 = eventually("the metrics address in the log", || {
        let log = world.bot.log();
        log.lines()
            .rev()
            .find_map(|line| line.split_once("http://127.0.0.1:")?.1.split_once("/metrics")?.0.parse().ok())
    });
    fetch(|client| client.get(format!("http://127.0.0.1:{port}{path}"))).expect("a response")
}

pub fn healthy(world: &World) -> bool {
    let (status, body) = get(world, "/healthz");
    assert!(matches!(status, 200 | 503), "{status} {body}");
    status == 200
}

/// The sum of every series whose name starts with this.
fn metric(world: &World, name: &str) -> f64 {
    let (_, text) = get(world, "/metrics");
    let series: Vec<_> = text.lines().filter(|line| line.starts_with(name)).collect();
    assert!(!series.is_empty(), "no {name} in:\n{text}");
    series.iter().map(|line| line.rsplit_once(' ').unwrap().1.parse::<f64>().unwrap()).sum()
}

#[test]
fn metrics_follow_the_games() {
    let world = World::with(&[("NGAME_METRICS_ADDR", "127.0.0.1:0")]);
    let [ann, bob] = world.members(["ann", "bob"]);
    until("health", || healthy(&world));
    assert_eq!(get(&world, "/elsewhere").0, 404);

    against_hard(&ann);
    against_hard(&bob.elsewhere());
    ann.slash("/ngame resign").public();
    let reads = |name, expected: f64| (metric(&world, name) - expected).abs() < 0.5;
    until("three interactions", || reads("ngame_interactions_total", 3.0));
    until("one live game", || reads("ngame_live_games", 1.0));
}

#[test]
fn health_names_an_outage_of_the_api_for_as_long_as_it_lasts() {
    let world = World::with(&[("NGAME_METRICS_ADDR", "127.0.0.1:0")]);
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);

    world.inject(Fault::ServerError(503).everywhere());
    let _unanswered = ann.begin(ann.pressing(&board, "14"));
    until("the outage to be named", || {
        let (status, reason) = get(&world, "/healthz");
        status == 503 && reason.contains("Discord's API")
    });
    world.discord.state().faults.clear();
    until("health to return", || healthy(&world));
}

#[test]
fn a_backup_made_under_load_restores_every_move_made_before_it() {
    let world = World::start();
    let players = world.members(["ann", "bob", "cat", "dan"]);
    let (rounds, done) = ([const { AtomicUsize::new(0) }; 4], AtomicBool::new(false));
    let played = || rounds.each_ref().map(|count| count.load(Ordering::Relaxed));

    let mut restored = World::unstarted(1);
    let mut backup = world.bot.command();
    backup.arg("backup").arg(restored.bot.database());
    let (before, output) = thread::scope(|scope| {
        for (player, count) in players.iter().zip(&rounds) {
            let (mut board, done) = (player.slash(ENDLESS_GAME).public(), &done);
            scope.spawn(move || {
                while !done.load(Ordering::Relaxed) && count.load(Ordering::Relaxed) < 2000 {
                    board = player.press(&board, board.move_labels()[0]).updated();
                    count.fetch_add(1, Ordering::Relaxed);
                }
            });
        }
        until("play to be under way", || played().iter().all(|&count| count >= 10));
        let outcome = (played(), backup.output().unwrap());
        done.store(true, Ordering::Relaxed);
        outcome
    });
    assert!(output.status.success(), "{output:?}");

    restored.bot.start();
    for (player, rounds) in players.iter().zip(before) {
        let twin = player.on(&restored.discord);
        let (original, copy) = (history(player), history(&twin));
        assert!(
            copy.len() >= 2 * rounds && copy.len() % 2 == 0,
            "{} moves after {rounds} rounds",
            copy.len()
        );
        assert!(original.starts_with(&copy));
        twin.slash("/move +1").public();
    }
}

#[test]
fn a_backup_overwrites_nothing_and_invents_nothing() {
    let mut world = World::unstarted(1);
    let backup = |world: &World, name| world.bot.command().args(["backup", name]).output().unwrap().status;
    assert!(!backup(&world, "copy.db").success());
    assert!(!world.bot.database().exists() && !world.bot.folder().join("copy.db").exists());

    world.bot.start();
    let notes = world.bot.folder().join("notes.txt");
    fs::write(&notes, "precious").unwrap();
    assert!(!backup(&world, "notes.txt").success() && !backup(&world, "ngame.db").success());
    assert_eq!(fs::read_to_string(notes).unwrap(), "precious");
}

/// The names of the files in the bot's folder that start with `prefix`.
fn files_named(world: &World, prefix: &str) -> Vec<String> {
    let entries = fs::read_dir(world.bot.folder()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(prefix)).collect()
}

#[test]
fn of_several_backups_to_one_name_exactly_one_succeeds() {
    let world = World::start();
    let backups = [(); 4].map(|()| {
        world
            .bot
            .command()
            .args(["backup", "copy.db"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    });
    let mut codes = backups.map(|mut backup| backup.wait().unwrap().code());
    codes.sort_unstable();
    assert_eq!(codes, [0, 1, 1, 1].map(Some));
    assert_eq!(files_named(&world, "copy"), ["copy.db"]);
}

#[test]
fn a_backup_that_passes_a_file_size_limit_fails_and_leaves_no_file() {
    let world = World::start();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -f 80 && exec "$0" backup copy.db"#, env!("CARGO_BIN_EXE_ngame")]);
    let output =
        shell.current_dir(world.bot.folder()).env("NGAME_DATABASE", world.bot.database()).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("could not be written"), "{output:?}");
    assert_eq!(files_named(&world, "copy"), [""; 0]);
}

#[test]
fn the_copy_that_an_upgrade_keeps_is_deleted_when_the_log_says() {
    /// Noon UTC on 2026-06-01.
    const UPGRADE: i64 = 1_780_315_200;
    let mut world = World::unstarted(1);
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2.db"), world.bot.database()).unwrap();
    fs::write(world.bot.folder().join("ngame.db.format-1"), "An older copy").unwrap();
    for (hours, copies) in [(0, 2), (7 * 24 - 1, 2), (7 * 24 + 1, 0)] {
        world.bot.set_date(UPGRADE + hours * 3_600);
        world.bot.start();
        world.bot.stop();
        assert_eq!(files_named(&world, "ngame.db.format-").len(), copies, "after {hours} hours");
    }
    let log = world.bot.log();
    assert_eq!(log.matches("will be deleted at 2026-06-08T12:0").count(), 4, "{log}");
}
