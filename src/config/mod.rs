//! Settings, from the environment or `.env`.
//!
//! No error message repeats a value, because a token that was pasted into the wrong line is still a secret.

mod dotenv;
mod env_file;
mod expand;
pub mod input;
mod token;

use std::collections::BTreeMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

pub use env_file::EnvFile;
pub use token::Token;
use tracing_subscriber::filter::{LevelFilter, Targets};

use crate::error::Error;
use crate::flow::ServerId;

const NAMES: [&str; 10] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "NGAME_DATABASE",
    "NGAME_KEEP_DAYS",
    "NGAME_THINK_MS",
    "NGAME_READ_CHAT",
    "NGAME_METRICS_ADDR",
    "RUST_LOG",
];
/// The two ways to give the token.
const TOKEN_NAMES: [&str; 2] = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"];
/// These are read from the environment before or without `.env`, so setting them in the file does nothing.
const ENVIRONMENT_ONLY: [&str; 4] = ["NGAME_ENV_FILE", "SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY"];
/// How long the computer pauses before it moves, if a person is watching and nothing else is set.
pub const USUAL_PAUSE: RangeInclusive<Duration> = Duration::from_millis(500)..=Duration::from_millis(1_500);
const LONGEST_PAUSE: Duration = Duration::from_mins(1);

/// Everything that `ngame serve` needs, checked.
#[derive(Debug)]
pub struct Settings {
    pub token: Token,
    /// The one server in which the commands are registered. `None` registers them everywhere.
    pub server: Option<ServerId>,
    /// The scheme, host and port of Discord's API, with no path and no trailing slash.
    pub api_origin: String,
    pub database: PathBuf,
    /// How long finished games are kept. `None` keeps them for ever.
    pub keep: Option<Duration>,
    /// How long the computer appears to think before it moves.
    pub pause: RangeInclusive<Duration>,
    /// Whether the bot asks for members' messages, so that numbers typed at a table are moves.
    pub reads_chat: bool,
    pub metrics: Option<SocketAddr>,
    pub log: Targets,
    /// What is wrong in the settings, but no reason to stop.
    pub warnings: Vec<String>,
}

/// The settings as text, before they are checked. An empty value counts as not given.
#[derive(Debug, Default)]
pub struct Sources {
    values: BTreeMap<String, String>,
    /// A file such as `.env.txt`, which the operator probably meant to call `.env`.
    misnamed_file: Option<&'static str>,
}

impl Settings {
    pub fn read(sources: &Sources) -> Result<Self, Error> {
        let address = |text: &str| text.to_socket_addrs().ok()?.next();
        let log =
            sources.parse("RUST_LOG", "a level such as info, or a list such as warn,ngame=debug", log)?;
        Ok(Self {
            token: sources.token()?,
            server: sources.parse(
                "DISCORD_GUILD_ID",
                "a server's id, in digits. In Discord: right-click the server, Copy Server ID",
                |text| text.parse().ok(),
            )?,
            api_origin: sources
                .parse("DISCORD_API_URL", "an origin such as http://127.0.0.1:8080", origin)?
                .unwrap_or_else(|| "https://discord.com".into()),
            database: sources.database(),
            keep: sources.parse(
                "NGAME_KEEP_DAYS",
                "a whole number of days from 1 up, or nothing to keep games for ever",
                days,
            )?,
            pause: sources.pause()?.unwrap_or(USUAL_PAUSE),
            reads_chat: sources
                .parse("NGAME_READ_CHAT", "true or false", |text| text.to_lowercase().parse().ok())?
                == Some(true),
            metrics: sources.parse(
                "NGAME_METRICS_ADDR",
                "an address and port such as 127.0.0.1:9100",
                address,
            )?,
            log: with_default_level(log.unwrap_or_default()),
            warnings: sources.warnings(),
        })
    }
}

impl Sources {
    /// Reads `.env` in the current folder, or the file that `NGAME_ENV_FILE` names.
    /// A variable in the environment overrides the same one in the file.
    pub fn load() -> Result<Self, Error> {
        let file = env_file::named_path().map_or_else(Self::usual_file, |path| Self::named_file(&path))?;
        Ok(file.overridden_by(Self::environment()))
    }

    fn overridden_by(mut self, stronger: Self) -> Self {
        if TOKEN_NAMES.iter().any(|&name| stronger.values.contains_key(name)) {
            self.values.retain(|name, _| !TOKEN_NAMES.contains(&name.as_str()));
        }
        self.values.extend(stronger.values);
        self
    }

    fn with_token(self, token: &Token) -> Self {
        self.overridden_by(Self::from_pairs([("DISCORD_TOKEN".into(), token.expose().into())]))
    }

    fn of_file(bytes: &[u8], name: &str) -> Result<Self, Error> {
        dotenv::parse(bytes, name, |variable| env::var(variable).ok()).map(Self::from_pairs)
    }

    fn named_file(path: &Path) -> Result<Self, Error> {
        let unreadable =
            |error| Error::Usage(format!("The file that NGAME_ENV_FILE names cannot be read: {error}"));
        Self::of_file(&input::read_file(path).map_err(unreadable)?, &path.display().to_string())
    }

