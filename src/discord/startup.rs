//! Before the gateway opens: who the bot is, where to connect, and its commands.

use std::io::{self, Write};
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationId, BotGateway, Permissions};

use super::app::App;
use super::gateway::config::GatewayConfig;
use super::http::api::Api;
use super::http::retry::ApiError;
use super::registration::{failure, get, register};
use crate::config::Settings;
use crate::error::Error;
use crate::flow::MemberId;

/// Seeing the channel lets the bot edit a board after its token has expired. The rest is for files.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_mins(1);

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    bot: Option<BotUser>,
    integration_types_config: Option<Installs>,
    interactions_endpoint_url: Option<String>,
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

pub async fn prepare(api: &Api, settings: &Settings) -> Result<(App, GatewayConfig), Error> {
    let application: Application = fetch(api, "/applications/@me").await?;
    if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
        return Err(Error::Usage(
            "This application has an Interactions Endpoint URL, so Discord sends every command there and none to \
             ngame. Clear that field in the Developer Portal, under General Information, and start ngame again."
                .into(),
        ));
    }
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
    Ok((app, GatewayConfig::new(settings, gateway)))
}

/// Keeps trying for as long as Discord cannot be reached.
async fn fetch<T: DeserializeOwned>(api: &Api, path: &str) -> Result<T, Error> {
    let mut wait = FIRST_WAIT;
    let body = loop {
        match get(api, path.into()).await {
            Ok(body) => break body,
            Err(error @ ApiError::Refused { .. }) => return Err(failure(&format!("read {path}"), &error)),
            Err(error) => {
                let pause = if let ApiError::Limited(asked) = error { wait.max(asked) } else { wait };
                tracing::warn!(
                    "Discord cannot be reached ({error}); trying again in {} s. Check the network, and \
                     DISCORD_API_URL if it is set",
                    pause.as_secs()
                );
                tokio::time::sleep(pause).await;
                wait = LONGEST_WAIT.min(wait * 2);
            }
        }
    };
    serde_json::from_slice(&body)
        .map_err(|_| Error::Runtime(format!("the answer to {path} is not Discord's. Check DISCORD_API_URL.")))
}
