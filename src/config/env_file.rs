//! Saving a token in `.env`, for `ngame setup`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::NamedTempFile;

use super::{Sources, TOKEN_NAMES, Token, dotenv, input};
use crate::error::Error;

/// The settings file's lines, apart from any that give a token.
pub struct EnvFile {
    pub path: PathBuf,
    pub names_token_file: bool,
    kept: Vec<String>,
}

/// The file that `NGAME_ENV_FILE` names, if it is set.
pub fn named_path() -> Option<PathBuf> {
    env::var_os("NGAME_ENV_FILE").filter(|path| !path.is_empty()).map(PathBuf::from)
}

impl EnvFile {
    /// Reads the file that settings come from, which need not exist yet.
    pub fn open() -> Result<Self, Error> {
        let path = named_path().unwrap_or_else(|| ".env".into());
        let bytes = match input::read_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| {
                Error::Usage(format!(
                    "{} cannot be read: {error}. NGAME_ENV_FILE can name another file.",
                    path.display()
                ))
            })?,
        };
        Self::of(path, &bytes)
    }

    pub(super) fn of(path: PathBuf, bytes: &[u8]) -> Result<Self, Error> {
        let name = path.display().to_string();
        let text = dotenv::decode(bytes, &name)?;
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Error::Usage(format!(
                "{name} has bytes that are not UTF-8, which rewriting it would lose. Save it as UTF-8 first."
            )));
        }
        let mut kept = dotenv::lines(&text);
        let assignments = dotenv::assignments(&kept);
        let names_token_file = assignments.iter().any(|one| one.name == "DISCORD_TOKEN_FILE");
        let tokens: Vec<_> = assignments
            .into_iter()
            .filter(|one| TOKEN_NAMES.contains(&one.name.as_str()))
            .map(|one| one.lines)
            .collect();
        for lines in tokens.into_iter().rev() {
            kept.drain(lines);
        }
        Ok(Self { path, names_token_file, kept })
    }

    /// The settings that will hold once `token` is saved, unless the environment has another token.
    pub fn sources_with(&self, token: &Token) -> Result<Sources, Error> {
        let file = Sources::of_file(self.with(token).as_bytes(), &self.path.display().to_string())?;
        Ok(file.overridden_by(Sources::environment()).with_token(token))
    }

    /// The file's contents with `token` on the last line.
    pub(super) fn with(&self, token: &Token) -> String {
        let last = format!("DISCORD_TOKEN={}", token.expose());
        self.kept.iter().chain([&last]).flat_map(|line| [line, "\n"]).collect()
    }

    /// Replaces the file in one step, by one that only its owner can read.
    pub fn save(&self, token: &Token) -> Result<(), Error> {
        let write = || {
            // A symbolic link stays a link, and the file that it points to is replaced.
            let path = fs::canonicalize(&self.path).or_else(|_| std::path::absolute(&self.path))?;
            let mut file = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
            file.write_all(self.with(token).as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(path).map(drop).map_err(|failure| failure.error)
        };
        write().map_err(|error| {
            Error::Runtime(format!(
                "{} could not be written: {error}. Run ngame setup in a folder that you can write to.",
                self.path.display()
            ))
        })
    }
}
