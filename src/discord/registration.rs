//! Registers the bot's commands with Discord, either in one server or everywhere.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandId, CreateCommand};
use strum::VariantArray;

use super::application::Application;
use super::commands::{self, Reach};
use super::http::api::{Api, Call};
use super::http::retry::ApiError;
use crate::flow::ServerId;
use crate::host::{Error, Settings, Token};
use crate::language::Language;
use crate::view::CommandIds;

/// The type of the command that Discord adds to an application when its owner enables Activities.
const ENTRY_POINT_TYPE: u8 = 4;

const TOO_MANY_CREATED_TODAY: u32 = 30_034;
const ENTRY_POINT_LEFT_OUT: u32 = 50_240;
/// This has no numeric code of its own. It is named among the `errors` of an invalid form.
const COMMAND_TOO_LARGE: &str = "APPLICATION_COMMAND_TOO_LARGE";

/// The ids of the commands, which arrive when a registration first succeeds.
pub type RegisteredIds = Arc<OnceLock<CommandIds>>;

/// Where the commands belong.
#[derive(Clone, Copy)]
pub struct Registration {
    pub app: ApplicationId,
    /// The server that `DISCORD_GUILD_ID` names. Without one, the commands are global.
    pub server: Option<ServerId>,
    /// Whether members may add the application to their own accounts.
    pub user_installs: bool,
}

/// One entry in Discord's answer to a registration.
#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

impl Registration {
    pub fn new(application: &Application, settings: &Settings) -> Self {
        Self { app: application.id, server: settings.server, user_installs: application.has_user_installs() }
    }

    /// The route that lists the commands.
    pub fn path(self) -> String {
        commands_path(self.app, self.server)
    }

    /// Tries once to register the commands, and fills in their `ids`. This is safe to repeat after any failure.
    pub async fn send(self, api: &Api, ids: &RegisteredIds) -> Result<(), ApiError> {
        let answer = match self.overwrite_in(api, Language::VARIANTS).await {
            Err(ApiError::Refused { detail, .. }) if detail.contains(COMMAND_TOO_LARGE) => {
                tracing::warn!(
                    "Discord says that a command is too large, so the commands will be described in English \
                     only. Games are still translated"
                );
                self.overwrite_in(api, &[Language::English]).await?
            }
            answer => answer?,
        };
        let registered: Vec<Registered> = serde_json::from_slice(&answer).unwrap_or_default();
        let id_of = |name: &str| Some(registered.iter().find(|command| command.name == name)?.id.into());
        ids.get_or_init(|| CommandIds::new(id_of));
        if self.server.is_some() {
            // Global commands from an earlier start would appear in that server as duplicates.
            overwrite(api, self.app, None, &[]).await?;
        }
        Ok(())
    }

    /// Turns Discord's refusal of the commands into an error that says what the operator can do.
    pub fn explain(self, refusal: &ApiError) -> Error {
        let advice = match refusal {
            ApiError::Refused { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }
                if self.server.is_some() =>
            {
                return Error::Usage(
                    "The bot is not in the server that DISCORD_GUILD_ID names. Invite it with the link that ngame prints as it starts, or \
                     correct the id."
                        .into(),
                );
            }
            ApiError::Refused { code: TOO_MANY_CREATED_TODAY, .. } => {
                "Start ngame again tomorrow, and stop any other program that registers commands with this token"
            }
            ApiError::Refused { code: ENTRY_POINT_LEFT_OUT, .. } => {
                "ngame does not use Activities, so you can turn them off in the Developer Portal"
            }
            ApiError::Refused { detail, .. } if detail.to_lowercase().contains("integration") => {
                "Check that Guild Install is ticked in the Developer Portal, under Installation"
            }
            ApiError::Refused { status: StatusCode::BAD_REQUEST, .. } => {
                "No setting causes this. Upgrade ngame, and report this message if that does not help"
            }
            _ => return explain_refusal("register the commands", refusal),
        };
        Error::Runtime(format!("could not register the commands: {refusal}. {advice}."))
    }

