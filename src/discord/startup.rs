//! What happens before the gateway opens: the bot learns who it is and where to connect, and registers its
//! commands.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serenity::all::BotGateway;
use tokio::time::sleep;

use super::app::App;
use super::application::Application;
use super::gateway::config::GatewayConfig;
use super::http::api::Api;
use super::http::retry::ApiError;
use super::network;
use super::registration::{RegisteredIds, Registration, explain_refusal, get};
use crate::back_off::BackOff;
use crate::background::Supervisor;
use crate::host::{Error, Settings};

const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(1), longest: Duration::from_mins(1) };

/// A registration that has failed with `error`, and is being tried again.
struct Unregistered {
    api: Api,
    registration: Registration,
    ids: RegisteredIds,
    error: ApiError,
}

pub async fn prepare(
    api: &Api,
    settings: &Settings,
    supervisor: &Supervisor,
    ids: &RegisteredIds,
) -> Result<(App, GatewayConfig), Error> {
    let application: Application = fetch(api, "/applications/@me").await?;
    application.check_usable(settings)?;
    drop(writeln!(io::stdout(), "{}", application.invitation(settings)));
    if settings.server.is_none() && !application.has_user_installs() {
        tracing::info!(
            "User Install is off in the Developer Portal, under Installation, so nobody can play in a group DM"
        );
    }
    register(api, settings, Registration::new(&application, settings), supervisor, ids).await?;

    let gateway: BotGateway = fetch(api, "/gateway/bot").await?;
    if let Some(warning) = network::proxy_warning(&gateway.url) {
        tracing::warn!("{warning}");
    }
    Ok((application.app(), GatewayConfig::new(settings, gateway)))
}

/// Registers the commands. If Discord is failing, that goes on in the background while the bot starts, because
/// buttons and the commands of an earlier start work without it.
async fn register(
    api: &Api,
    settings: &Settings,
    registration: Registration,
    supervisor: &Supervisor,
    ids: &RegisteredIds,
) -> Result<(), Error> {
    match registration.send(api, ids).await {
        Ok(()) => {}
        Err(refusal @ ApiError::Refused { .. }) => return Err(registration.explain(&refusal)),
        Err(error) => {
            // The worker outlives this borrow of `api`, so it gets a client of its own.
            let api = Api::new(settings, Arc::clone(&api.metrics))?;
            supervisor.spawn(
                "registration",
                &Arc::new(Unregistered { api, registration, ids: Arc::clone(ids), error }),
                keep_registering,
            );
        }
    }
    Ok(())
}

/// Retries until Discord accepts or refuses the commands.
async fn keep_registering(unregistered: Arc<Unregistered>) {
    let Unregistered { api, registration, ids, error } = &*unregistered;
    let mut error = error.clone();
    for earlier_failures in 0.. {
        let wait = wait_after(&error, earlier_failures);
        tracing::warn!("could not register the commands ({error}); trying again in {} s", wait.as_secs());
        sleep(wait).await;
        match registration.send(api, ids).await {
            Ok(()) => return tracing::info!("the commands are now registered"),
            Err(refusal @ ApiError::Refused { .. }) => {
                let explanation = registration.explain(&refusal);
                return tracing::error!(
                    "{explanation} Registration is not tried again until ngame restarts."
                );
            }
            Err(next) => error = next,
        }
    }
}

/// Keeps trying for as long as Discord cannot be reached.
async fn fetch<T: DeserializeOwned>(api: &Api, path: &str) -> Result<T, Error> {
    let mut failures = 0;
    let body = loop {
        match get(api, path.into()).await {
            Ok(body) => break body,
            Err(error @ ApiError::Refused { .. }) => {
                return Err(explain_refusal(&format!("read {path}"), &error));
            }
            Err(error) => {
                let wait = wait_after(&error, failures);
                failures += 1;
                tracing::warn!(
                    "Discord cannot be reached ({error}); trying again in {} s. {}",
                    wait.as_secs(),
                    network::api_cure(&error)
                );
                sleep(wait).await;
            }
        }
    };
    serde_json::from_slice(&body)
        .map_err(|_| Error::Runtime(format!("the answer to {path} is not Discord's. Check DISCORD_API_URL.")))
}

/// The usual back-off, or the wait that Discord asked for if that is longer.
fn wait_after(error: &ApiError, earlier_failures: u32) -> Duration {
    let usual = BACK_OFF.wait(earlier_failures);
    match error {
        ApiError::Limited(asked) | ApiError::LimitedEverywhere(asked) => usual.max(*asked),
        _ => usual,
    }
}
