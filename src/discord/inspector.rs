//! The requests of `ngame setup` and `ngame doctor`. A person is waiting, so a failure is explained at once.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::BotGateway;
use tokio::time::{Instant, timeout};

use super::application::{Amendment, Application};
use super::gateway::identifies;
use super::http::api::{Api, Call};
use super::http::retry::ApiError;
use super::registration::{Registration, explain_refusal};
use super::{commands, network};
use crate::host::{Error, Settings};

const RETRY_FOR: Duration = Duration::from_secs(2);
const HELLO_WITHIN: Duration = Duration::from_secs(10);
const HELLO_OPCODE: u8 = 10;

pub struct Inspector<'a> {
    api: Api,
    settings: &'a Settings,
}

/// The gateway, as far as it can be seen without identifying.
pub struct GatewayFacts {
    pub url: String,
    pub identifies_left: u64,
    pub proxy_warning: Option<String>,
}

#[derive(Deserialize)]
struct Address {
    #[serde(rename = "url")]
    _url: String,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl<'a> Inspector<'a> {
    pub fn new(settings: &'a Settings) -> Result<Self, Error> {
        Ok(Self { api: Api::new(settings, Arc::default())?, settings })
    }

    /// Makes a request that needs no token.
    pub async fn reach_api(&self) -> Result<(), Error> {
        let answer = self.send::<Address>(Call::anonymous(Method::GET, "/gateway".into())).await;
        answer.map_err(|error| explain("reach the API", &error))?.map(drop)
    }

    pub async fn application(&self) -> Result<Application, Error> {
        self.get("/applications/@me").await
    }

    pub async fn amend(&self, amendment: &Amendment) -> Result<(), Error> {
        let call = Call::as_bot(Method::PATCH, "/applications/@me".into()).json(&amendment.patch);
        self.api.send(&call, Instant::now() + RETRY_FOR).await.map(drop).map_err(Error::runtime)
    }

    /// The names of ngame's commands that Discord does not have.
    pub async fn missing_commands(&self, application: &Application) -> Result<Vec<&'static str>, Error> {
        let registration = Registration::new(application, self.settings);
        let registered: Vec<Named> = match self.send(Call::as_bot(Method::GET, registration.path())).await {
            Err(refusal @ ApiError::Refused { .. }) => return Err(registration.explain(&refusal)),
            answer => answer.map_err(|error| explain("read the commands", &error))??,
        };
        Ok(commands::names().filter(|&name| registered.iter().all(|command| command.name != name)).collect())
    }

    /// Connects, waits for the gateway's greeting, and leaves. That starts no session, so it disturbs no bot.
    pub async fn gateway(&self) -> Result<GatewayFacts, Error> {
        let BotGateway { url, session_start_limit, .. } = self.get("/gateway/bot").await?;
        let proxy_warning = network::proxy_warning(&url);
        let greeted = timeout(HELLO_WITHIN, await_hello(&url)).await;
        if let Err(cause) = greeted.unwrap_or_else(|_| Err("it did not answer in time".into())) {
            let (cure, proxy) = (network::cure(&cause), proxy_warning.unwrap_or_default());
            return Err(Error::runtime(
                format!("{url} cannot be reached ({cause}). {cure} {proxy}").trim_end(),
            ));
        }
        let identifies_left = session_start_limit.remaining;
        if identifies_left <= identifies::RESERVE {
            let wait =
                humantime::format_duration(Duration::from_secs(session_start_limit.reset_after / 1_000));
            return Err(Error::Runtime(format!(
                "Only {identifies_left} of today's identifies are left, so ngame will not connect for {wait}. Stop any \
                 program that keeps restarting with this token."
            )));
        }
        Ok(GatewayFacts { url, identifies_left, proxy_warning })
    }

    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let answer = self.send(Call::as_bot(Method::GET, path.into())).await;
        answer.map_err(|error| explain(&format!("read {path}"), &error))?
    }

    /// The inner error is for an answer that is not Discord's.
    async fn send<T: DeserializeOwned>(&self, call: Call) -> Result<Result<T, Error>, ApiError> {
        let body = self.api.send(&call, Instant::now() + RETRY_FOR).await?;
        Ok(serde_json::from_slice(&body).map_err(|_| {
            Error::runtime("The answer is not Discord's. Check DISCORD_API_URL, and any proxy.")
        }))
    }
}

async fn await_hello(url: &str) -> Result<(), String> {
    let address = format!("{}/?v=10", url.trim_end_matches('/'));
    let (mut socket, _) =
        tokio_tungstenite::connect_async(address).await.map_err(|error| error.to_string())?;
    let first = socket.next().await.ok_or("it closed the connection")?.map_err(|error| error.to_string())?;
    drop(socket.close(None).await);
    let packet: Value = serde_json::from_slice(&first.into_data()).unwrap_or_default();
    if packet["op"] == HELLO_OPCODE { Ok(()) } else { Err("its greeting is not Discord's".into()) }
}

fn explain(action: &str, error: &ApiError) -> Error {
    match error {
        ApiError::Refused { .. } => explain_refusal(action, error),
        _ => Error::Runtime(format!("could not {action}: {error}. {}", network::api_cure(error))),
    }
}
