//! The table of commands, as Discord wants it registered.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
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
    let menu = CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User);
    let commands = COMMANDS.iter().map(top_level).chain([menu]);
    let Reach::Everywhere { user_installs } = reach else { return commands.collect() };
    let (mut installs, mut contexts) =
        (vec![InstallationContext::Guild], vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if user_installs {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    commands.map(|command| command.integration_types(installs.clone()).contexts(contexts.clone())).collect()
}

fn top_level(entry: &TopLevel) -> CreateCommand {
    let (name, about, options) = match entry {
        TopLevel::Single(command) => (command.name, command.about, options(command)),
        TopLevel::Group { name, about, commands } => {
            (*name, *about, commands.iter().map(subcommand).collect())
        }
    };
    CreateCommand::new(name).description(in_english(about())).set_options(options)
}

fn subcommand(command: &Command) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, command.name, in_english((command.about)()))
        .set_sub_options(options(command))
}

fn options(command: &Command) -> Vec<CreateCommandOption> {
    (command.options)().into_iter().map(option).collect()
}

/// Integers have no bounds here, so that the bot can say what is wrong with one.
fn option(Declaration { name, about, kind, required }: Declaration) -> CreateCommandOption {
    let of_type =
        |option_type| CreateCommandOption::new(option_type, name, in_english(about)).required(required);
    match kind {
        Kind::Text => of_type(CommandOptionType::String),
        Kind::Suggested => of_type(CommandOptionType::String).set_autocomplete(true),
        Kind::Integer => of_type(CommandOptionType::Integer),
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
