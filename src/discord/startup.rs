//! Before the gateway opens: who the bot is, where to connect, and its commands.

use std::io::{self, Write};
use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationId, BotGateway, CreateCommand, Permissions};
use tokio::time::Instant;

use super::api::{Api, Call};
use super::commands::{self, Reach};
use super::gateway::Plan;
use super::retry::ApiError;
use crate::config::{Settings, Token};
use crate::error::Error;
use crate::flow::{MemberId, ServerId};

const PATIENCE: Duration = Duration::from_mins(1);
/// Seeing the channel lets the bot edit a board after its token has expired. The rest is for files.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

#[derive(Clone, Copy, Debug)]
pub struct App {
    pub id: ApplicationId,
    /// The bot as a member. In old applications its id is not the application's.
    pub user: MemberId,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    bot: Option<BotUser>,
    integration_types_config: Option<Installs>,
}

#[derive(Deserialize)]
struct Installs {
    #[serde(rename = "1")]
    user: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct BotUser {
    id: serenity::all::UserId,
}

pub async fn prepare(api: &Api, settings: &Settings) -> Result<(App, Plan), Error> {
    let application: Application = fetch(api, "/applications/@me").await?;
    let id = application.id;
    let app = App { id, user: MemberId(application.bot.map_or(id.into(), |bot| bot.id.into())) };
    let link = format!("https://discord.com/oauth2/authorize?client_id={id}");
    let permissions = PERMISSIONS.bits();
    drop(writeln!(
        io::stdout(),
        "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={permissions}"
    ));

    let user_installs = application.integration_types_config.is_none_or(|installs| installs.user.is_some());
    if settings.server.is_none() && user_installs {
        drop(writeln!(
            io::stdout(),
            "Or add it to your account: {link}&scope=applications.commands&integration_type=1"
        ));
    } else if settings.server.is_none() {
        tracing::info!("User Install is off in the Developer Portal, under Installation; so no group DMs");
    }
    register(api, id, settings.server, user_installs).await?;

    let gateway: BotGateway = fetch(api, "/gateway/bot").await?;
    Ok((app, Plan::new(settings, gateway)))
}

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

async fn register(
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
        (Err(error @ (ApiError::Limited(_) | ApiError::Transient(_))), _) => {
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
    api.send(&call, Instant::now() + PATIENCE).await.map(drop)
}

fn commands_path(app: ApplicationId, server: Option<ServerId>) -> String {
    let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
    format!("/applications/{app}{scope}/commands")
}

async fn fetch<T: DeserializeOwned>(api: &Api, path: &str) -> Result<T, Error> {
    let body = api.send(&Call::as_bot(Method::GET, path.into()), Instant::now() + PATIENCE).await;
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
