//! A database that is locked, taken away or restored under a running bot.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;
use std::{env, iter};

use rusqlite::Connection;

use crate::hosting::{get, healthy, monitored};
use crate::stories::{against_hard, history};
use crate::support::member::Pending;
use crate::support::until;
use crate::support::world::World;

/// Whether `deploy/restore.sh` took the backup.
fn restore(world: &World, backup: &Path) -> bool {
    let programs = Path::new(env!("CARGO_BIN_EXE_ngame")).parent().unwrap().to_owned();
    let path = env::join_paths(iter::once(programs).chain(env::split_paths(&env::var_os("PATH").unwrap())));
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/restore.sh"));
    script.arg(world.bot.database()).current_dir(world.bot.folder()).env("PATH", path.unwrap());
    script.stdin(File::open(backup).unwrap()).output().unwrap().status.success()
}

#[test]
fn behind_another_programs_lock_the_moves_of_one_channel_all_fail_together() {
    let world = World::start();
    let games = world.members(["ann", "bob", "cat", "dan"]).map(|member| (against_hard(&member), member));
    let other = Connection::open(world.bot.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    let presses = games.each_ref().map(|(board, member)| member.begin(member.pressing(board, "14")));
    let told = presses.map(Pending::wait).map(|reply| (reply.at, reply.private()).0);
    // One after another, they would be five seconds apart.
    assert!(told.iter().max().unwrap().duration_since(*told.iter().min().unwrap()).as_secs() < 5);

    drop(other);
    for (board, member) in &games {
        assert_eq!(member.press(board, "14").updated().totals(), [14, 19]);
    }
}

#[test]
fn touching_the_database_does_nothing() {
    let mut world = monitored();
    world.bot.start();
    let [ann] = world.members(["ann"]);
    let board = ann.press(&against_hard(&ann), "14").updated();

    File::open(world.bot.database()).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    ann.press(&board, "22").updated();
    until("health", || healthy(&world));
    world.bot.crash_and_restart();
    assert_eq!(history(&ann), [14, 19, 22, 27]);
}

#[test]
fn a_deleted_database_takes_no_more_moves_and_what_it_held_can_be_restored() {
    let mut world = monitored();
    world.bot.start();
    let [ann] = world.members(["ann"]);
    let board = ann.press(&against_hard(&ann), "14").updated();

    fs::remove_file(world.bot.database()).unwrap();
    ann.press(&board, "22").private();
    assert_eq!(world.current(&board).totals(), [14, 19]);
    let (status, reason) = get(&world, "/healthz");
    assert!(status == 503 && reason.contains("deleted"), "{status} {reason}");

    world.bot.kill();
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(1), "the log was not mistaken for a fresh start");

    let log = world.bot.log();
    assert!(log.contains("Keep the -wal file") && !log.contains("delete "), "{log}");
    let rescued = log.lines().find_map(|line| line.split_once("has been saved in ")).expect("a rescue").1;
    assert!(restore(&world, rescued.as_ref()));
    world.bot.start();
    assert_eq!(history(&ann), [14, 19]);
}

#[test]
fn a_restore_waits_for_the_bot_to_stop_and_takes_only_a_sound_backup() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let board = ann.press(&against_hard(&ann), "14").updated();
    let [copy, half] = ["copy", "half"].map(|name| world.bot.folder().join(name));
    assert!(world.bot.command().arg("backup").arg(&copy).output().unwrap().status.success());
    fs::write(&half, &fs::read(&copy).unwrap()[..20_000]).unwrap();
    ann.press(&board, "22").updated();

    assert!(!restore(&world, &copy));
    world.bot.kill();
    assert!(!restore(&world, &half));
    world.bot.start();
    assert_eq!(history(&ann), [14, 19, 22, 27]);

    world.bot.kill();
    assert!(restore(&world, &copy));
    world.bot.start();
    assert_eq!(history(&ann), [14, 19]);
}

#[test]
fn a_restore_keeps_the_moves_that_were_only_in_the_old_log() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let copy = world.bot.folder().join("copy");
    assert!(world.bot.command().arg("backup").arg(&copy).output().unwrap().status.success());
    ann.press(&against_hard(&ann), "14").updated();
    world.bot.kill();
    assert!(restore(&world, &copy));

    let mut files = fs::read_dir(world.bot.folder()).unwrap().map(|entry| entry.unwrap().path());
    let kept = files.find(|path| path.to_str().unwrap().contains("ngame.db.before-restore-")).unwrap();
    world.bot.set("NGAME_DATABASE", kept.join("ngame.db").to_str().unwrap());
    world.bot.start();
    assert_eq!(history(&ann), [14, 19]);
}
