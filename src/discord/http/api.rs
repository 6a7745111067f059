//! The one path by which anything is sent to Discord.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::retry::{ApiError, Attempts, Pacer};
use crate::config::Settings;
use crate::error::Error;
use crate::monitor::{Metrics, Sent};

/// Each is a socket, and 1,024 open files is a common limit.
const CONNECTIONS: usize = 512;
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
const USER_AGENT: &str = concat!("DiscordBot (ngame, ", env!("CARGO_PKG_VERSION"), ")");

pub struct Api {
    client: Client,
    root: String,
    authorization: HeaderValue,
    connections: Semaphore,
    pacer: Pacer,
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
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: &'static str,
    pub bytes: Bytes,
}

impl Call {
    pub const fn by_token(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None, as_bot: false }
    }

    pub const fn as_bot(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None, as_bot: true }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(1_024);
        // Only a map whose keys are not strings fails to serialize, and no body has one.
        Self { json: serde_json::to_writer(&mut json, body).ok().map(|()| json.into()), ..self }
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
            metrics,
        })
    }

    /// Sends `call`, trying again while that could help and could start before `deadline`.
    pub async fn send(&self, call: &Call, deadline: Instant) -> Result<Bytes, ApiError> {
        let mut attempts = Attempts::until(deadline);
        loop {
            self.wait_for_turn(call, deadline).await?;
            match self.attempt(call, deadline).await {
                Ok(body) => return Ok(body),
                Err(error) => attempts.back_off(error).await?,
            }
        }
    }

    pub async fn wait_for_turn(&self, call: &Call, deadline: Instant) -> Result<(), ApiError> {
        if call.as_bot { self.pacer.wait(deadline).await } else { Ok(()) }
    }

    /// One try, for a caller that must check between tries that the call is still wanted.
    pub async fn attempt(&self, call: &Call, deadline: Instant) -> Result<Bytes, ApiError> {
        let _connection =
            timeout_at(deadline, self.connections.acquire()).await.map_err(|_| ApiError::Late)?;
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
        result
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
            ApiError::Refused { status, code: complaint.code }
        })
    }
}
