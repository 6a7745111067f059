//! Settings, from the environment or `.env`.
//!
//! No error message repeats a value, because a token that was pasted into the wrong line is still a secret.

use std::collections::BTreeMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt};

use encoding_rs::UTF_8;
use tracing_subscriber::filter::{LevelFilter, Targets};

use super::env_file::{self, EnvFile, unquote};
use super::{Error, read_file};
use crate::game::ServerId;

pub(super) const NAMES: [&str; 10] = [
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
pub(super) const TOKEN_NAMES: [&str; 2] = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"];
/// These are read from the environment before or without `.env`, so setting them in the file does nothing.
const ENVIRONMENT_ONLY: [&str; 4] = ["NGAME_ENV_FILE", "SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY"];
/// How long the computer pauses before it moves, if a person is watching and nothing else is set.
pub const USUAL_PAUSE: RangeInclusive<Duration> = Duration::from_millis(500)..=Duration::from_millis(1_500);
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// The Developer Portal shows both of these, and people mistake them for the token, which has dots in it.
const PUBLIC_KEY_LENGTH: usize = 64;
const CLIENT_SECRET_LENGTH: usize = 32;
const WHERE_FROM: &str =
    "Get one at https://discord.com/developers/applications: your application, Bot, Reset Token.";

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
pub struct Sources(BTreeMap<String, String>);

/// The bot's token, a secret that does not show in `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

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
            log: log.unwrap_or_else(|| Targets::new().with_default(LevelFilter::INFO)),
            warnings: sources.warnings(),
        })
    }
}

impl Sources {
    /// Reads `.env` in the current folder, or the file that `NGAME_ENV_FILE` names.
    /// A variable in the environment overrides the same one in the file.
    pub fn load() -> Result<Self, Error> {
        let file = match env_file::named_path() {
            Some(path) if matches!(path.try_exists(), Ok(false)) => {
                return Err(Error::Usage("The file that NGAME_ENV_FILE names does not exist.".into()));
            }
            // A folder called .env is usually a Python virtual environment, and holds no settings.
            None if Path::new(".env").is_dir() => Self::default(),
            _ => Self::of_file(&EnvFile::open()?)?,
        };
        Ok(file.overridden_by(Self::environment()))
    }

    /// The settings that will hold once `file` is saved, with `token` whatever the environment says.
    pub fn once_saved(file: &EnvFile, token: &Token) -> Result<Self, Error> {
        let token = Self::from_pairs([("DISCORD_TOKEN".into(), token.expose().into())]);
        Ok(Self::of_file(file)?.overridden_by(Self::environment()).overridden_by(token))
    }

    pub(super) fn overridden_by(mut self, stronger: Self) -> Self {
        if TOKEN_NAMES.iter().any(|&name| stronger.0.contains_key(name)) {
            self.0.retain(|name, _| !TOKEN_NAMES.contains(&name.as_str()));
        }
        self.0.extend(stronger.0);
        self
    }

    pub(super) fn of_file(file: &EnvFile) -> Result<Self, Error> {
        file.variables(|name| env::var(name).ok()).map(Self::from_pairs)
    }

    pub fn environment() -> Self {
        Self::from_pairs(
            NAMES.iter().filter_map(|&name| Some((name.into(), env::var_os(name)?.to_string_lossy().into()))),
        )
    }

    pub fn token(&self) -> Result<Token, Error> {
        let token = match (self.0.get("DISCORD_TOKEN"), self.0.get("DISCORD_TOKEN_FILE")) {
            (Some(_), Some(_)) => {
                return Err(Error::Usage(
                    "DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Remove one.".into(),
                ));
            }
            (None, Some(file)) => return Token::from_file(&path(file)),
            (Some(text), None) => Token::read(text, "DISCORD_TOKEN"),
            (None, None) => Err(missing_token()),
        };
        let misnamed = [".env.txt", "env.txt", ".env.rtf"].into_iter().find(|name| Path::new(name).is_file());
        token.map_err(|error| match misnamed.filter(|_| env_file::named_path().is_none()) {
            Some(name) => Error::Usage(format!(
                "There is no usable DISCORD_TOKEN, but there is a file named {name}. Rename it to .env, with no extension."
            )),
            None => error,
        })
    }

    pub fn database(&self) -> PathBuf {
        path(self.0.get("NGAME_DATABASE").map_or("ngame.db", String::as_str))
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
        self.0.keys().filter_map(|name| warning(name)).collect()
    }

    /// The computer's pause before it moves, if one is set.
    pub fn pause(&self) -> Result<Option<RangeInclusive<Duration>>, Error> {
        self.parse("NGAME_THINK_MS", "milliseconds up to 60000, as a number (0) or a range (500-1500)", pause)
    }

    /// A later value overrides an earlier one, unless it is empty.
    pub fn from_pairs(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let tidied = pairs.into_iter().map(|(name, value)| (name, unquote(&value).to_owned()));
        Self(tidied.filter(|(_, value)| !value.is_empty()).collect())
    }

    fn parse<T>(
        &self,
        name: &str,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let bad = || Error::Usage(format!("{name} is not valid. It takes {wanted}."));
        self.0.get(name).map(|text| read(text).ok_or_else(bad)).transpose()
    }
}

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Reads the file that `DISCORD_TOKEN_FILE` names.
    fn from_file(path: &Path) -> Result<Self, Error> {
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
        } else if token.len() == PUBLIC_KEY_LENGTH && token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            "looks like the application's public key, which is not the token"
        } else if token.len() == CLIENT_SECRET_LENGTH && !token.contains('.') {
            "looks like the application's client secret, which is not the token"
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

fn missing_token() -> Error {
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

/// Makes `info` the level of every target that the filter does not name, because a misspelt level is parsed as the
/// name of a target. An empty directive or level would be parsed as `error`, so it is left out.
fn log(text: &str) -> Option<Targets> {
    let text: String = text.split_whitespace().collect();
    let given = text.split(',').filter(|one| !one.is_empty() && !one.ends_with('='));
    ["info"].into_iter().chain(given).collect::<Vec<_>>().join(",").parse().ok()
}

/// A path whose leading `~` is replaced by the user's home folder.
fn path(text: &str) -> PathBuf {
    let in_home = Path::new(text).strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

pub(super) fn origin(text: &str) -> Option<String> {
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
