//! Registers the table of commands with Discord, either in one server or everywhere.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use futures_util::TryFutureExt;
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, InstallationContext, InteractionContext, Permissions,
};
use strum::VariantArray;

use super::application::Application;
use super::http::{Api, ApiError, Call};
use super::inspector::{self, Inspector, persist, wait_out};
use crate::commands::{COMMANDS, Command, Declaration, Kind, TopLevel};
use crate::game::ServerId;
use crate::host::{Error, Settings};
use crate::language::{Language, Phrase, Translation};
use crate::view::CommandIds;

/// The entry in a member's Apps menu.
pub const CHALLENGE_MENU: &str = "Challenge";

/// The type of the command that Discord adds to an application when its owner enables Activities.
const ENTRY_POINT_TYPE: u8 = 4;

const ENTRY_POINT_LEFT_OUT: u32 = 50_240;

/// The ids of the commands, which arrive when a registration first succeeds.
pub type RegisteredIds = Arc<OnceLock<CommandIds>>;

/// Where the commands belong.
#[derive(Clone, Copy)]
pub struct Registration {
    app: ApplicationId,
    /// The server that `DISCORD_GUILD_ID` names. Without one, the commands are global.
    server: Option<ServerId>,
    /// Whether members may add the application to their own accounts.
    user_installs: bool,
}

impl Registration {
    pub fn new(application: &Application, settings: &Settings) -> Self {
        Self { app: application.id, server: settings.server, user_installs: application.has_user_installs() }
    }

    /// Registers the commands, and fills in their `ids`. If Discord is failing, that goes on in the background
    /// after one try, because buttons and the commands of an earlier start work without it.
    pub async fn start(self, api: Arc<Api>, ids: RegisteredIds) -> Result<(), Error> {
        let setback = match self.send(&api, &ids).await.map_err(|error| self.explain(&error)) {
            Err(setback @ Error::Passing(..)) => setback,
            settled => return settled,
        };
        tokio::spawn(async move {
            let again = || self.send(&api, &ids).map_err(|error| self.explain(&error));
            match wait_out(setback, 0).and_then(|()| persist(again)).await {
                Ok(()) => tracing::info!("the commands are now registered"),
                Err(error) => {
                    tracing::error!("{error} Registration is not tried again until ngame restarts.");
                }
            }
        });
        Ok(())
    }

    /// This is safe to repeat after any failure.
    async fn send(self, api: &Api, ids: &RegisteredIds) -> Result<(), ApiError> {
        let answer = overwrite(api, self.app, self.server, self.definitions()).await?;
        let registered: Vec<Value> = serde_json::from_slice(&answer).unwrap_or_default();
        let id_of = |name: &str| {
            registered.iter().find(|command| command["name"] == name)?["id"].as_str()?.parse().ok()
        };
        ids.get_or_init(|| CommandIds::new(id_of));
        if self.server.is_some() {
            // Global commands from an earlier start would appear in that server as duplicates.
            overwrite(api, self.app, None, Vec::new()).await?;
        }
        Ok(())
    }

    /// Says what the operator can do about a failure.
    fn explain(self, refusal: &ApiError) -> Error {
        const NOT_IN_SERVER: &str = "The bot is not in the server that DISCORD_GUILD_ID names. Invite it with the \
                                     link that ngame prints as it starts, or correct the id.";
        match *refusal {
            ApiError::Refused { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }
                if self.server.is_some() =>
            {
                Error::Usage(NOT_IN_SERVER.into())
            }
            ApiError::Refused { status: StatusCode::BAD_REQUEST, .. } => {
                let cure = "`ngame doctor` checks the application's settings.";
                Error::Runtime(format!("could not register the commands: {refusal}. {cure}"))
            }
            _ => inspector::explain("register the commands", refusal),
        }
    }

    /// Every command, described in every language.
    fn definitions(self) -> Vec<Value> {
        let describer = Describer(Language::VARIANTS.iter().copied().map(Translation::of_commands).collect());
        let menu = (json!({ "type": CommandType::User, "name": CHALLENGE_MENU }), false);
        let commands = COMMANDS.iter().map(|entry| describer.top_level(entry)).chain([menu]);
        commands.map(|(command, for_admins)| self.offered(command, for_admins)).collect()
    }

    /// Sets where a command is offered, and to whom. An admin's command is offered only inside a server.
    fn offered(self, mut command: Value, for_admins: bool) -> Value {
        use InteractionContext::{BotDm, Guild, PrivateChannel};

        let (installs, contexts) = if for_admins {
            command["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
            (json!([InstallationContext::Guild]), json!([Guild]))
        } else if self.user_installs {
            (
                json!([InstallationContext::Guild, InstallationContext::User]),
                json!([Guild, BotDm, PrivateChannel]),
            )
        } else {
            (json!([InstallationContext::Guild]), json!([Guild, BotDm]))
        };
        if self.server.is_none() {
            (command["integration_types"], command["contexts"]) = (installs, contexts);
        }
        command
    }
}

impl Inspector<'_> {
    /// The names of ngame's commands that Discord does not have.
    pub async fn missing_commands(&self, application: &Application) -> Result<Vec<&'static str>, Error> {
        let registration = Registration::new(application, self.settings);
        let listed = list(&self.api, registration.app, registration.server).await;
        let registered = listed.map_err(|error| registration.explain(&error))?;
        let names = COMMANDS.iter().map(TopLevel::name).chain([CHALLENGE_MENU]);
        Ok(names.filter(|&name| registered.iter().all(|command| command["name"] != name)).collect())
    }
}

