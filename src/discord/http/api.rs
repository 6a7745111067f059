//! The one path by which anything is sent to Discord.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, ClientBuilder, Method, RequestBuilder};
use serde::Serialize;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, timeout_at};

use super::response::{allowance, read};
use super::retry::{ApiError, Attempts};
use crate::delivery::Allowance;
use crate::discord::network;
use crate::host::{Error, Settings};
use crate::monitor::{Metrics, Sent};
use crate::sync::locked;

/// Each is a socket, and 1,024 open files is a common limit.
const CONNECTIONS: usize = 512;
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// DNS, TCP and TLS share this time, and a small machine on a slow line needs several seconds for them.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(7);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// Discord asks for the address of the bot's library, and ngame has none of its own.
const USER_AGENT: &str =
    concat!("DiscordBot (https://github.com/serenity-rs/serenity, 0.12.5) ngame/", env!("CARGO_PKG_VERSION"));
const WARN_EVERY: Duration = Duration::from_mins(1);

pub struct Api {
    client: Client,
    root: String,
    authorization: HeaderValue,
    connections: Semaphore,
    /// When the latest request that got no proper answer was sent.
    failed: watch::Sender<Instant>,
    warned_of_rival: Mutex<Option<Instant>>,
    pub metrics: Arc<Metrics>,
}

/// One request. Its path may hold a token, so it has no `Debug`.
pub struct Call {
    method: Method,
    path: String,
    json: Option<Bytes>,
    file: Option<Upload>,
    /// Whether it uses the bot's token, and so its global allowance, rather than an interaction's.
    as_bot: bool,
    /// Whether a second copy would show, so that it is not sent again after a lost response.
    at_most_once: bool,
}

/// What came of one try.
pub struct Exchange {
    pub result: Result<Bytes, ApiError>,
    pub allowance: Option<Allowance>,
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: &'static str,
    pub bytes: Bytes,
}

impl Call {
    /// A call that does not carry the bot's token. An interaction's token, if there is one, is in the path.
    pub const fn anonymous(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None, as_bot: false, at_most_once: false }
    }

    pub const fn as_bot(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None, as_bot: true, at_most_once: false }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(1_024);
        // Only a map whose keys are not strings fails to serialize, and no body has one.
        Self { json: serde_json::to_writer(&mut json, body).ok().map(|()| json.into()), ..self }
    }

    pub fn at_most_once(self) -> Self {
        Self { at_most_once: true, ..self }
    }

    pub fn file(self, file: Option<Upload>) -> Self {
        Self { file, ..self }
    }
}

/// The HTTP client, with the timeouts that serenity's own lacks.
pub fn client(origin: &str) -> reqwest::Result<Client> {
    // A plain origin is a local proxy or a test server, which the system's proxy must not take over.
    if origin.starts_with("http:") { builder().no_proxy() } else { builder() }.build()
}

fn builder() -> ClientBuilder {
    Client::builder()
        .user_agent(USER_AGENT)
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(REQUEST_TIMEOUT)
        .pool_max_idle_per_host(CONNECTIONS)
        .pool_idle_timeout(IDLE_TIMEOUT)
        .redirect(reqwest::redirect::Policy::none())
}

impl Api {
    pub fn new(settings: &Settings, metrics: Arc<Metrics>) -> Result<Self, Error> {
        if settings.api_origin.starts_with("https:") {
            network::check_certificate_file()?;
        }
        let mut authorization =
            HeaderValue::try_from(format!("Bot {}", settings.token.expose())).map_err(Error::runtime)?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: client(&settings.api_origin).map_err(Error::runtime)?,
            root: format!("{}/api/v10", settings.api_origin),
            authorization,
            connections: Semaphore::new(CONNECTIONS),
            failed: watch::Sender::new(Instant::now()),
            warned_of_rival: Mutex::default(),
            metrics,
        })
    }

    /// Sends `call`, trying again while that could help and could start before `deadline`.
    pub async fn send(&self, call: &Call, deadline: Instant) -> Result<Bytes, ApiError> {
        let mut attempts = Attempts::until(deadline);
        loop {
            match self.attempt(call, &attempts).await.result {
                Ok(body) => return Ok(body),
                Err(lost @ ApiError::ResponseLost(_)) if call.at_most_once => return Err(lost),
                Err(error) => attempts.back_off(error).await?,
            }
        }
    }

    /// Sends `call` once, for a caller that must not be kept waiting by a 429.
    pub async fn try_once(&self, call: &Call) -> Result<Bytes, ApiError> {
        self.attempt(call, &Attempts::until(Instant::now() + REQUEST_TIMEOUT)).await.result
    }

    pub(super) fn failures(&self) -> watch::Receiver<Instant> {
        self.failed.subscribe()
    }

    /// One try, for a caller that decides by itself whether and when to try again.
    pub async fn attempt(&self, call: &Call, attempts: &Attempts) -> Exchange {
        let Ok(_connection) = timeout_at(attempts.deadline(), self.connections.acquire()).await else {
            return Exchange { result: Err(ApiError::Late), allowance: None };
        };
        let sent = Instant::now();
        let (allowance, result) = match self.request(call).send().await {
            Ok(response) => (allowance(&response), read(response).await),
            Err(error) => (None, Err(error.into())),
        };
        self.metrics.sent(match &result {
            Ok(_) => Sent::Accepted,
            Err(ApiError::Limited(_) | ApiError::LimitedEverywhere(_)) => Sent::Limited,
            Err(ApiError::Refused { .. }) => Sent::Refused,
            Err(_) => Sent::Failed,
        });
        match &result {
            Err(ApiError::Transient(_) | ApiError::ResponseLost(_) | ApiError::Blocked(_)) => {
                self.failed.send_replace(sent);
            }
            Err(error) if error.was_already_answered() && attempts.is_first() => self.warn_of_rival(),
            _ => {}
        }
        Exchange { result, allowance }
    }

    fn warn_of_rival(&self) {
        let mut warned = locked(&self.warned_of_rival);
        if warned.is_none_or(|at| at.elapsed() >= WARN_EVERY) {
            *warned = Some(Instant::now());
            tracing::warn!(
                "something else answered an interaction first (code 40060). Another program is running with this \
                 DISCORD_TOKEN: stop it, or players will see two different games"
            );
        }
    }

    fn request(&self, call: &Call) -> RequestBuilder {
        let mut request = self.client.request(call.method.clone(), [self.root.as_str(), &call.path].concat());
        if call.as_bot {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        match (call.json.clone(), call.file.clone()) {
            (Some(json), Some(Upload { name, bytes })) => {
                let payload = Part::text(String::from_utf8_lossy(&json).into_owned());
                let file = Part::bytes(Vec::from(bytes)).file_name(name);
                request.multipart(Form::new().part("payload_json", payload).part("files[0]", file))
            }
            (Some(json), None) => {
                request.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).body(json)
            }
            // Discord's front end refuses a PUT that does not state its length.
            (None, _) if call.method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            (None, _) => request,
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_slow_tls_handshake_is_given_more_than_five_seconds() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("https://{}", silent.local_addr().unwrap());
        let request = builder().no_proxy().build().unwrap().get(url).send();
        assert!(tokio::time::timeout(Duration::from_secs(5), request).await.is_err());
    }
}
