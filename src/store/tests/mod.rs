mod backups;
mod damage;
mod scrubbing;
mod upgrades;

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use tempfile::TempDir;

use super::database::Problem;
use super::*;
use crate::engine::Difficulty;
use crate::game::{Draft, First, Game, GameId, refusal};
use crate::testing::{dice, draft, member, setup};

const NOW: Timestamp = Timestamp(0);

fn solo(number: i64) -> Game {
    let draft = Draft { id: GameId(number), ..draft(member(number.unsigned_abs())) };
    Game::solo(draft, setup(1, 3, 0, 21), Difficulty::Medium, First::Opponent, &mut dice())
}

async fn save(store: &Store, game: Game) -> Result<Game, Failure> {
    store.write(NOW, |transaction| transaction.save_game(None, &game).map(|()| game)).await
}

fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    super::backup(source, target, || false)
}

fn files_in(folder: impl AsRef<Path>, containing: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_name().unwrap().to_str().unwrap().contains(containing)).collect()
}

async fn database_with_games() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("my games #1.db");
    let store = Store::open(&path).unwrap();
    store
        .write(NOW, |transaction| (1..200).try_for_each(|number| transaction.save_game(None, &solo(number))))
        .await
        .unwrap();
    (folder, path)
}

fn refused(path: &Path) -> Problem {
    let before = fs::read(path).unwrap();
    let error = Store::open(path).unwrap_err();
    assert!(error.to_string().starts_with(path.to_str().unwrap()), "{error}");
    assert!(fs::read(path).unwrap() == before, "the file was changed");
    error.problem
}

#[tokio::test]
async fn a_damaged_file_is_refused_untouched() {
    let (_folder, path) = database_with_games().await;
    let whole = fs::read(&path).unwrap();
    let mut overwritten = whole.clone();
    overwritten[whole.len() / 2..].fill(0x5A);
    for bytes in [&overwritten, &whole[..whole.len() / 2], &whole[..50], b"DISCORD_TOKEN=x"] {
        fs::write(&path, bytes).unwrap();
        assert!(matches!(refused(&path), Problem::Corrupt(_)));
    }
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused_untouched() {
    let (folder, path) = database_with_games().await;
    Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 1000").unwrap();
    assert_eq!(refused(&path), Problem::Newer);

    let foreign = folder.path().join("recipes.db");
    Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE games (name)").unwrap();
    assert_eq!(refused(&foreign), Problem::Foreign);
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_in_use_is_refused_under_any_name_until_it_is_free() {
    let (folder, path) = database_with_games().await;
    let link = folder.path().join("link.db");
    std::os::unix::fs::symlink(&path, &link).unwrap();

    let store = Store::open(&path).unwrap();
    assert_eq!((refused(&path), refused(&link)), (Problem::InUse, Problem::InUse));
    drop(store);
    Store::open(&link).unwrap();
}

#[tokio::test]
async fn every_commit_is_synced() {
    let (_folder, path) = database_with_games().await;
    let setting = |transaction: &Transaction<'_>| transaction.value::<u8>("PRAGMA synchronous", []);
    assert_eq!(Store::open(&path).unwrap().write(NOW, setting).await, Ok(Some(2)), "2 is FULL");
}

#[tokio::test]
async fn a_job_that_fails_or_panics_takes_no_neighbour_with_it() {
    let store = Store::in_memory().unwrap();
    let spoil = |number, end: fn() -> Result<()>| {
        store.write(NOW, move |transaction| transaction.save_game(None, &solo(number)).and_then(|()| end()))
    };
    let (first, refused, panicked, last) = tokio::join!(
        save(&store, solo(1)),
        spoil(2, || Err(refusal!(refused_over).into())),
        spoil(3, || panic!("on purpose")),
        save(&store, solo(4))
    );

    assert_eq!((first, last), (Ok(solo(1)), Ok(solo(4))));
    assert_eq!((refused, panicked), (Err(refusal!(refused_over).into()), Err(Fault::Storage.into())));
    assert_eq!(store.read(|reader| reader.live_games()).await, Ok(vec![GameId(1), GameId(4)]));
}

#[tokio::test]
async fn a_full_database_loses_nothing_that_it_accepted_and_recovers() {
    let store = Store::in_memory().unwrap();
    let limit = |pages: u32| {
        store.write(NOW, move |transaction| {
            transaction.exists(&format!("PRAGMA max_page_count = {pages}"), [])
        })
    };
    limit(1).await.unwrap();
    let mut accepted = Vec::new();
    for number in (1..400).step_by(2) {
        let (one, other) = tokio::join!(save(&store, solo(number)), save(&store, solo(number + 1)));
        accepted.extend([one, other].into_iter().flatten());
    }
    assert!((1..300).contains(&accepted.len()), "{}", accepted.len());
    assert_eq!(store.read(|reader| reader.games("SELECT id FROM games", [])).await, Ok(accepted));

    limit(100_000).await.unwrap();
    assert_eq!(save(&store, solo(500)).await, Ok(solo(500)));
}