    async fn overwrite_in(self, api: &Api, languages: &[Language]) -> Result<Bytes, ApiError> {
        let reach = match self.server {
            Some(_) => Reach::OneServer,
            None => Reach::Everywhere { user_installs: self.user_installs },
        };
        overwrite(api, self.app, self.server, &commands::definitions(reach, languages)).await
    }
}

/// Removes the copies of the commands that an earlier `DISCORD_GUILD_ID` left in a server.
pub async fn clear_server(api: &Api, app: ApplicationId, server: ServerId) {
    let registered = get(api, commands_path(app, Some(server))).await.unwrap_or_default();
    if serde_json::from_slice::<Vec<IgnoredAny>>(&registered).is_ok_and(|commands| !commands.is_empty()) {
        match overwrite(api, app, Some(server), &[]).await {
            Ok(_) => tracing::info!("removed old copies of the commands from server {server}"),
            Err(error) => tracing::warn!("old copies of the commands remain in server {server}: {error}"),
        }
    }
}

/// Replaces every command of a server, or every global one, and returns Discord's list of the new commands.
///
/// An Entry Point command belongs to the application's owner, and Discord refuses a list that leaves it out.
/// So that command is read back and sent again unchanged.
async fn overwrite(
    api: &Api,
    app: ApplicationId,
    server: Option<ServerId>,
    commands: &[CreateCommand],
) -> Result<Bytes, ApiError> {
    let path = commands_path(app, server);
    let put = || Call::as_bot(Method::PUT, path.clone());
    match api.try_once(&put().json(&commands)).await {
        Err(ApiError::Refused { code: ENTRY_POINT_LEFT_OUT, .. }) => {
            let existing = get(api, format!("{path}?with_localizations=true")).await?;
            let mut list: Vec<Value> = serde_json::from_slice(&existing).unwrap_or_default();
            list.retain(|command| command["type"] == ENTRY_POINT_TYPE);
            list.extend(commands.iter().map(|command| json!(command)));
            api.try_once(&put().json(&list)).await
        }
        answer => answer,
    }
}

fn commands_path(app: ApplicationId, server: Option<ServerId>) -> String {
    let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
    format!("/applications/{app}{scope}/commands")
}

pub async fn get(api: &Api, path: String) -> Result<Bytes, ApiError> {
    api.try_once(&Call::as_bot(Method::GET, path)).await
}

/// The error for a refusal that any request with the bot's token could get.
pub fn explain_refusal(action: &str, refusal: &ApiError) -> Error {
    match refusal {
        ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Token::rejected(),
        _ => Error::Runtime(format!("could not {action}: {refusal}. Check DISCORD_API_URL if it is set.")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_gets_its_own_advice_and_no_other() {
        let registration = Registration { app: ApplicationId::new(1), server: None, user_installs: true };
        let refusals = [
            (StatusCode::UNAUTHORIZED, 0, "", "DISCORD_TOKEN"),
            (StatusCode::NOT_FOUND, 0, "", "DISCORD_API_URL"),
            (StatusCode::BAD_REQUEST, TOO_MANY_CREATED_TODAY, "", "tomorrow"),
            (StatusCode::BAD_REQUEST, ENTRY_POINT_LEFT_OUT, "", "Activities"),
            (StatusCode::BAD_REQUEST, 50_035, r#"{"0":{"integration_types":{}}}"#, "Guild Install"),
            (StatusCode::BAD_REQUEST, 50_035, COMMAND_TOO_LARGE, "Upgrade ngame"),
        ];
        for (status, code, detail, advice) in refusals {
            let message =
                registration.explain(&ApiError::Refused { status, code, detail: detail.into() }).to_string();
            let given = refusals.iter().map(|refusal| refusal.3).filter(|advice| message.contains(advice));
            assert_eq!(given.collect::<Vec<_>>(), [advice], "{message}");
        }
    }
}
