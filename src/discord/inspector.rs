//! What `ngame serve`, `setup` and `doctor` ask Discord before the bot can run, and the cure for each failure.

use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use reqwest::{Method, StatusCode};
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::BotGateway;
use tokio::time::{sleep, timeout};

use super::application::{Amendment, Application};
use super::http::{Api, ApiError, Call};
use crate::background::BackOff;
use crate::host::{Error, Settings, Token};

/// Discord resets the token of a bot that uses all of a day's identifies. These are never spent, since another
/// program may be using the token too.
pub const IDENTIFY_RESERVE: u64 = 20;
const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(1), longest: Duration::from_secs(30) };
const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const CONNECTION_CURE: &str = "Check the network and its firewall, this machine's date, and DISCORD_API_URL if it is \
    set. If your network inspects TLS, set SSL_CERT_FILE in the environment to a PEM file of its certificate authority.";

pub struct Inspector<'a> {
    pub(super) api: Arc<Api>,
    pub(super) settings: &'a Settings,
}

/// The gateway, as far as it can be seen without identifying.
pub struct GatewayFacts {
    pub url: String,
    pub shards: u32,
    pub identifies_left: u64,
}

impl<'a> Inspector<'a> {
    pub fn new(settings: &'a Settings) -> Result<Self, Error> {
        Ok(Self { api: Arc::new(Api::new(settings, Arc::default())?), settings })
    }

    /// Makes a request that needs no token.
    pub async fn reach_api(&self) -> Result<(), Error> {
        self.read::<IgnoredAny>("reach the API", Call::anonymous(Method::GET, "/gateway".into()))
            .await
            .map(drop)
    }

    pub async fn application(&self) -> Result<Application, Error> {
        self.read("read the application", Call::as_bot(Method::GET, "/applications/@me".into())).await
    }

    pub async fn amend(&self, amendment: &Amendment) -> Result<(), Error> {
        let call = Call::as_bot(Method::PATCH, "/applications/@me".into()).json(&amendment.patch);
        self.api.try_once(&call).await.map(drop).map_err(Error::runtime)
    }

    /// Fails unless the bot could connect now. This starts no session, so it disturbs no running bot.
    pub async fn gateway(&self) -> Result<GatewayFacts, Error> {
        let BotGateway { url, shards, session_start_limit: limit, .. } =
            self.read("ask for the gateway", Call::as_bot(Method::GET, "/gateway/bot".into())).await?;
        let (shards, identifies_left) = (shards.max(1), limit.remaining);
        if identifies_left < IDENTIFY_RESERVE + u64::from(shards) {
            let wait = Duration::from_secs(limit.reset_after.div_ceil(1_000));
            let cause = format!(
                "Only {identifies_left} of today's identifies are left, so ngame will not connect for {:#}. Stop any \
                 program that keeps restarting with this token.",
                SignedDuration::try_from(wait).unwrap_or(SignedDuration::MAX)
            );
            return Err(Error::Passing(cause, wait));
        }
        // serenity tells nobody why it cannot connect, so the bot first tries by itself.
        let address = format!("{}/?v=10", url.trim_end_matches('/'));
        let cause = match timeout(CONNECT_WITHIN, tokio_tungstenite::connect_async(address)).await {
            Ok(Ok(_)) => return Ok(GatewayFacts { url, shards, identifies_left }),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "it did not answer in time".into(),
        };
        let cause =
            format!("the gateway at {url} cannot be reached ({cause}). It uses no proxy. {CONNECTION_CURE}");
        Err(Error::Passing(cause, Duration::ZERO))
    }

    async fn read<T: DeserializeOwned>(&self, action: &str, call: Call) -> Result<T, Error> {
        let body = self.api.try_once(&call).await.map_err(|error| explain(action, &error))?;
        let foreign =
            |_| Error::runtime("The answer is not Discord's. Check DISCORD_API_URL, and any proxy.");
        serde_json::from_slice(&body).map_err(foreign)
    }
}

/// Gives the cause and the cure of a failure that any request could meet.
pub fn explain(action: &str, error: &ApiError) -> Error {
    let cause = |cure| format!("could not {action}: {error}. {cure}");
    match *error {
        ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Token::rejected(),
        ApiError::Refused { .. } => Error::Runtime(cause("Check DISCORD_API_URL if it is set.")),
        ApiError::Limited(wait) | ApiError::LimitedEverywhere(wait) => {
            Error::Passing(cause("Wait that long, and stop any other program that uses this token."), wait)
        }
        ApiError::Blocked(_) => {
            Error::Passing(cause("Wait, or move ngame to a host with an address of its own."), Duration::ZERO)
        }
        _ => Error::Passing(cause(CONNECTION_CURE), Duration::ZERO),
    }
}

/// Logs an error, and waits until it is time to try again. Gives the error back if no wait would help.
pub async fn wait_out(error: Error, earlier_failures: u32) -> Result<(), Error> {
    let Error::Passing(cause, least) = error else { return Err(error) };
    let wait = BACK_OFF.wait(earlier_failures).max(least);
    tracing::warn!("{cause} ngame is trying again in {} s", wait.as_secs());
    sleep(wait).await;
    Ok(())
}

/// Keeps trying for as long as waiting could help.
pub async fn persist<T, F: Future<Output = Result<T, Error>>>(attempt: impl Fn() -> F) -> Result<T, Error> {
    let mut failures = 0;
    loop {
        match attempt().await {
            Ok(found) => return Ok(found),
            Err(error) => wait_out(error, failures).await?,
        }
        failures += 1;
    }
}
