//! Telling an outage of the API from one bad request, and holding the clocks for as long as it lasts.

use std::time::Duration;

use reqwest::Method;
use tokio::time::{Instant, sleep};

use super::api::{Api, Call};
use super::retry::{ApiError, Attempts};
use crate::service::{Clocks, Outage};

const ASK_EVERY: Duration = Duration::from_secs(1);

/// Runs for as long as it is polled.
pub async fn watch(api: &Api, clocks: &Clocks) {
    tokio::join!(hold_clocks_while_down(api, clocks), vouch_for_deadlines(api, clocks));
}

/// An outage in which nothing was sent would go unnoticed, so the API is asked before a clock runs out.
async fn vouch_for_deadlines(api: &Api, clocks: &Clocks) {
    clocks.api_alive();
    loop {
        clocks.api_proof_wanted().await;
        if !is_down(api).await {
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
        if is_down(api).await {
            tracing::warn!("Discord's API is failing; every clock is held until it answers");
            clocks.hold(Outage::Api, since.elapsed());
            while is_down(api).await {
                sleep(ASK_EVERY).await;
            }
            tracing::info!("Discord's API answers again");
            clocks.release(Outage::Api);
            failures.mark_unchanged();
        }
        sleep(ASK_EVERY).await;
    }
}

/// Asks the simplest thing, which needs no token.
async fn is_down(api: &Api) -> bool {
    let (call, once) =
        (Call::by_token(Method::GET, "/gateway".into()), Attempts::until(Instant::now() + ASK_EVERY));
    matches!(
        api.attempt(&call, &once).await,
        Err(ApiError::Transient(_) | ApiError::ResponseLost(_) | ApiError::Late)
    )
}
