//! Finding out whether the bot could use a database, without changing it or disturbing a bot that has it open.

use std::fs::OpenOptions;
use std::io;
use std::path::{self, Path, PathBuf};

use rusqlite::config::DbConfig;

use super::connection::{connect, with_suffix};
use super::files::refuse_if_mounted_alone;
use super::migrations;
use super::open::{self, OpenError, Problem};

/// A database that the bot can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    NotCreated,
    /// The next start will upgrade it.
    OldFormat,
    Sound,
}

pub fn examine(path: &Path) -> Result<Condition, OpenError> {
    let examine = || {
        if open::is_new(path)? {
            return Ok(Condition::NotCreated);
        }
        let path = dunce::canonicalize(path)?;
        for file in ["", "-wal", "-shm", ".lock"].map(|suffix| with_suffix(&path, suffix)) {
            match OpenOptions::new().write(true).open(&file) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(Problem::Unusable(format!(
                        "{} cannot be written ({error}). Give it to the user that ngame runs as",
                        file.display()
                    )));
                }
                _ => {}
            }
        }
        let (had_log, latest) = (with_suffix(&path, "-wal").exists(), migrations::formats().len());
        let connection = connect(&path)?;
        let format = open::inspect(&connection, &path, latest)?;
        // Closing would otherwise move a killed bot's log into the database.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
        Ok(if format < latest { Condition::OldFormat } else { Condition::Sound })
    };
    examine().map_err(|problem| OpenError::new(path, problem))
}

/// Checks that SQLite can keep its files beside the database at `path`, and returns their folder.
pub fn examine_folder(path: &Path) -> Result<PathBuf, OpenError> {
    let database =
        dunce::canonicalize(path).or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.into());
    refuse_if_mounted_alone(path).map_err(|problem| OpenError::new(path, problem))?;
    let folder = database.parent().unwrap_or(&database);
    if let Err(error) = tempfile::tempfile_in(folder) {
        let cure = match error.kind() {
            io::ErrorKind::NotFound => "Create it",
            _ => "Let the user that ngame runs as write to it",
        };
        let advice = format!(
            "this folder cannot be written ({}). {cure}, or set NGAME_DATABASE to a file in another folder",
            error.kind()
        );
        return Err(OpenError::unusable(folder, advice));
    }
    Ok(folder.into())
}
