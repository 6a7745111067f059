//! Telling Discord the commands, in one server or everywhere.

use std::time::Duration;

use bytes::Bytes;
use reqwest::{Method, StatusCode};
use serde::de::IgnoredAny;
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
    let registered = get(api, commands_path(app, Some(server))).await.unwrap_or_default();
    if serde_json::from_slice::<Vec<IgnoredAny>>(&registered).is_ok_and(|commands| !commands.is_empty()) {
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
    let registered = match (overwrite(api, app, server, &commands::definitions(reach)).await, server) {
        (Err(ApiError::Refused { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }), Some(_)) => {
            return Err(Error::Usage(
                "The bot is not in the server that DISCORD_GUILD_ID names. Invite it with the link above, or correct the id.".into(),
            ));
        }
        (Ok(()), Some(_)) => overwrite(api, app, None, &[]).await,
        (result, _) => result,
    };
    match registered {
        Ok(()) => {}
        Err(error @ ApiError::Refused { .. }) => return Err(failure("register the commands", &error)),
        Err(error) => {
            tracing::warn!("could not register the commands, so those of the last start remain: {error}");
        }
    }
    Ok(())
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

pub async fn get(api: &Api, path: String) -> Result<Bytes, ApiError> {
    api.send(&Call::as_bot(Method::GET, path), Instant::now() + RETRY_STARTUP_FOR).await
}

/// Why a refusal ends the start.
pub fn failure(doing: &str, refusal: &ApiError) -> Error {
    let advice = match refusal {
        ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => return Token::rejected(),
        ApiError::Refused { status: StatusCode::BAD_REQUEST, .. } => {
            "Check that Guild Install is ticked in the Developer Portal, under Installation"
        }
        _ => "Check DISCORD_API_URL if it is set",
    };
    Error::Runtime(format!("could not {doing}: {refusal}. {advice}."))
}
