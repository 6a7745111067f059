//! The one path by which anything is sent to Discord.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, timeout_at};

use super::retry::{ApiError, Attempts, Pacer};
use crate::config::Settings;
use crate::error::Error;
use crate::flow::{BoardAddress, ChannelId};
use crate::monitor::{Metrics, Sent};
use crate::sync::locked;

/// Each is a socket, and 1,024 open files is a common limit.
const CONNECTIONS: usize = 512;
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// Discord asks for the address of the bot's library, and ngame has none of its own.
const USER_AGENT: &str =
    concat!("DiscordBot (https://github.com/serenity-rs/serenity, 0.12.5) ngame/", env!("CARGO_PKG_VERSION"));
const LONGEST_DETAIL: usize = 1_000;
const WARN_EVERY: Duration = Duration::from_mins(1);

pub struct Api {
    client: Client,
    root: String,
    authorization: HeaderValue,
    connections: Semaphore,
    pacer: Pacer,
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

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: &'static str,
    pub bytes: Bytes,
}

impl Call {
    pub const fn by_token(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None, as_bot: false, at_most_once: false }
    }

    pub const fn as_bot(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None, as_bot: true, at_most_once: false }
    }

    pub fn edit_in_channel(channel: ChannelId, message: BoardAddress) -> Self {
        Self::as_bot(Method::PATCH, format!("/channels/{channel}/messages/{message}"))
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
    let builder = Client::builder()
        .user_agent(USER_AGENT)
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(REQUEST_TIMEOUT)
        .pool_max_idle_per_host(CONNECTIONS)
        .pool_idle_timeout(IDLE_TIMEOUT)
        .redirect(reqwest::redirect::Policy::none());
    // A plain origin is a local proxy or a test server, which the system's proxy must not take over.
    if origin.starts_with("http:") { builder.no_proxy() } else { builder }.build()
}

impl Api {
    pub fn new(settings: &Settings, metrics: Arc<Metrics>) -> Result<Self, Error> {
        let mut authorization =
            HeaderValue::try_from(format!("Bot {}", settings.token.expose())).map_err(Error::runtime)?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: client(&settings.api_origin).map_err(Error::runtime)?,
            root: format!("{}/api/v10", settings.api_origin),
            authorization,
            connections: Semaphore::new(CONNECTIONS),
            pacer: Pacer::default(),
            failed: watch::Sender::new(Instant::now()),
            warned_of_rival: Mutex::default(),
            metrics,
        })
    }

    /// Sends `call`, trying again while that could help and could start before `deadline`.
    pub async fn send(&self, call: &Call, deadline: Instant) -> Result<Bytes, ApiError> {
        let mut attempts = Attempts::until(deadline);
        loop {
            if call.as_bot {
                self.wait_for_turn(deadline).await?;
            }
            match self.attempt(call, &attempts).await {
                Ok(body) => return Ok(body),
                Err(lost @ ApiError::ResponseLost(_)) if call.at_most_once => return Err(lost),
                Err(error) => attempts.back_off(error).await?,
            }
        }
    }

    /// Waits until the bot may make one request with its own token.
    pub async fn wait_for_turn(&self, deadline: Instant) -> Result<(), ApiError> {
        self.pacer.wait(deadline).await
    }

    pub(super) fn failures(&self) -> watch::Receiver<Instant> {
        self.failed.subscribe()
    }

    /// One try, for a caller that must check between tries that the call is still wanted.
    pub async fn attempt(&self, call: &Call, attempts: &Attempts) -> Result<Bytes, ApiError> {
        let _connection =
            timeout_at(attempts.deadline(), self.connections.acquire()).await.map_err(|_| ApiError::Late)?;
        let sent = Instant::now();
        let result = match self.request(call).send().await {
            Ok(response) => self.read(response).await,
            Err(error) => Err(error.into()),
        };
        self.metrics.sent(match &result {
            Ok(_) => Sent::Accepted,
            Err(ApiError::Limited(_)) => Sent::Limited,
            Err(ApiError::Refused { .. }) => Sent::Refused,
            Err(_) => Sent::Failed,
        });
        match &result {
            Err(ApiError::Transient(_) | ApiError::ResponseLost(_)) => drop(self.failed.send_replace(sent)),
            Err(error) if error.was_already_answered() && attempts.is_first() => self.warn_of_rival(),
            _ => {}
        }
        result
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
            (None, _) => request,
        }
    }

    async fn read(&self, response: Response) -> Result<Bytes, ApiError> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Complaint {
            code: u32,
            message: String,
            errors: Option<serde_json::Value>,
            retry_after: Option<f64>,
            global: bool,
        }

        let status = response.status();
        let header =
            response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let body = response.bytes().await;
        if status.is_success() {
            // It was accepted even if the body was then cut off, so it must not be sent again.
            return Ok(body.unwrap_or_default());
        }
        let complaint: Complaint = serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
        Err(if status == StatusCode::TOO_MANY_REQUESTS {
            let seconds = complaint.retry_after.or(header).unwrap_or(1.0).clamp(0.0, 86_400.0);
            let wait = Duration::try_from_secs_f64(seconds).unwrap_or_default();
            if complaint.global {
                self.pacer.hold(wait);
            }
            ApiError::Limited(wait)
        } else if status.is_server_error() {
            ApiError::Transient(status.to_string())
        } else {
            let errors = complaint.errors.map(|errors| format!(" {errors}")).unwrap_or_default();
            let detail = complaint.message.chars().chain(errors.chars()).filter(|c| !c.is_control());
            ApiError::Refused { status, code: complaint.code, detail: detail.take(LONGEST_DETAIL).collect() }
        })
    }
}
