//! Turns the table of commands into the definitions that Discord registers.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::flow::{COMMANDS, Command, Declaration, Kind, TopLevel};
use crate::language::{Language, Phrase, Translation};

/// The entry in a member's Apps menu.
pub const CHALLENGE_MENU: &str = "Challenge";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Registered in one server, where installs and contexts do not apply.
    OneServer,
    Everywhere {
        user_installs: bool,
    },
}

/// The names under which the commands are registered.
pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(TopLevel::name).chain([CHALLENGE_MENU])
}

/// Every command, described in English and in each of `languages`.
pub fn definitions(reach: Reach, languages: &[Language]) -> Vec<CreateCommand> {
    let describer = Describer(languages.iter().copied().map(Translation::of_commands).collect());
    let menu = (CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User), false);
    COMMANDS
        .iter()
        .map(|entry| describer.top_level(entry))
        .chain([menu])
        .map(|(command, for_admins)| offered(command, for_admins, reach))
        .collect()
}

/// Sets where a command is offered, and to whom. An admin's command is offered only inside a server.
fn offered(mut command: CreateCommand, for_admins: bool, reach: Reach) -> CreateCommand {
    if for_admins {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    let Reach::Everywhere { user_installs } = reach else { return command };
    let (mut installs, mut contexts) = (vec![InstallationContext::Guild], vec![InteractionContext::Guild]);
    if !for_admins {
        contexts.push(InteractionContext::BotDm);
        installs.extend(user_installs.then_some(InstallationContext::User));
        contexts.extend(user_installs.then_some(InteractionContext::PrivateChannel));
    }
    command.integration_types(installs).contexts(contexts)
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
    use serde_json::Value;
    use strum::VariantArray;

    use super::*;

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
        for command in definitions(Reach::OneServer, Language::VARIANTS) {
            let command = serde_json::to_value(command).unwrap();
            assert!(characters(&command) <= 7_500, "{} has {}", command["name"], characters(&command));
        }
    }
}
