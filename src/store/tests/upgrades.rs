//! The copy that is kept before a migration.

use std::time::{Duration, SystemTime};

use rusqlite_migration::M;

use super::*;
use crate::store::database::copies::KEPT_FOR;
use crate::store::database::with_suffix;

/// Opens the database as a later version would, whose one new migration is `sql`.
fn upgrade(path: &Path, sql: &'static str) -> Result<(), Problem> {
    open::file(path, &[migrations::formats(), vec![M::up(sql)]].concat()).map(drop)
}

fn kept_copy(path: &Path) -> PathBuf {
    with_suffix(path, &format!(".format-{}", migrations::formats().len()))
}

async fn live_games(path: &Path) -> usize {
    Store::open(path).unwrap().read(|reader| reader.live_games()).await.unwrap().len()
}

#[tokio::test]
async fn the_old_format_is_kept_for_its_owner_alone_though_a_kill_left_half_a_copy() {
    let (_folder, path) = database_with_games().await;
    let (copy, partial) = (kept_copy(&path), with_suffix(&kept_copy(&path), ".partial"));
    assert_eq!(live_games(&path).await, 199);
    assert!(!copy.exists(), "nothing was migrated");

    fs::write(&partial, &fs::read(&path).unwrap()[..10_000]).unwrap();
    upgrade(&path, "DELETE FROM seats").unwrap();
    assert_eq!(refused(&path), Problem::Newer);
    assert_eq!(live_games(&copy).await, 199);
    assert!(!partial.exists());
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&copy).unwrap()) & 0o777, 0o600);
}

#[tokio::test]
async fn a_migration_that_breaks_off_leaves_the_database_as_it_was() {
    let (_folder, path) = database_with_games().await;
    upgrade(&path, "DELETE FROM seats; SELECT nonsense").unwrap_err();
    assert_eq!(live_games(&path).await, 199);
}

#[tokio::test]
async fn without_a_copy_there_is_no_migration() {
    let (_folder, path) = database_with_games().await;
    fs::create_dir(kept_copy(&path)).unwrap();
    let error = upgrade(&path, "DELETE FROM seats").unwrap_err().to_string();
    assert!(error.contains("not upgraded") && error.contains(".format-"), "{error}");
    assert_eq!(live_games(&path).await, 199);
}

/// Makes an empty file beside the database, or changes the date of the one that is there.
fn dated(database: &Path, suffix: &str, modified: SystemTime) -> PathBuf {
    let path = with_suffix(database, suffix);
    fs::File::create(&path).unwrap().set_modified(modified).unwrap();
    path
}

#[tokio::test]
async fn a_running_store_deletes_every_copy_once_the_newest_is_a_week_old_and_nothing_else() {
    let (folder, path) = database_with_games().await;
    let (long_ago, week_ago) = (SystemTime::UNIX_EPOCH, SystemTime::now() - KEPT_FOR);
    let others = [".format-1.mine", ".rescued-1"].map(|suffix| dated(&path, suffix, long_ago));
    dated(&path, ".format-1", long_ago);
    dated(&path, ".format-2", week_ago + Duration::from_hours(1));
    let store = Store::open(&path).unwrap();
    save(&store, solo(500)).await.unwrap();
    assert_eq!(files_in(&folder, ".format-").len(), 3);

    dated(&path, ".format-2", week_ago);
    save(&store, solo(501)).await.unwrap();
    assert_eq!(files_in(&folder, ".format-"), others[..1]);
    assert!(others[1].exists());
}

#[tokio::test]
async fn a_copy_that_is_dated_ahead_is_kept_for_a_week_from_now() {
    let (_folder, path) = database_with_games().await;
    let copy = dated(&path, ".format-1", SystemTime::now() + 52 * KEPT_FOR);
    Store::open(&path).unwrap();
    assert!(fs::metadata(copy).unwrap().modified().unwrap() <= SystemTime::now());
}

#[tokio::test]
async fn the_copy_of_a_database_that_is_refused_is_not_deleted() {
    let (_folder, path) = database_with_games().await;
    let copy = dated(&path, ".format-1", SystemTime::UNIX_EPOCH);
    fs::write(&path, "Not a database").unwrap();
    refused(&path);
    assert!(copy.exists());
}
