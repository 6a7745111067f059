//! Registers the table of commands with Discord, either in one server or everywhere.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use futures_util::TryFutureExt;
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};
use strum::VariantArray;

use super::application::Application;
use super::http::{Api, ApiError, Call};
use super::inspector::{Inspector, Setback, persist};
use crate::commands::{COMMANDS, Command, Declaration, Kind, TopLevel};
use crate::game::ServerId;
use crate::host::{Error, Settings};
use crate::language::{Language, Phrase, Translation};
use crate::view::CommandIds;

/// The entry in a member's Apps menu.
pub const CHALLENGE_MENU: &str = "Challenge";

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
    app: ApplicationId,
    /// The server that `DISCORD_GUILD_ID` names. Without one, the commands are global.
    server: Option<ServerId>,
    /// Whether members may add the application to their own accounts.
    user_installs: bool,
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

    /// Registers the commands, and fills in their `ids`. If Discord is failing, that goes on in the background
    /// after one try, because buttons and the commands of an earlier start work without it.
    pub async fn start(self, api: Arc<Api>, ids: RegisteredIds) -> Result<(), Error> {
        let setback = match self.send(&api, &ids).await.map_err(|error| self.explain(&error)) {
            Err(setback) if setback.retry_after.is_some() => setback,
            settled => return Ok(settled?),
        };
        tokio::spawn(async move {
            let again = || self.send(&api, &ids).map_err(|error| self.explain(&error));
            match setback.wait_out(0).and_then(|()| persist(again)).await {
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

    /// Says what the operator can do about a failure.
    fn explain(self, refusal: &ApiError) -> Setback {
        let advice = match refusal {
            ApiError::Refused { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }
                if self.server.is_some() =>
            {
                return Error::Usage(
                    "The bot is not in the server that DISCORD_GUILD_ID names. Invite it with the link that ngame prints as it starts, or \
                     correct the id."
                        .into(),
                ).into();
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
            _ => return Setback::of("register the commands", refusal),
        };
        Error::Runtime(format!("could not register the commands: {refusal}. {advice}.")).into()
    }

    async fn overwrite_in(self, api: &Api, languages: &[Language]) -> Result<Bytes, ApiError> {
        overwrite(api, self.app, self.server, &self.definitions(languages)).await
    }

    /// Every command, described in English and in each of `languages`.
    fn definitions(self, languages: &[Language]) -> Vec<CreateCommand> {
        let describer = Describer(languages.iter().copied().map(Translation::of_commands).collect());
        let menu = (CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User), false);
        let commands = COMMANDS.iter().map(|entry| describer.top_level(entry)).chain([menu]);
        commands.map(|(command, for_admins)| self.offered(command, for_admins)).collect()
    }

    /// Sets where a command is offered, and to whom. An admin's command is offered only inside a server.
    fn offered(self, mut command: CreateCommand, for_admins: bool) -> CreateCommand {
        if for_admins {
            command = command.default_member_permissions(Permissions::MANAGE_GUILD);
        }
        if self.server.is_some() {
            return command;
        }
        let (mut installs, mut contexts) =
            (vec![InstallationContext::Guild], vec![InteractionContext::Guild]);
        if !for_admins {
            contexts.push(InteractionContext::BotDm);
            installs.extend(self.user_installs.then_some(InstallationContext::User));
            contexts.extend(self.user_installs.then_some(InteractionContext::PrivateChannel));
        }
        command.integration_types(installs).contexts(contexts)
    }
}

impl Inspector<'_> {
    /// The names of ngame's commands that Discord does not have.
    pub async fn missing_commands(&self, application: &Application) -> Result<Vec<&'static str>, Setback> {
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
            let mut all = list(api, app, server).await?;
            all.retain(|command| command["type"] == ENTRY_POINT_TYPE);
            all.extend(commands.iter().map(|command| json!(command)));
            api.try_once(&put().json(&all)).await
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

/// A description or a choice in English, with each translation that differs from it, by Discord's locale.
struct Localized {
    english: String,
    others: Vec<(&'static str, String)>,
}

impl Describer {
    /// The command, and whether it is for admins.
    fn top_level(&self, entry: &TopLevel) -> (CreateCommand, bool) {
        let (name, about, options, for_admins) = match entry {
            TopLevel::Single(command) => (command.name, command.about, self.options(command), false),
            TopLevel::Group { name, about, commands, for_admins } => (
                *name,
                *about,
                commands.iter().map(|command| self.subcommand(command)).collect(),
                *for_admins,
            ),
        };
        let Localized { english, others } = self.localize(&about());
        let command = CreateCommand::new(name).description(english).set_options(options);
        let add = |command: CreateCommand, (locale, text)| command.description_localized(locale, text);
        (others.into_iter().fold(command, add), for_admins)
    }

    fn subcommand(&self, command: &Command) -> CreateCommandOption {
        self.described(CommandOptionType::SubCommand, command.name, &(command.about)())
            .set_sub_options(self.options(command))
    }

    fn options(&self, command: &Command) -> Vec<CreateCommandOption> {
        (command.options)().into_iter().map(|declaration| self.option(declaration)).collect()
    }

    /// The numbers in a game's rules get no bounds here, so that the bot can explain what is wrong with one.
    fn option(&self, Declaration { name, about, kind, required }: Declaration) -> CreateCommandOption {
        let of_type = |option_type| self.described(option_type, name, &about).required(required);
        match kind {
            Kind::Text => of_type(CommandOptionType::String),
            Kind::Suggested | Kind::Offered(_) => of_type(CommandOptionType::String).set_autocomplete(true),
            Kind::Integer => of_type(CommandOptionType::Integer),
            Kind::Boolean => of_type(CommandOptionType::Boolean),
            Kind::Bounded(range) => of_type(CommandOptionType::Integer)
                .min_int_value((*range.start()).into())
                .max_int_value((*range.end()).into()),
            Kind::OneOf(numbers) => {
                numbers.into_iter().fold(of_type(CommandOptionType::Integer), |option, number| {
                    option.add_int_choice(number.to_string(), number.into())
                })
            }
            Kind::Person => of_type(CommandOptionType::User),
            Kind::Choice(choices) => {
                choices.into_iter().fold(of_type(CommandOptionType::String), |option, (keyword, label)| {
                    let Localized { english, others } = self.localize(&label);
                    option.add_string_choice_localized(english, keyword, others)
                })
            }
        }
    }

    fn described(&self, kind: CommandOptionType, name: &str, about: &Phrase<'_>) -> CreateCommandOption {
        let Localized { english, others } = self.localize(about);
        let add = |option: CreateCommandOption, (locale, text)| option.description_localized(locale, text);
        others.into_iter().fold(CreateCommandOption::new(kind, name, english), add)
    }

    fn localize(&self, phrase: &Phrase<'_>) -> Localized {
        let english = Language::English.say(phrase.clone());
        let said = self.0.iter().map(|translation| (translation.language(), translation.say(phrase)));
        let others = said.filter(|(_, text)| *text != english).flat_map(|(language, text)| {
            language.discord_locales().into_iter().map(move |locale| (locale, text.clone()))
        });
        Localized { others: others.collect(), english }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLOBAL: Registration =
        Registration { app: ApplicationId::new(1), server: None, user_installs: true };

    #[test]
    fn each_refusal_gets_its_own_advice_and_no_other() {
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
                GLOBAL.explain(&ApiError::Refused { status, code, detail: detail.into() }).to_string();
            let given = refusals.iter().map(|refusal| refusal.3).filter(|advice| message.contains(advice));
            assert_eq!(given.collect::<Vec<_>>(), [advice], "{message}");
        }
    }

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
        for command in GLOBAL.definitions(Language::VARIANTS) {
            let command = serde_json::to_value(command).unwrap();
            assert!(characters(&command) <= 7_500, "{} has {}", command["name"], characters(&command));
        }
    }
}
