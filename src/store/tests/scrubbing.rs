//! When an erasure rewrites the file.

use std::time::Duration;

use super::*;
use crate::store::database::with_suffix;

/// Each rewrite adds one to this.
async fn schema_version(store: &Store) -> u32 {
    store.read(|reader| reader.value("PRAGMA schema_version", [])).await.unwrap().unwrap()
}

async fn erase(store: &Store, number: u64) -> Vec<Game> {
    let erasure = store.write(NOW, move |transaction| {
        // The time stands still here, so every erasure has the same confirmation.
        transaction.run("DELETE FROM spent_confirmations", [])?;
        transaction.erase(member(number), NOW)
    });
    erasure.await.unwrap()
}

/// Gives a member who has no games a record, and erases them.
async fn come_and_go(store: &Store) {
    let record =
        "INSERT INTO solo_records (member, difficulty, assisted, wins, losses) VALUES (?, 'easy', 0, 1, 0)";
    store.write(NOW, |transaction| transaction.run(record, [member(900)])).await.unwrap();
    assert_eq!(erase(store, 900).await, []);
}

#[tokio::test]
async fn a_member_whose_last_row_went_as_they_left_a_game_is_still_scrubbed() {
    let (_folder, path) = database_with_games().await;
    let store = Store::open(&path).unwrap();
    let before = schema_version(&store).await;
    assert_eq!(erase(&store, 7).await, [solo(7)]);
    store
        .write(NOW, |transaction| transaction.run("UPDATE seats SET member = NULL WHERE game = 7", []))
        .await
        .unwrap();
    assert_eq!(erase(&store, 7).await, []);
    assert_eq!(schema_version(&store).await, before + 1);
}

#[tokio::test]
async fn erasures_in_a_row_share_one_later_rewrite() {
    let (_folder, path) = database_with_games().await;
    let store = Store::open(&path).unwrap();
    let before = schema_version(&store).await;
    for _ in 0..5 {
        come_and_go(&store).await;
        assert_eq!(schema_version(&store).await, before + 1);
    }
    store.tidy().await.unwrap();
    assert_eq!(schema_version(&store).await, before + 2);
}

#[tokio::test]
async fn a_rewrite_that_was_put_off_happens_with_nobody_playing() {
    let (_folder, path) = database_with_games().await;
    let store = Store::open_with(&path, Scrubber::new(Duration::from_millis(500))).unwrap();
    let before = schema_version(&store).await;
    come_and_go(&store).await;
    come_and_go(&store).await;
    let rewritten = async {
        while schema_version(&store).await < before + 2 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), rewritten).await.unwrap();
}

#[tokio::test]
async fn a_start_after_a_kill_makes_the_rewrite_that_may_have_been_owed() {
    let (_folder, path) = database_with_games().await;
    let before = schema_version(&Store::open(&path).unwrap()).await;
    fs::write(with_suffix(&path, "-wal"), "").unwrap();
    let store = Store::open(&path).unwrap();
    save(&store, solo(500)).await.unwrap();
    assert_eq!(schema_version(&store).await, before + 1);
}
