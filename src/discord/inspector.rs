//! What `ngame serve`, `setup` and `doctor` ask Discord before the bot can run, and the cure for each failure.

use std::env;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use reqwest::{Method, StatusCode};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serenity::all::BotGateway;
use tokio::time::{sleep, timeout};

use super::application::{Amendment, Application};
use super::http::{Api, ApiError, Call};
use crate::back_off::BackOff;
use crate::host::{Error, Settings, Token};

/// Discord resets the token of a bot that uses all of a day's identifies. These are never spent, since another
/// program may be using the token too.
pub const IDENTIFY_RESERVE: u64 = 20;
const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(1), longest: Duration::from_secs(30) };
const HELLO_WITHIN: Duration = Duration::from_secs(10);
const HELLO_OPCODE: u8 = 10;
/// reqwest follows these for https. serenity's gateway follows none.
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

pub struct Inspector<'a> {
    pub(super) api: Arc<Api>,
    pub(super) settings: &'a Settings,
}

/// The gateway, as far as it can be seen without identifying.
pub struct GatewayFacts {
    pub url: String,
    pub shards: u32,
    pub identifies_left: u64,
    pub proxy_warning: Option<String>,
}

/// A request that has failed, with its cause and its cure.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct Setback {
    pub(super) error: Error,
    /// The least wait before another try, or `None` if no wait would help.
    pub(super) retry_after: Option<Duration>,
}

impl<'a> Inspector<'a> {
    pub fn new(settings: &'a Settings) -> Result<Self, Error> {
        Ok(Self { api: Arc::new(Api::new(settings, Arc::default())?), settings })
    }

    /// Makes a request that needs no token.
    pub async fn reach_api(&self) -> Result<(), Setback> {
        self.read::<IgnoredAny>("reach the API", Call::anonymous(Method::GET, "/gateway".into()))
            .await
            .map(drop)
    }

    pub async fn application(&self) -> Result<Application, Setback> {
        self.read("read the application", Call::as_bot(Method::GET, "/applications/@me".into())).await
    }

    pub async fn amend(&self, amendment: &Amendment) -> Result<(), Error> {
        let call = Call::as_bot(Method::PATCH, "/applications/@me".into()).json(&amendment.patch);
        self.api.try_once(&call).await.map(drop).map_err(Error::runtime)
    }

    /// Fails unless the bot could connect now. This starts no session, so it disturbs no running bot.
    pub async fn gateway(&self) -> Result<GatewayFacts, Setback> {
        let BotGateway { url, shards, session_start_limit: limit, .. } =
            self.read("ask for the gateway", Call::as_bot(Method::GET, "/gateway/bot".into())).await?;
        let (shards, identifies_left, proxy_warning) = (shards.max(1), limit.remaining, proxy_warning(&url));
        if identifies_left < IDENTIFY_RESERVE + u64::from(shards) {
            let wait = Duration::from_secs(limit.reset_after.div_ceil(1_000));
            let cause = format!(
                "Only {identifies_left} of today's identifies are left, so ngame will not connect for {}. Stop any \
                 program that keeps restarting with this token.",
                humantime::format_duration(wait)
            );
            return Err(Setback::passing(cause, wait));
        }
        // serenity tells nobody why it cannot connect, so the bot first tries by itself.
        let greeted = timeout(HELLO_WITHIN, await_hello(&url)).await;
        if let Err(cause) = greeted.unwrap_or_else(|_| Err("it did not answer in time".into())) {
            let (cure, proxy) = (connection_cure(&cause), proxy_warning.unwrap_or_default());
            let cause = format!("the gateway at {url} cannot be reached ({cause}). {cure} {proxy}");
            return Err(Setback::passing(cause.trim_end().into(), Duration::ZERO));
        }
        Ok(GatewayFacts { url, shards, identifies_left, proxy_warning })
    }

    async fn read<T: DeserializeOwned>(&self, action: &str, call: Call) -> Result<T, Setback> {
        let body = self.api.try_once(&call).await.map_err(|error| Setback::of(action, &error))?;
        let foreign =
            |_| Error::runtime("The answer is not Discord's. Check DISCORD_API_URL, and any proxy.");
        Ok(serde_json::from_slice(&body).map_err(foreign)?)
    }
}