    fn usual_file() -> Result<Self, Error> {
        let mut sources = match input::read_file(".env".as_ref()) {
            Ok(bytes) => Self::of_file(&bytes, ".env")?,
            // A folder called .env is usually a Python virtual environment, and holds no settings.
            Err(error) if error.kind() == io::ErrorKind::NotFound || Path::new(".env").is_dir() => {
                Self::default()
            }
            Err(error) => return Err(Error::Usage(format!(".env cannot be read: {error}"))),
        };
        sources.misnamed_file =
            [".env.txt", "env.txt", ".env.rtf"].into_iter().find(|name| Path::new(name).is_file());
        Ok(sources)
    }

    pub fn environment() -> Self {
        Self::from_pairs(
            NAMES.iter().filter_map(|&name| Some((name.into(), env::var_os(name)?.to_string_lossy().into()))),
        )
    }

    pub fn token(&self) -> Result<Token, Error> {
        if let Some(path) = self.values.get("DISCORD_TOKEN_FILE") {
            if self.values.contains_key("DISCORD_TOKEN") {
                return Err(Error::Usage(
                    "DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Remove one.".into(),
                ));
            }
            return Token::from_file(&expand::path(path));
        }
        match (self.values.get("DISCORD_TOKEN").map(|text| text.parse()), self.misnamed_file) {
            (Some(Ok(token)), _) => Ok(token),
            (_, Some(name)) => Err(Error::Usage(format!(
                "There is no usable DISCORD_TOKEN, but there is a file named {name}. Rename it to .env, with no extension."
            ))),
            (Some(Err(error)), None) => Err(error),
            (None, None) => Err(token::missing()),
        }
    }

    pub fn database(&self) -> PathBuf {
        expand::path(self.values.get("NGAME_DATABASE").map_or("ngame.db", String::as_str))
    }

    /// One sentence for each name in the file that looks meant for ngame, but has no effect.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |name: &str| {
            if ENVIRONMENT_ONLY.contains(&name) {
                return env::var_os(name)
                    .is_none()
                    .then(|| format!("{name} has no effect in .env. Set it in the environment."));
            }
            let looks_ours = ["NGAME_", "DISCORD_"].iter().any(|ours| name.starts_with(ours));
            (looks_ours && !NAMES.contains(&name))
                .then(|| format!("{name} in .env is not a setting of ngame, and is ignored."))
        };
        self.values.keys().filter_map(|name| warning(name)).collect()
    }

    /// The computer's pause before it moves, if one is set.
    pub fn pause(&self) -> Result<Option<RangeInclusive<Duration>>, Error> {
        self.parse("NGAME_THINK_MS", "milliseconds up to 60000, as a number (0) or a range (500-1500)", pause)
    }

    /// A later value overrides an earlier one, unless it is empty.
    pub fn from_pairs(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let tidied = pairs.into_iter().map(|(name, value)| (name, dotenv::unquote(&value).to_owned()));
        Self { values: tidied.filter(|(_, value)| !value.is_empty()).collect(), misnamed_file: None }
    }

    fn parse<T>(
        &self,
        name: &str,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let bad = || Error::Usage(format!("{name} is not valid. It takes {wanted}."));
        self.values.get(name).map(|text| read(text).ok_or_else(bad)).transpose()
    }
}

/// An empty directive or level would be parsed as `error`, and so silence most of the log. Both are left out.
fn log(text: &str) -> Option<Targets> {
    let text: String = text.split_whitespace().collect();
    let directives: Vec<_> = text.split(',').filter(|one| !one.is_empty() && !one.ends_with('=')).collect();
    if directives.is_empty() { Some(Targets::new()) } else { directives.join(",").parse().ok() }
}

/// Makes `info` the level for every target that the filter does not name.
///
/// A misspelt level is parsed as the name of a target, and without a default it would silence the whole log.
fn with_default_level(log: Targets) -> Targets {
    let level = log.default_level().unwrap_or(LevelFilter::INFO);
    log.with_default(level)
}

fn origin(text: &str) -> Option<String> {
    let text = text.trim_end_matches('/').trim_end_matches("/v10").trim_end_matches("/api");
    let uri: hyper::Uri = text.parse().ok()?;
    let plain = uri.path() == "/" && uri.query().is_none() && !text.contains(['@', '#']);
    (matches!(uri.scheme_str(), Some("http" | "https")) && plain).then(|| text.into())
}

fn days(text: &str) -> Option<Duration> {
    let days: NonZeroU32 = text.parse().ok()?;
    Some(Duration::from_hours(24) * days.get())
}

fn pause(text: &str) -> Option<RangeInclusive<Duration>> {
    let millis =
        |part: &str| part.trim().trim_end_matches("ms").trim().parse().ok().map(Duration::from_millis);
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    Some(millis(low)?..=millis(high)?).filter(|range| !range.is_empty() && *range.end() <= LONGEST_PAUSE)
}

#[cfg(test)]
mod tests;
