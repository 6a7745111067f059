//! Backups, and what they leave behind when they fail.

use super::*;

#[tokio::test]
async fn a_backup_is_whole_and_overwrites_nothing() {
    let (folder, path) = database_with_games().await;
    let (store, copy) = (Store::open(&path).unwrap(), folder.path().join("copy.db"));
    save(&store, solo(500)).await.unwrap();

    backup(&path, &copy).unwrap();
    assert_eq!(
        Store::open(&copy).unwrap().read(|reader| reader.game(GameId(500))).await,
        Ok(Some(solo(500)))
    );
    assert!(backup(&path, &path).unwrap_err().to_string().contains("already exists"));
    assert_eq!(
        backup(&folder.path().join("none.db"), &folder.path().join("new.db")).unwrap_err().problem,
        Problem::Missing
    );
}

#[tokio::test]
async fn a_backup_fails_if_another_takes_its_name_while_it_is_being_written() {
    let (folder, path) = database_with_games().await;
    let copy = folder.path().join("copy.db");
    let (watched, rival) = (folder.path().to_owned(), copy.clone());
    let take_the_name = move || {
        if !files_in(&watched, ".partial").is_empty() {
            fs::write(&rival, "the other backup").unwrap();
        }
        false
    };
    let error = crate::store::backup(&path, &copy, take_the_name).unwrap_err();
    assert!(error.to_string().contains("exists"), "{error}");
    assert_eq!(fs::read_to_string(&copy).unwrap(), "the other backup");
    assert_eq!(files_in(&folder, "copy"), [copy]);
}

#[tokio::test]
async fn a_backup_that_is_stopped_while_it_is_being_written_leaves_no_file() {
    let (folder, path) = database_with_games().await;
    let watched = folder.path().to_owned();
    let has_begun = move || !files_in(&watched, ".partial").is_empty();
    crate::store::backup(&path, &folder.path().join("copy.db"), has_begun).unwrap_err();
    assert_eq!(files_in(&folder, "copy"), Vec::<PathBuf>::new());
}