impl Setback {
    /// Explains a failure that any request could meet.
    pub(super) fn of(action: &str, error: &ApiError) -> Self {
        let cause = |cure| format!("could not {action}: {error}. {cure}");
        match *error {
            ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Token::rejected().into(),
            ApiError::Refused { .. } => Error::Runtime(cause("Check DISCORD_API_URL if it is set.")).into(),
            ApiError::Limited(wait) | ApiError::LimitedEverywhere(wait) => {
                Self::passing(cause("Wait that long, and stop any other program that uses this token."), wait)
            }
            ApiError::Blocked(_) => Self::passing(
                cause(
                    "Wait for the block to end. On a shared host, another program with the same address is the \
                     usual cause, so if the block returns, move ngame to a host with an address of its own.",
                ),
                Duration::ZERO,
            ),
            _ => Self::passing(cause(connection_cure(&error.to_string())), Duration::ZERO),
        }
    }

    const fn passing(cause: String, wait: Duration) -> Self {
        Self { error: Error::Runtime(cause), retry_after: Some(wait) }
    }

    /// Logs this, and waits until it is time to try again. Fails if no wait would help.
    pub(super) async fn wait_out(self, earlier_failures: u32) -> Result<(), Error> {
        let Some(least) = self.retry_after else { return Err(self.error) };
        let wait = BACK_OFF.wait(earlier_failures).max(least);
        tracing::warn!("{self} ngame is trying again in {} s", wait.as_secs());
        sleep(wait).await;
        Ok(())
    }
}

impl From<Error> for Setback {
    fn from(error: Error) -> Self {
        Self { error, retry_after: None }
    }
}

impl From<Setback> for Error {
    fn from(setback: Setback) -> Self {
        setback.error
    }
}

/// Keeps trying for as long as waiting could help.
pub async fn persist<T, F: Future<Output = Result<T, Setback>>>(attempt: impl Fn() -> F) -> Result<T, Error> {
    let mut failures = 0;
    loop {
        match attempt().await {
            Ok(found) => return Ok(found),
            Err(setback) => setback.wait_out(failures).await?,
        }
        failures += 1;
    }
}

async fn await_hello(url: &str) -> Result<(), String> {
    let address = format!("{}/?v=10", url.trim_end_matches('/'));
    let (mut socket, _) =
        tokio_tungstenite::connect_async(address).await.map_err(|error| error.to_string())?;
    let first = socket.next().await.ok_or("it closed the connection")?.map_err(|error| error.to_string())?;
    drop(socket.close(None).await);
    let packet: Value = serde_json::from_slice(&first.into_data()).unwrap_or_default();
    if packet["op"] == HELLO_OPCODE { Ok(()) } else { Err("it did not greet the bot".into()) }
}

/// The cure for a failed connection. The libraries give its `cause` only as text.
fn connection_cure(cause: &str) -> &'static str {
    let cause = cause.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    if mentions(&["could not load certs"]) {
        "Check that SSL_CERT_FILE and SSL_CERT_DIR, if they are set, name certificates that ngame can read."
    } else if mentions(&["certificate"]) && mentions(&["expired", "not valid yet", "notvalidyet"]) {
        "The certificate is not valid today, so check this machine's date and time."
    } else if mentions(&["certificate"]) {
        "The certificate is not trusted. If your network inspects TLS, add its certificate authority to the \
         system's store, or set SSL_CERT_FILE in the environment to a PEM file that holds it."
    } else {
        "Check the network and its firewall, and DISCORD_API_URL if it is set."
    }
}

/// A warning if a proxy is set, which the gateway at `url` will not use.
fn proxy_warning(url: &str) -> Option<String> {
    let name =
        PROXY_VARIABLES.into_iter().find(|name| env::var_os(name).is_some_and(|proxy| !proxy.is_empty()))?;
    url.starts_with("wss:").then(|| {
        format!("{name} is set, but the gateway cannot use a proxy, so the firewall must allow a direct connection to {url}.")
    })
}
