//! The bot's token.

use std::fmt;
use std::path::Path;

use encoding_rs::UTF_8;

use super::env_file::unquote;
use super::input::read_file;
use crate::error::Error;

const WHERE_FROM: &str =
    "Get one at https://discord.com/developers/applications: your application, Bot, Reset Token.";

/// A secret that does not show in `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Reads the file that `DISCORD_TOKEN_FILE` names.
    pub(super) fn from_file(path: &Path) -> Result<Self, Error> {
        let file = "The file that DISCORD_TOKEN_FILE names";
        let bytes =
            read_file(path).map_err(|error| Error::Usage(format!("{file} cannot be read: {error}")))?;
        Self::read(&UTF_8.decode(&bytes).0, file)
    }

    /// `source` says where the text is from, and begins the sentence of an error.
    pub fn read(text: &str, source: &str) -> Result<Self, Error> {
        let text = unquote(text);
        let token = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
            _ => text,
        };
        let lower = token.to_lowercase();
        let problem = if token.is_empty() {
            "is empty"
        } else if lower.contains("token") && lower.contains("your") || token == "..." {
            "is still the placeholder"
        } else if lower.starts_with("discord_token=") {
            "begins with DISCORD_TOKEN=, but must be the token alone"
        } else if token.bytes().all(|byte| byte.is_ascii_digit()) {
            "is only digits, like an application id, which is not the token"
        } else if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            "has a space or another character that no token has"
        } else {
            return Ok(Self(token.into()));
        };
        Err(Error::Usage(format!("{source} {problem}. {WHERE_FROM}")))
    }

    /// The error for a token that Discord does not accept.
    pub fn rejected() -> Error {
        Error::Usage(format!("Discord rejected DISCORD_TOKEN: it is wrong, or has been reset. {WHERE_FROM}"))
    }
}

pub(super) fn missing() -> Error {
    Error::Usage(format!(
        "DISCORD_TOKEN is not set, so ngame cannot connect to Discord.\n{WHERE_FROM}\n\
         Then run `ngame setup`, or save the token in a file named .env in this folder, as DISCORD_TOKEN=...\n\
         `ngame demo` and `ngame play` need no token."
    ))
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
