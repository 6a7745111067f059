//! The one path by which anything is sent to Discord's HTTP API: why a request fails, and when it is tried again.

use std::env;
use std::fs::File;
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, ClientBuilder, Method, RequestBuilder, Response, StatusCode};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep, timeout_at};

use crate::back_off::BackOff;
use crate::delivery::RateLimit;
use crate::game::Obstacle;
use crate::host::monitor::{Metrics, Sent};
use crate::host::{Error, Settings};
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
    pub(super) client: Client,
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
    pub allowance: Option<RateLimit>,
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
        let is_secure = settings.api_origin.starts_with("https:");
        // The HTTP client would ignore a file that it cannot read, and the gateway would never connect.
        if is_secure && let Some(Err(error)) = env::var_os("SSL_CERT_FILE").map(File::open) {
            return Err(Error::Usage(format!(
                "The file that SSL_CERT_FILE names cannot be read: {error}. Correct that variable, or unset it."
            )));
        }
        // A plain origin is a local proxy or a test server, which the system's proxy must not take over.
        let client = if is_secure { builder() } else { builder().no_proxy() };
        let mut authorization =
            HeaderValue::try_from(format!("Bot {}", settings.token.expose())).map_err(Error::runtime)?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: client.build().map_err(Error::runtime)?,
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
            Err(error) if error.suggests_outage() => _ = self.failed.send_replace(sent),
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

const LONGEST_DETAIL: usize = 1_000;
const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// The body of every error that Discord's API gives.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    global: bool,
}

async fn read(response: Response) -> Result<Bytes, ApiError> {
    let status = response.status();
    // A success stands even if its body was cut off, so it must not be sent again.
    let body = response.bytes().await.unwrap_or_default();
    if status.is_success() {
        return Ok(body);
    }
    Err(match (status, serde_json::from_slice(&body).ok()) {
        (StatusCode::TOO_MANY_REQUESTS, Some(Complaint { retry_after: Some(seconds), global, .. })) => {
            if global {
                ApiError::LimitedEverywhere(wait(seconds))
            } else {
                ApiError::Limited(wait(seconds))
            }
        }
        (StatusCode::TOO_MANY_REQUESTS, _) | (StatusCode::FORBIDDEN, None) => ApiError::Blocked(status),
        _ if status.is_server_error() => ApiError::Transient(status.to_string()),
        (_, complaint) => {
            let Complaint { code, message, errors, .. } = complaint.unwrap_or_default();
            let errors = errors.map(|errors| format!(" {errors}")).unwrap_or_default();
            let detail = message.chars().chain(errors.chars()).filter(|c| !c.is_control());
            ApiError::Refused { status, code, detail: detail.take(LONGEST_DETAIL).collect() }
        }
    })
}

fn allowance(response: &Response) -> Option<RateLimit> {
    let remaining = header(response, "x-ratelimit-remaining")?;
    Some(RateLimit { remaining, resets_in: wait(header(response, "x-ratelimit-reset-after")?) })
}

fn header<T: FromStr>(response: &Response, name: &str) -> Option<T> {
    response.headers().get(name)?.to_str().ok()?.parse().ok()
}

/// The machine counts whole milliseconds, so the wait is rounded up to be sure that it is over.
fn wait(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(LONGEST_WAIT) + Duration::from_millis(2)
}

const MOST_ATTEMPTS: u32 = 5;
const BACK_OFF: BackOff = BackOff { first: Duration::from_millis(100), longest: Duration::from_millis(800) };

const UNKNOWN_CHANNEL: u32 = 10_003;
const UNKNOWN_MESSAGE: u32 = 10_008;
const MISSING_ACCESS: u32 = 50_001;
const MISSING_PERMISSIONS: u32 = 50_013;
const CLOSED_THREAD: [u32; 2] = [50_083, 160_005];
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 200_001];
const ALREADY_ACKNOWLEDGED: u32 = 40_060;

