//! Files that go wrong, before a start and under a running store.

use super::*;
use crate::store::database::copies::{self, IfTaken};
use crate::store::database::{LOCK_WAIT, with_suffix};

/// Flips a bit of a member's id in the index of seats, which leaves every page well formed.
fn flip_a_bit_in_an_index(path: &Path) {
    let leaf = "SELECT pageno * pgsize FROM dbstat WHERE name = 'seats_by_member' AND pagetype = 'leaf'";
    let end: u32 = Connection::open(path).unwrap().query_row(leaf, [], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(path).unwrap();
    bytes[end as usize - 1] ^= 0x40;
    fs::write(path, bytes).unwrap();
    let quick = Connection::open(path).unwrap().query_row("PRAGMA quick_check", [], |row| row.get(0));
    assert_eq!(quick, Ok("ok".to_owned()));
}

#[cfg(unix)]
async fn newest(path: &Path) -> Option<GameId> {
    Store::open(path).unwrap().read(|reader| reader.newest_id()).await.unwrap()
}

#[tokio::test]
async fn a_flipped_bit_in_an_index_is_refused_at_start_and_by_a_backup() {
    let (folder, path) = database_with_games().await;
    flip_a_bit_in_an_index(&path);
    assert!(matches!(refused(&path), Problem::Corrupt(_)));
    assert!(matches!(backup(&path, &folder.path().join("copy")).unwrap_err().problem, Problem::Corrupt(_)));
    assert!(files_in(&folder, "copy").is_empty());
}

#[tokio::test]
async fn a_copy_that_fails_its_check_is_not_kept() {
    let (folder, path) = database_with_games().await;
    flip_a_bit_in_an_index(&path);
    let (source, copy) = (Connection::open(&path).unwrap(), folder.path().join("copy"));
    let error = copies::copy(&source, &copy, IfTaken::Fail).unwrap_err();
    assert!(error.to_string().contains("the copy is corrupt"), "{error}");
    assert!(files_in(&folder, "copy").is_empty());
}

#[test]
fn a_log_without_its_database_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("ngame.db");
    fs::write(with_suffix(&path, "-wal"), "moves").unwrap();
    assert_eq!(Store::open(&path).unwrap_err().problem, Problem::OnlyLog);
    assert_eq!(files_in(&folder, "ngame").len(), 1);

    fs::write(&path, "").unwrap();
    assert_eq!(refused(&path), Problem::OnlyLog);
    assert_eq!(fs::read(with_suffix(&path, "-wal")).unwrap(), b"moves");
}

#[cfg(unix)]
#[tokio::test]
async fn once_its_files_are_taken_away_nothing_is_accepted_and_what_was_is_rescued() {
    type Mishap = fn(&Path, &Path) -> std::io::Result<()>;
    let mishaps: [(Mishap, _); 4] = [
        (|path, _| fs::remove_file(path), Damage::Gone),
        (|path, other| fs::rename(path, other), Damage::Gone),
        (|path, other| fs::rename(other, path), Damage::Replaced),
        (|path, _| fs::remove_file(with_suffix(path, "-wal")), Damage::LogGone),
    ];
    for (mishap, damage) in mishaps {
        let (folder, path) = database_with_games().await;
        let other = folder.path().join("other");
        backup(&path, &other).unwrap();
        let store = Store::open(&path).unwrap();
        save(&store, solo(500)).await.unwrap();

        mishap(&path, &other).unwrap();
        for number in [501, 502] {
            assert_eq!(save(&store, solo(number)).await, Err(Fault::Storage.into()));
        }
        assert_eq!(store.health().damage(), Some(damage));
        drop(store);
        let [rescued] = files_in(&folder, "rescued").try_into().unwrap();
        assert_eq!(newest(&rescued).await, Some(GameId(500)));
        if damage == Damage::Replaced {
            assert_eq!(newest(&path).await, Some(GameId(199)));
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_log_of_a_replaced_database_is_kept_if_no_rescue_can_be_written() {
    let (folder, path) = database_with_games().await;
    let [replacement, old] = ["replacement", "old"].map(|name| folder.path().join(name));
    backup(&path, &replacement).unwrap();
    let store = Store::open(&path).unwrap();
    save(&store, solo(500)).await.unwrap();
    // A connection that may not write cannot make a copy, just as on a full disk.
    let forbid = |transaction: &Transaction<'_>| transaction.run("PRAGMA query_only = ON", []);
    store.write(NOW, forbid).await.unwrap();

    fs::rename(&path, &old).unwrap();
    fs::rename(&replacement, &path).unwrap();
    assert_eq!(save(&store, solo(501)).await, Err(Fault::Storage.into()));
    drop(store);
    assert_eq!((newest(&path).await, newest(&old).await), (Some(GameId(199)), Some(GameId(199))));

    let [log] = files_in(&folder, "rescued").try_into().unwrap();
    fs::rename(log, with_suffix(&old, "-wal")).unwrap();
    assert_eq!(newest(&old).await, Some(GameId(500)));
}

#[tokio::test]
async fn another_programs_checkpoints_are_not_damage() {
    let (_folder, path) = database_with_games().await;
    let (store, other) = (Store::open(&path).unwrap(), Connection::open(&path).unwrap());
    let chores = ["PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"];
    for (number, chore) in (500..).zip(chores) {
        other.execute_batch(chore).unwrap();
        save(&store, solo(number)).await.unwrap();
    }
    assert_eq!(store.health().damage(), None);
}

#[tokio::test]
async fn the_first_sign_of_corruption_stands_and_other_failures_are_not_one() {
    let (_folder, path) = database_with_games().await;
    let store = Store::open(&path).unwrap();
    store.read(|reader| reader.exists("SELECT nonsense", [])).await.unwrap_err();
    assert_eq!(store.health().damage(), None);

    let other = Connection::open(&path).unwrap();
    let lose_a_table = "PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET rootpage = 99999 WHERE name = 'games'; PRAGMA schema_version = 999";
    other.execute_batch(lose_a_table).unwrap();
    assert_eq!(store.read(|reader| reader.game(GameId(1))).await, Err(Fault::Storage.into()));
    assert_eq!(store.health().damage(), Some(Damage::Corrupt));
}

#[tokio::test]
async fn only_one_write_waits_out_another_programs_lock() {
    let (_folder, path) = database_with_games().await;
    let (store, other) = (Store::open(&path).unwrap(), Connection::open(&path).unwrap());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(save(&store, solo(500)).await, Err(Fault::Storage.into()));

    // Had these waited, they would have outlasted the lock, and succeeded.
    let release = std::thread::spawn(move || {
        std::thread::sleep(LOCK_WAIT / 2);
        drop(other);
    });
    for number in 501..505 {
        assert_eq!(save(&store, solo(number)).await, Err(Fault::Storage.into()));
    }
    release.join().unwrap();
    assert_eq!(save(&store, solo(505)).await, Ok(solo(505)));
    assert_eq!(store.health().damage(), None);
}
