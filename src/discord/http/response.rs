//! Reading Discord's response: its body or its complaint, and what is left of the rate limit.

use std::str::FromStr;
use std::time::Duration;

use bytes::Bytes;
use reqwest::{Response, StatusCode};
use serde::Deserialize;

use super::retry::ApiError;
use crate::delivery::Allowance;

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

pub async fn read(response: Response) -> Result<Bytes, ApiError> {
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

pub fn allowance(response: &Response) -> Option<Allowance> {
    let remaining = header(response, "x-ratelimit-remaining")?;
    Some(Allowance { remaining, resets_in: wait(header(response, "x-ratelimit-reset-after")?) })
}

fn header<T: FromStr>(response: &Response, name: &str) -> Option<T> {
    response.headers().get(name)?.to_str().ok()?.parse().ok()
}

/// The machine counts whole milliseconds, so the wait is rounded up to be sure that it is over.
fn wait(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(LONGEST_WAIT) + Duration::from_millis(2)
}
