//! Before the gateway opens: who the bot is, where to connect, and its commands.

use std::io::{self, Write};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, BotGateway, Permissions};

use super::app::App;
use super::gateway::config::GatewayConfig;
use super::http::api::Api;
use super::registration::{fetch, register};
use crate::config::Settings;
use crate::error::Error;
use crate::flow::MemberId;

/// Seeing the channel lets the bot edit a board after its token has expired. The rest is for files.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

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

pub async fn prepare(api: &Api, settings: &Settings) -> Result<(App, GatewayConfig), Error> {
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
    Ok((app, GatewayConfig::new(settings, gateway)))
}
