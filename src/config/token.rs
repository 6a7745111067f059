//! The bot's token.

use std::fmt;
use std::str::FromStr;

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

    /// The error for a token that Discord does not accept.
    pub fn rejected() -> Error {
        Error::Usage(format!("Discord rejected DISCORD_TOKEN: it is wrong, or has been reset. {WHERE_FROM}"))
    }
}

pub(super) fn missing() -> Error {
    Error::Usage(format!(
        "DISCORD_TOKEN is not set, so ngame cannot connect to Discord.\n{WHERE_FROM}\n\
         Then save it in a file named .env in this folder, as DISCORD_TOKEN=...\n\
         `ngame play` needs no token."
    ))
}

impl FromStr for Token {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let token = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
            _ => text,
        };
        let lower = token.to_lowercase();
        let problem = if lower.contains("token") && lower.contains("your") || token == "..." {
            "is still the placeholder"
        } else if token.bytes().all(|byte| byte.is_ascii_digit()) {
            "is only digits, like an application id, which is not the token"
        } else if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            "has a space or another character that no token has"
        } else {
            return Ok(Self(token.into()));
        };
        Err(Error::Usage(format!("DISCORD_TOKEN {problem}. {WHERE_FROM}")))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