/// Never holds a URL, which could hold a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    /// `detail` is Discord's own `message` and `errors`.
    #[error("Discord refused it ({status}, code {code}): {detail}")]
    Refused { status: StatusCode, code: u32, detail: String },
    #[error("Discord asked for a wait of {0:?}")]
    Limited(Duration),
    #[error("Discord asked for a wait of {0:?} on every route")]
    LimitedEverywhere(Duration),
    /// A 429 or a 403 that came from the network in front of Discord, and not from its API.
    #[error("Discord has blocked this host's address ({0})")]
    Blocked(StatusCode),
    /// Discord could not be reached, or answered that it had failed.
    #[error("{0}")]
    Transient(String),
    /// It was sent and no response came, so it may have taken effect.
    #[error("{0}")]
    ResponseLost(String),
    #[error("it could not be sent in time")]
    Late,
}

impl ApiError {
    /// A refusal, or a 429 that says how long to wait, comes from the API itself, which is therefore up.
    pub const fn suggests_outage(&self) -> bool {
        !matches!(self, Self::Refused { .. } | Self::Limited(_) | Self::LimitedEverywhere(_))
    }

    pub const fn message_is_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE | UNKNOWN_CHANNEL, .. })
    }

    /// An earlier try got through, though its response was lost.
    pub const fn was_already_answered(&self) -> bool {
        matches!(self, Self::Refused { code: ALREADY_ACKNOWLEDGED, .. })
    }

    /// Why Discord would not show this message, though it may show another.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let statuses = [StatusCode::BAD_REQUEST, StatusCode::FORBIDDEN, StatusCode::PAYLOAD_TOO_LARGE];
        match self {
            Self::Refused { code, .. } if BLOCKED_BY_AUTOMOD.contains(code) => Some(Obstacle::AutoMod),
            Self::Refused { code, .. } if CLOSED_THREAD.contains(code) => Some(Obstacle::ClosedThread),
            Self::Refused { code: MISSING_ACCESS, .. } => Some(Obstacle::NoAccess),
            Self::Refused { code: MISSING_PERMISSIONS, .. } => Some(Obstacle::NoPermission),
            Self::Refused { status, .. } if statuses.contains(status) => Some(Obstacle::Other),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let root =
            std::iter::successors(Some(&error as &dyn std::error::Error), |&error| error.source()).last();
        let cause = root.map(ToString::to_string).unwrap_or_default();
        if error.is_connect() { Self::Transient(cause) } else { Self::ResponseLost(cause) }
    }
}

/// The tries of one request whose caller waits for it. No lock is held meanwhile, so no other request is delayed.
pub struct Attempts {
    made: u32,
    deadline: Instant,
}

impl Attempts {
    pub const fn until(deadline: Instant) -> Self {
        Self { made: 0, deadline }
    }

    pub const fn deadline(&self) -> Instant {
        self.deadline
    }

    pub const fn is_first(&self) -> bool {
        self.made == 0
    }

    /// Waits until it is time to try again, or gives `error` back if that would be of no use.
    pub async fn back_off(&mut self, error: ApiError) -> Result<(), ApiError> {
        let wait = match error {
            ApiError::Limited(wait) | ApiError::LimitedEverywhere(wait) => wait,
            ApiError::Transient(_) | ApiError::ResponseLost(_) => BACK_OFF.wait(self.made),
            ApiError::Refused { .. } | ApiError::Blocked(_) | ApiError::Late => return Err(error),
        };
        self.made += 1;
        if self.made >= MOST_ATTEMPTS || Instant::now() + wait >= self.deadline {
            return Err(error);
        }
        tracing::debug!("trying again in {wait:?}: {error}");
        sleep(wait).await;
        Ok(())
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

    /// The simulated moment of each retry, in milliseconds.
    async fn retries(error: ApiError, patience: u64) -> Vec<u128> {
        let start = Instant::now();
        let (mut attempts, mut moments) =
            (Attempts::until(start + Duration::from_secs(patience)), Vec::new());
        while attempts.back_off(error.clone()).await.is_ok() {
            moments.push(start.elapsed().as_millis());
        }
        moments
    }

    #[tokio::test(start_paused = true)]
    async fn only_what_could_succeed_in_time_is_tried_again() {
        assert_eq!(retries(ApiError::Transient("502".into()), 60).await, [100, 300, 700, 1_500]);
        assert_eq!(retries(ApiError::Limited(Duration::from_millis(1_200)), 3).await, [1_200, 2_400]);
        assert_eq!(
            retries(
                ApiError::Refused {
                    status: StatusCode::NOT_FOUND,
                    code: UNKNOWN_MESSAGE,
                    detail: String::new()
                },
                60
            )
            .await,
            [0; 0]
        );
    }
}
