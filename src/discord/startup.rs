//! What happens before the gateway opens: the bot learns who it is and where to connect, and registers its
//! commands.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationFlags, ApplicationId, BotGateway, Permissions};
use tokio::time::sleep;

use super::app::App;
use super::gateway::config::GatewayConfig;
use super::http::api::Api;
use super::http::retry::ApiError;
use super::registration::{Registration, explain_refusal, get};
use crate::config::Settings;
use crate::error::Error;
use crate::flow::MemberId;

/// What the invite link asks for. Interactions need none of these. Seeing a channel lets the bot edit a board
/// after the interaction's token has expired, and the others let it post by itself and attach files.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

/// Added to the invite link if the bot reads chat, for its reaction to a number that cannot be played.
const CHAT_PERMISSIONS: Permissions = Permissions::ADD_REACTIONS.union(Permissions::READ_MESSAGE_HISTORY);
/// The application has one of these flags if its Message Content intent is on.
const MESSAGE_CONTENT: ApplicationFlags =
    ApplicationFlags::GATEWAY_MESSAGE_CONTENT.union(ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED);

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_mins(1);

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    bot: Option<BotUser>,
    flags: Option<ApplicationFlags>,
    integration_types_config: Option<Installs>,
    interactions_endpoint_url: Option<String>,
}

#[derive(Deserialize)]
struct Installs {
    /// Present if members may add the application to their own accounts.
    #[serde(rename = "1")]
    user: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct BotUser {
    id: serenity::all::UserId,
}

/// The waits between attempts to reach Discord, each twice as long as the one before.
struct Backoff {
    next: Duration,
}

impl Backoff {
    const fn new() -> Self {
        Self { next: FIRST_WAIT }
    }

    fn wait_after(&mut self, error: &ApiError) -> Duration {
        let wait = self.next;
        self.next = LONGEST_WAIT.min(wait * 2);
        match error {
            ApiError::Limited(asked) | ApiError::LimitedEverywhere(asked) => wait.max(*asked),
            _ => wait,
        }
    }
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
    if settings.reads_chat && !application.flags.is_some_and(|flags| flags.intersects(MESSAGE_CONTENT)) {
        return Err(missing_intent());
    }
    let id = application.id;
    let app = App { id, user: MemberId(application.bot.map_or(id.into(), |bot| bot.id.into())) };
    let link = format!("https://discord.com/oauth2/authorize?client_id={id}");
    let permissions = if settings.reads_chat { PERMISSIONS | CHAT_PERMISSIONS } else { PERMISSIONS }.bits();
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
        tracing::info!(
            "User Install is off in the Developer Portal, under Installation, so nobody can play in a group DM"
        );
    }
    register(api, settings, Registration { app: id, server: settings.server, user_installs }).await?;

    let gateway: BotGateway = fetch(api, "/gateway/bot").await?;
    Ok((app, GatewayConfig::new(settings, gateway)))
}

pub fn missing_intent() -> Error {
    Error::Usage(
        "NGAME_READ_CHAT is true, but this application may not read messages. Turn on Message Content Intent in the \
         Developer Portal, under Bot, or remove the setting, and start ngame again."
            .into(),
    )
}

/// Registers the commands. If Discord is failing, that goes on in the background while the bot starts, because
/// buttons and the commands of an earlier start work without it.
async fn register(api: &Api, settings: &Settings, registration: Registration) -> Result<(), Error> {
    match registration.send(api).await {
        Ok(()) => {}
        Err(refusal @ ApiError::Refused { .. }) => return Err(registration.explain(&refusal)),
        Err(error) => {
            // The task outlives this borrow of `api`, so it gets a client of its own.
            let api = Api::new(settings, Arc::clone(&api.metrics))?;
            tokio::spawn(keep_registering(api, registration, error));
        }
    }
    Ok(())
}

/// Retries a registration that failed with `error`, until Discord accepts or refuses it.
async fn keep_registering(api: Api, registration: Registration, mut error: ApiError) {
    let mut backoff = Backoff::new();
    loop {
        let wait = backoff.wait_after(&error);
        tracing::warn!("could not register the commands ({error}); trying again in {} s", wait.as_secs());
        sleep(wait).await;
        match registration.send(&api).await {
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
    let mut backoff = Backoff::new();
    let body = loop {
        match get(api, path.into()).await {
            Ok(body) => break body,
            Err(error @ ApiError::Refused { .. }) => {
                return Err(explain_refusal(&format!("read {path}"), &error));
            }
            Err(error) => {
                let wait = backoff.wait_after(&error);
                tracing::warn!(
                    "Discord cannot be reached ({error}); trying again in {} s. Check the network, and \
                     DISCORD_API_URL if it is set",
                    wait.as_secs()
                );
                sleep(wait).await;
            }
        }
    };
    serde_json::from_slice(&body)
        .map_err(|_| Error::Runtime(format!("the answer to {path} is not Discord's. Check DISCORD_API_URL.")))
}
