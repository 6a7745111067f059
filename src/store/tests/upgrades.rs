//! The copy that is kept before a migration.

use rusqlite_migration::M;

use super::*;
use crate::store::database::connection::with_suffix;

/// Opens the database as a later version would, whose one new migration is `sql`.
fn upgrade(path: &Path, sql: &'static str) -> Result<(), OpenError> {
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
