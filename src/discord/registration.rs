//! Telling Discord the commands, in one server or everywhere.

use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationId, CreateCommand};
use tokio::time::Instant;

use super::commands::{self, Reach};
use super::http::api::{Api, Call};
use super::http::retry::ApiError;
use crate::config::Token;
use crate::error::Error;
use crate::flow::ServerId;

const RETRY_STARTUP_FOR: Duration = Duration::from_mins(1);

/// Removes the copies of the commands that an earlier `DISCORD_GUILD_ID` left in a server.
pub async fn clear_server(api: &Api, app: ApplicationId, server: ServerId) {
    let registered = fetch::<Vec<IgnoredAny>>(api, &commands_path(app, Some(server))).await;
    if registered.is_ok_and(|commands| !commands.is_empty()) {
        match overwrite(api, app, Some(server), &[]).await {
            Ok(()) => tracing::info!("removed old copies of the commands from server {server}"),
            Err(error) => tracing::warn!("old copies of the commands remain in server {server}: {error}"),
        }
    }
}

pub async fn register(
    api: &Api,
    app: ApplicationId,
    server: Option<ServerId>,
    user_installs: bool,
) -> Result<(), Error> {
    let reach = if server.is_some() { Reach::OneServer } else { Reach::Everywhere { user_installs } };
    let unregistered = |error| failure("register the commands", &error);
    match (overwrite(api, app, server, &commands::definitions(reach)).await, server) {
        (Err(ApiError::Refused { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }), Some(_)) => Err(Error::Usage(
            "The bot is not in the server that DISCORD_GUILD_ID names. Invite it with the link above, or correct the id.".into(),
        )),
        (Err(error), _) if error.is_passing() => {
            tracing::warn!("could not register the commands, so those of the last start remain: {error}");
            Ok(())
        }
        (Ok(()), Some(_)) => overwrite(api, app, None, &[]).await.map_err(unregistered),
        (result, _) => result.map_err(unregistered),
    }
}

async fn overwrite(
    api: &Api,
    app: ApplicationId,
    server: Option<ServerId>,
    commands: &[CreateCommand],
) -> Result<(), ApiError> {
    let call = Call::as_bot(Method::PUT, commands_path(app, server)).json(&commands);
    api.send(&call, Instant::now() + RETRY_STARTUP_FOR).await.map(drop)
}

fn commands_path(app: ApplicationId, server: Option<ServerId>) -> String {
    let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
    format!("/applications/{app}{scope}/commands")
}

pub async fn fetch<T: DeserializeOwned>(api: &Api, path: &str) -> Result<T, Error> {
    let body = api.send(&Call::as_bot(Method::GET, path.into()), Instant::now() + RETRY_STARTUP_FOR).await;
    serde_json::from_slice(&body.map_err(|error| failure(&format!("read {path}"), &error))?)
        .map_err(|_| Error::Runtime(format!("the answer to {path} is not Discord's. Check DISCORD_API_URL.")))
}

fn failure(doing: &str, error: &ApiError) -> Error {
    match error {
        ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Token::rejected(),
        _ => Error::Runtime(format!(
            "could not {doing}: {error}. Check the network, and DISCORD_API_URL if it is set."
        )),
    }
}
