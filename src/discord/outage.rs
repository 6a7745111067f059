//! Telling an outage of the API from one bad request, and holding the clocks for as long as it lasts.

use std::time::Duration;

use reqwest::Method;
use tokio::time::sleep;

use super::http::{Api, ApiError, Call};
use crate::registry::{Clocks, Outage};

const ASK_EVERY: Duration = Duration::from_secs(1);
/// Every refused request counts towards a block, so a blocked host asks less often.
const ASK_WHILE_BLOCKED_EVERY: Duration = Duration::from_secs(5);

/// Runs for as long as it is polled.
pub async fn watch(api: &Api, clocks: &Clocks) {
    tokio::join!(hold_clocks_while_down(api, clocks), vouch_for_deadlines(api, clocks));
}

/// An outage in which nothing was sent would go unnoticed, so the API is asked before a clock runs out.
async fn vouch_for_deadlines(api: &Api, clocks: &Clocks) {
    clocks.api_alive();
    loop {
        clocks.api_proof_wanted().await;
        if trouble(api).await.is_none() {
            clocks.api_alive();
        }
        sleep(ASK_EVERY / 2).await;
    }
}

/// A request that fails is followed by a second, and only two make an outage.
async fn hold_clocks_while_down(api: &Api, clocks: &Clocks) {
    let mut failures = api.failures();
    while failures.changed().await.is_ok() {
        let since = *failures.borrow_and_update();
        if let Some(first) = trouble(api).await {
            tracing::warn!("Discord's API is failing, so every clock is held until it answers: {first}");
            clocks.hold(Outage::Api, since.elapsed());
            while let Some(trouble) = trouble(api).await {
                sleep(if let ApiError::Blocked(_) = trouble { ASK_WHILE_BLOCKED_EVERY } else { ASK_EVERY })
                    .await;
            }
            tracing::info!("Discord's API answers again");
            clocks.release(Outage::Api);
            failures.mark_unchanged();
        }
        sleep(ASK_EVERY).await;
    }
}

/// Asks who the bot is. Discord caches the routes that need no token, so those can answer through an outage.
async fn trouble(api: &Api) -> Option<ApiError> {
    api.try_once(&Call::as_bot(Method::GET, "/users/@me".into()))
        .await
        .err()
        .filter(ApiError::suggests_outage)
}
