//! The table of commands, as Discord wants it registered.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::flow::{COMMANDS, Command, Declaration, Kind, TopLevel};
use crate::language::{Language, Phrase};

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

pub fn definitions(reach: Reach) -> Vec<CreateCommand> {
    let menu = (CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User), false);
    COMMANDS
        .iter()
        .map(top_level)
        .chain([menu])
        .map(|(command, for_admins)| offered(command, for_admins, reach))
        .collect()
}

/// Says where a command is offered, and to whom.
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

/// The command, and whether it is for admins.
fn top_level(entry: &TopLevel) -> (CreateCommand, bool) {
    let (name, about, options, for_admins) = match entry {
        TopLevel::Single(command) => (command.name, command.about, options(command), false),
        TopLevel::Group { name, about, commands, for_admins } => {
            (*name, *about, commands.iter().map(subcommand).collect(), *for_admins)
        }
    };
    (CreateCommand::new(name).description(in_english(about())).set_options(options), for_admins)
}

fn subcommand(command: &Command) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, command.name, in_english((command.about)()))
        .set_sub_options(options(command))
}

fn options(command: &Command) -> Vec<CreateCommandOption> {
    (command.options)().into_iter().map(option).collect()
}

/// The numbers of rules have no bounds here, so that the bot can say what is wrong with one.
fn option(Declaration { name, about, kind, required }: Declaration) -> CreateCommandOption {
    let of_type =
        |option_type| CreateCommandOption::new(option_type, name, in_english(about)).required(required);
    match kind {
        Kind::Text => of_type(CommandOptionType::String),
        Kind::Suggested => of_type(CommandOptionType::String).set_autocomplete(true),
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
                option.add_string_choice(in_english(label), keyword)
            })
        }
    }
}

fn in_english(phrase: Phrase<'_>) -> String {
    Language::English.say(phrase)
}