/// Removes the copies of the commands that an earlier `DISCORD_GUILD_ID` left in a server.
pub async fn clear_server(api: &Api, app: ApplicationId, server: ServerId) {
    if list(api, app, Some(server)).await.is_ok_and(|commands| !commands.is_empty()) {
        match overwrite(api, app, Some(server), Vec::new()).await {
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
    mut commands: Vec<Value>,
) -> Result<Bytes, ApiError> {
    let put = || Call::as_bot(Method::PUT, commands_path(app, server));
    match api.try_once(&put().json(&commands)).await {
        Err(ApiError::Refused { code: ENTRY_POINT_LEFT_OUT, .. }) => {
            let registered = list(api, app, server).await?;
            commands.extend(registered.into_iter().filter(|command| command["type"] == ENTRY_POINT_TYPE));
            api.try_once(&put().json(&commands)).await
        }
        answer => answer,
    }
}

fn commands_path(app: ApplicationId, server: Option<ServerId>) -> String {
    let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
    format!("/applications/{app}{scope}/commands")
}

/// The commands that a server has of its own, or the global ones.
async fn list(api: &Api, app: ApplicationId, server: Option<ServerId>) -> Result<Vec<Value>, ApiError> {
    let path = format!("{}?with_localizations=true", commands_path(app, server));
    Ok(serde_json::from_slice(&api.try_once(&Call::as_bot(Method::GET, path)).await?).unwrap_or_default())
}

/// Describes commands in every language. Their names stay English, so that one example works everywhere.
struct Describer(Vec<Translation>);

impl Describer {
    /// The command, and whether it is for admins.
    fn top_level(&self, entry: &TopLevel) -> (Value, bool) {
        match entry {
            TopLevel::Single(command) => (self.command(CommandType::ChatInput.into(), command), false),
            TopLevel::Group { name, about, commands, for_admins } => {
                let subcommand = |command| self.command(CommandOptionType::SubCommand.into(), command);
                let options: Vec<_> = commands.iter().map(subcommand).collect();
                let group = json!({ "type": CommandType::ChatInput, "name": name, "options": options });
                (self.localized(group, "description", &about()), *for_admins)
            }
        }
    }

    fn command(&self, kind: u8, Command { name, about, options, .. }: &Command) -> Value {
        let options: Vec<_> = options().into_iter().map(|declaration| self.option(declaration)).collect();
        self.localized(json!({ "type": kind, "name": name, "options": options }), "description", &about())
    }

    /// The numbers in a game's rules get no bounds here, so that the bot can explain what is wrong with one.
    fn option(&self, Declaration { name, about, kind, required }: Declaration) -> Value {
        use CommandOptionType::{Boolean, Integer, String, User};

        let mut option = match kind {
            Kind::Text => json!({ "type": String }),
            Kind::Suggested | Kind::Offered(_) | Kind::Zone | Kind::Time => {
                json!({ "type": String, "autocomplete": true })
            }
            Kind::Integer => json!({ "type": Integer }),
            Kind::Boolean => json!({ "type": Boolean }),
            Kind::Person => json!({ "type": User }),
            Kind::Bounded(range) => {
                json!({ "type": Integer, "min_value": range.start(), "max_value": range.end() })
            }
            Kind::OneOf(numbers) => {
                let choices =
                    numbers.iter().map(|number| json!({ "name": number.to_string(), "value": number }));
                json!({ "type": Integer, "choices": choices.collect::<Value>() })
            }
            Kind::Choice(choices) => {
                let choice = |(keyword, label)| self.localized(json!({ "value": keyword }), "name", &label);
                json!({ "type": String, "choices": choices.into_iter().map(choice).collect::<Value>() })
            }
        };
        (option["name"], option["required"]) = (name.into(), required.into());
        self.localized(option, "description", &about)
    }

    /// Sets a field in English, and adds each translation that differs from it.
    fn localized(&self, mut object: Value, field: &str, phrase: &Phrase<'_>) -> Value {
        object[field] = Language::English.say(phrase.clone()).into();
        for translation in &self.0 {
            let text = translation.say(phrase);
            if object[field] != text {
                for locale in translation.language.discord_locales() {
                    object[format!("{field}_localizations")][locale] = text.as_str().into();
                }
            }
        }
        object
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLOBAL: Registration =
        Registration { app: ApplicationId::new(1), server: None, user_installs: true };

    /// A command's size as Discord counts it, taking each field in the language in which it is longest.
    fn characters(node: &Value) -> usize {
        let longest = |field| {
            let others =
                node[format!("{field}_localizations")].as_object().into_iter().flat_map(|all| all.values());
            let lengths =
                others.chain([&node[field]]).map(|text| text.as_str().map_or(0, |text| text.chars().count()));
            lengths.max().unwrap()
        };
        let below = ["options", "choices"].into_iter().filter_map(|field| node[field].as_array()).flatten();
        ["name", "description", "value"].into_iter().map(longest).chain(below.map(characters)).sum()
    }

    #[test]
    fn no_command_passes_7500_of_discords_8000_characters_with_all_its_languages() {
        for command in GLOBAL.definitions() {
            assert!(characters(&command) <= 7_500, "{} has {}", command["name"], characters(&command));
        }
    }
}
