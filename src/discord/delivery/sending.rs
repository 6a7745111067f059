//! Telling the delivery machine how each request ended, even if the task that sent it panics.

use reqwest::StatusCode;

use crate::delivery::{Attempt, Notice, Report, Verdict};
use crate::discord::http::ApiError;
use crate::flow::Obstacle;
use crate::service::Service;

pub struct Sending<'a> {
    service: &'a Service,
    attempt: Option<Attempt>,
}

impl<'a> Sending<'a> {
    pub const fn new(service: &'a Service, attempt: Attempt) -> Self {
        Self { service, attempt: Some(attempt) }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.attempt.as_ref()?.notice()
    }

    pub async fn finish(mut self, report: Report) {
        if let Some(attempt) = self.attempt.take() {
            self.service.sent(attempt, report).await;
        }
    }
}

impl Drop for Sending<'_> {
    fn drop(&mut self) {
        if let Some(attempt) = self.attempt.take() {
            self.service.with_outbox(|machine, now| machine.lost(attempt, now));
        }
    }
}

impl From<&ApiError> for Verdict {
    fn from(error: &ApiError) -> Self {
        match *error {
            _ if error.message_is_gone() => Self::Gone,
            _ if error.thread_is_archived() => Self::Archived,
            ApiError::Refused { status: StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE, .. } => {
                Self::Dropped
            }
            ApiError::Refused { .. } => Self::Forbidden(error.obstacle().unwrap_or(Obstacle::Other)),
            ApiError::Limited(wait) => Self::Limited(wait),
            ApiError::LimitedEverywhere(wait) => Self::LimitedEverywhere(wait),
            ApiError::Blocked(_) | ApiError::Transient(_) | ApiError::ResponseLost(_) | ApiError::Late => {
                Self::Failed
            }
        }
    }
}
