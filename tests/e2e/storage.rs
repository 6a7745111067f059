//! Databases that must be refused, and a disk that fills up.

use std::fs;

use rusqlite::Connection;

use crate::stories::{against_hard, history};
use crate::support::world::World;

/// Whether these bytes are in any file of the bot's folder.
pub fn on_disk(world: &World, needle: &[u8]) -> bool {
    let mut files =
        fs::read_dir(world.bot.folder()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    files.any(|bytes| bytes.windows(needle.len()).any(|window| window == needle))
}

/// A stopped bot whose database holds one game.
fn used() -> World {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    ann.press(&against_hard(&ann), "14");
    world.bot.stop();
    world
}

#[track_caller]
fn assert_refused_untouched(mut world: World, cause: &str) {
    let (before, identifies) =
        (fs::read(world.bot.database()).unwrap(), world.discord.state().gateway.identifies);
    let earlier = world.bot.log().len();
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(1));

    let log = &world.bot.log()[earlier..];
    assert!(log.contains("ngame.db") && log.contains(cause), "{log}");
    assert!(fs::read(world.bot.database()).unwrap() == before, "the file was changed");
    assert_eq!(world.discord.state().gateway.identifies, identifies);
}

#[test]
fn a_file_that_is_no_database_is_refused() {
    let world = World::unstarted(1);
    fs::write(world.bot.database(), "a shopping list\n".repeat(500)).unwrap();
    assert_refused_untouched(world, "database");
}

#[test]
fn a_corrupt_database_is_refused() {
    let damages: [fn(&mut Vec<u8>); 2] =
        [|bytes| bytes[4096..].fill(0x5A), |bytes| bytes.truncate(bytes.len() / 2)];
    for damage in damages {
        let world = used();
        let mut bytes = fs::read(world.bot.database()).unwrap();
        damage(&mut bytes);
        fs::write(world.bot.database(), bytes).unwrap();
        assert_refused_untouched(world, "corrupt");
    }
}

#[test]
fn a_database_from_a_newer_version_is_refused() {
    let world = used();
    Connection::open(world.bot.database()).unwrap().pragma_update(None, "user_version", 9999).unwrap();
    assert_refused_untouched(world, "newer");
}

#[test]
fn another_programs_database_is_refused() {
    let world = World::unstarted(1);
    let schema = "CREATE TABLE recipes (name TEXT); INSERT INTO recipes VALUES ('soup')";
    Connection::open(world.bot.database()).unwrap().execute_batch(schema).unwrap();
    assert_refused_untouched(world, "not an ngame database");
}

#[test]
fn a_database_that_is_mounted_without_its_folder_is_refused() {
    // Mounting takes privileges, so the bot is shown a list of mounts that this test writes.
    const OTHER_MOUNTS: &str = r#"
        #include <fcntl.h>
        #include <string.h>
        int open64(const char *path, int flags, int mode) {
            return openat(AT_FDCWD, strcmp(path, "/proc/self/mountinfo") ? path : "mounts", flags, mode);
        }"#;
    let mut world = used();
    let database =
        fs::canonicalize(world.bot.database()).unwrap().display().to_string().replace(' ', r"\040");
    let mount = format!("62 50 8:1 /srv/ngame.db {database} rw - ext4 /dev/sda1 rw\n");
    fs::write(world.bot.folder().join("mounts"), mount).unwrap();
    world.bot.preload(OTHER_MOUNTS);
    assert_refused_untouched(world, "mount that whole folder");
}

#[test]
fn a_database_in_use_is_refused_and_its_bot_plays_on() {
    let first = World::start();
    let [ann] = first.members(["ann"]);
    let board = against_hard(&ann);

    let mut second = World::unstarted(1);
    second.bot.set("NGAME_DATABASE", first.bot.database().to_str().unwrap());
    let before = fs::read(first.bot.database()).unwrap();
    second.bot.spawn();
    assert_eq!(second.bot.wait().code(), Some(1));
    assert!(
        second.bot.log().contains("ngame.db") && second.bot.log().contains("in use"),
        "{}",
        second.bot.log()
    );
    assert!(fs::read(first.bot.database()).unwrap() == before, "the file was changed");
    assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);
}

#[test]
fn on_a_full_disk_the_player_is_told_nothing_changes_and_it_recovers() {
    use rustix::process::{Resource, Rlimit, prlimit};

    use crate::hosting::healthy;
    use crate::support::until;

    let mut world = World::with(&[("NGAME_METRICS_ADDR", "127.0.0.1:0")]);
    let [ann, bob] = world.members(["ann", "bob"]);
    let board = ann.press(&against_hard(&ann), "14").updated();
    let pid = world.bot.pid();
    let limit_files =
        |bytes| prlimit(Some(pid), Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();

    limit_files(Some(0));
    for reply in [
        ann.press(&board, "22"),
        ann.slash("/move 23"),
        ann.press(&board, "Resign"),
        bob.slash("/ngame start"),
    ] {
        reply.private().says("save");
    }
    assert_eq!(world.current(&board), board);
    assert_eq!(history(&ann), [14, 19]);
    assert!(!healthy(&world));

    limit_files(None);
    until("health to return with nobody playing", || healthy(&world));
    assert_eq!(ann.press(&board, "22").updated().totals(), [14, 19, 22, 27]);
    bob.slash("/ngame start").public();
    world.bot.crash_and_restart();
    assert_eq!(history(&ann), [14, 19, 22, 27]);
}

#[test]
fn games_that_cannot_be_loaded_from_a_sound_file_are_not_called_corruption() {
    let mut world = used();
    Connection::open(world.bot.database()).unwrap().execute_batch("DROP TABLE downtimes").unwrap();
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(1));
    let log = world.bot.log();
    assert!(log.contains("no such table") && !log.contains("corrupt"), "{log}");
}
