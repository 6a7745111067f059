//! The one path by which anything is sent to Discord's HTTP API: why a request fails, and when it is tried again.

use std::env;
use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, ClientBuilder, Method, RequestBuilder, Response, StatusCode};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep, timeout_at};

use crate::background::BackOff;
use crate::delivery::RateLimit;
use crate::game::Obstacle;
use crate::host::monitor::{Metrics, Sent};
use crate::host::{Error, Settings};

/// Each is a socket, and 1,024 open files is a common limit.
const CONNECTIONS: usize = 512;
/// Room in bytes for a board, so that its buffer need not grow.
const USUAL_BODY: usize = 1_000;
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// DNS, TCP and TLS share this time, and a small machine on a slow line needs several seconds for them.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(7);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// Discord asks for the address of the bot's library, and ngame has none of its own.
const USER_AGENT: &str =
    concat!("DiscordBot (https://github.com/serenity-rs/serenity, 0.12.5) ngame/", env!("CARGO_PKG_VERSION"));
const RIVAL: &str = "something else answered an interaction first (code 40060). Another program is running with this \
                     DISCORD_TOKEN: stop it, or players will see two different games";

pub struct Api {
    pub(super) client: Client,
    root: String,
    authorization: HeaderValue,
    connections: Semaphore,
    /// When the latest request that got no proper answer was sent.
    failed: watch::Sender<Instant>,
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
        let mut json = Vec::with_capacity(USUAL_BODY);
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
            metrics,
        })
    }

    /// Sends `call`, trying again while that could help and could start before `deadline`.
    ///
    /// No lock is held between the tries, so no other request is delayed.
    pub async fn send(&self, call: &Call, deadline: Instant) -> Exchange {
        let mut failures = 0;
        loop {
            let exchange = self.attempt(call, deadline).await;
            let Err(error) = &exchange.result else { return exchange };
            if error.was_already_answered() && failures == 0 {
                tracing::warn!("{RIVAL}");
            }
            let may_show_twice = call.at_most_once && matches!(error, ApiError::ResponseLost(_));
            match error.retry_after(failures) {
                Some(wait) if !may_show_twice && Instant::now() + wait < deadline => sleep(wait).await,
                _ => return exchange,
            }
            failures += 1;
        }
    }

    /// Sends `call` once, for a caller that must not be kept waiting by a 429.
    pub async fn try_once(&self, call: &Call) -> Result<Bytes, ApiError> {
        self.attempt(call, Instant::now() + REQUEST_TIMEOUT).await.result
    }

    pub(super) fn failures(&self) -> watch::Receiver<Instant> {
        self.failed.subscribe()
    }

    /// One try, for a caller that decides by itself whether and when to try again.
    pub async fn attempt(&self, call: &Call, deadline: Instant) -> Exchange {
        let Ok(_connection) = timeout_at(deadline, self.connections.acquire()).await else {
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
        if result.as_ref().is_err_and(ApiError::suggests_outage) {
            self.failed.send_replace(sent);
        }
        Exchange { result, allowance }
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
    let header = |name| response.headers().get(name)?.to_str().ok();
    let remaining = header("x-ratelimit-remaining")?.parse().ok()?;
    Some(RateLimit { remaining, resets_in: wait(header("x-ratelimit-reset-after")?.parse().ok()?) })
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
    #[error(
        "Discord has blocked this host's address ({0}), usually because of another program that shares it"
    )]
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
    /// How long to wait before another try, if that could be of use.
    fn retry_after(&self, earlier_failures: u32) -> Option<Duration> {
        match *self {
            _ if earlier_failures + 1 >= MOST_ATTEMPTS => None,
            Self::Limited(wait) | Self::LimitedEverywhere(wait) => Some(wait),
            Self::Transient(_) | Self::ResponseLost(_) => Some(BACK_OFF.wait(earlier_failures)),
            Self::Refused { .. } | Self::Blocked(_) | Self::Late => None,
        }
    }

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

    #[test]
    fn only_what_could_succeed_is_tried_again() {
        let waits = |error: ApiError| -> Vec<_> {
            (0..).map_while(|failures| error.retry_after(failures)).map(|wait| wait.as_millis()).collect()
        };
        assert_eq!(waits(ApiError::Transient("502".into())), [100, 200, 400, 800]);
        assert_eq!(waits(ApiError::Limited(Duration::from_millis(1_200))), [1_200; 4]);
        assert_eq!(waits(ApiError::Blocked(StatusCode::FORBIDDEN)), [0; 0]);
    }
}
