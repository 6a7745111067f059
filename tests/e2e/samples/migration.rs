//! The upgrade from each earlier format, cut short at each of its steps.

use std::os::unix::process::ExitStatusExt;

use rusqlite::types::Value;
use rustix::process::Signal;
use tempfile::TempDir;

use super::*;
use crate::support::discord::faults::{Fault, Route};
use crate::support::disk::Disk;

const LATEST_FORMAT: u8 = 4;

/// Starting changes these, whatever the format, and each upgrade draws its own key for the last two.
const CHANGING: [&str; 6] = ["declines", "downtimes", "health", "running", "pair_counts", "pair_keys"];

/// A kill falls before every step but a write, and before one in this many writes.
const WRITES_APART: usize = 25;

#[test]
fn a_kill_at_any_step_of_the_upgrade_from_the_first_format_loses_nothing() {
    cut_short(FIRST_FORMAT, |_| {});
}

#[test]
fn a_kill_at_any_step_of_the_upgrade_from_the_second_format_loses_nothing() {
    cut_short(SECOND_FORMAT, |_| {});
}

#[test]
fn a_power_cut_at_any_step_of_the_upgrade_from_the_first_format_loses_nothing() {
    cut_short(FIRST_FORMAT, cut_power);
}

#[test]
fn a_power_cut_at_any_step_of_the_upgrade_from_the_second_format_loses_nothing() {
    cut_short(SECOND_FORMAT, cut_power);
}

#[test]
fn a_kill_at_any_step_of_the_upgrade_from_the_third_format_loses_nothing() {
    cut_short(THIRD_FORMAT, |_| {});
}

fn cut_power(disk: &mut Disk) {
    disk.cut_power();
}

fn cut_short(name: &str, aftermath: fn(&mut Disk)) {
    let mut sample = Sample::load(name);
    // Nothing is delivered, so that the outbox can be compared too.
    for route in [Route::ChannelPost, Route::ChannelMessage] {
        sample.world.inject(Fault::ServerError(500).on(route).always());
    }
    let (board, [ann]) = sample.get("solo");
    let bot = &mut sample.world.bot;
    let (_original_folder, original) = open_copy_of(bot.folder());
    let mut disk = Disk::under(bot);
    bot.start();
    bot.kill();
    let (_upgraded_folder, upgraded) = open_copy_of(bot.folder());
    let steps = disk.steps().into_iter().enumerate();

    let mut states = Vec::new();
    for (step, _) in steps.filter(|&(step, is_write)| !is_write || step % WRITES_APART == 0) {
        for file in fs::read_dir(bot.folder()).unwrap() {
            fs::remove_file(file.unwrap().path()).unwrap();
        }
        fs::copy(fixture(name, "db"), bot.database()).unwrap();
        disk.keep_all();
        bot.set("DISK_KILL_AT", &step.to_string());
        bot.spawn();
        assert_eq!(bot.wait().signal(), Some(Signal::KILL.as_raw()), "{}", bot.log());
        aftermath(&mut disk);
        let state = check(bot.folder(), &original, &upgraded);

        bot.unset("DISK_KILL_AT");
        bot.start();
        assert_eq!(check(bot.folder(), &original, &upgraded), (LATEST_FORMAT, true), "after step {step}");
        assert_eq!(ann.press(&board, "22").updated().totals(), [14, 19, 22, 27]);
        bot.kill();
        states.push(state);
        if state.0 == LATEST_FORMAT {
            break;
        }
    }
    states.dedup();
    let old = format(&original);
    assert_eq!(
        states,
        [(old, false), (old, true), (LATEST_FORMAT, true)],
        "the copy comes first, and then the new format"
    );
}

/// The format, and whether there is a copy. Panics unless the copy holds all that the `original` did, and the
/// database holds either that or all that it does when it is `upgraded` without a break.
fn check(folder: &Path, original: &Connection, upgraded: &Connection) -> (u8, bool) {
    let (folder, database) = open_copy_of(folder);
    let old = format(original);
    assert_holds(&database, if format(&database) == old { original } else { upgraded }, &CHANGING);
    let copy = Some(folder.path().join(format!("ngame.db.format-{old}"))).filter(|copy| copy.exists());
    if let Some(copy) = &copy {
        let copy = Connection::open(copy).unwrap();
        assert_eq!(format(&copy), old);
        assert_holds(&copy, original, &[]);
    }
    (format(&database), copy.is_some())
}

/// Opening the files themselves would tidy up after the kill, which is the bot's task.
fn open_copy_of(folder: &Path) -> (TempDir, Connection) {
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    let database = Connection::open(copy.path().join("ngame.db")).unwrap();
    (copy, database)
}

fn assert_holds(database: &Connection, original: &Connection, exceptions: &[&str]) {
    assert_eq!(rows(database, "pragma_integrity_check", "*"), [[Value::Text("ok".into())]]);
    for table in tables(original).iter().filter(|table| !exceptions.contains(&table.as_str())) {
        let all = original.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = all.column_names().collect::<Vec<_>>().join(", ");
        let sorted = format!("{table} ORDER BY {columns}");
        assert_eq!(rows(database, &sorted, &columns), rows(original, &sorted, &columns), "{table}");
    }
}

pub fn format(database: &Connection) -> u8 {
    database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

pub fn tables(database: &Connection) -> Vec<String> {
    let mut query = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

pub fn rows(database: &Connection, table: &str, columns: &str) -> Vec<Vec<Value>> {
    let mut query = database.prepare(&format!("SELECT {columns} FROM {table}")).unwrap();
    let width = query.column_count();
    let rows = query.query_map([], |row| (0..width).map(|column| row.get(column)).collect());
    rows.unwrap().map(Result::unwrap).collect()
}
