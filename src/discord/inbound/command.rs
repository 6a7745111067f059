//! From a command's name and options to a request.

use serde::Deserialize;
use serenity::all::{CommandOptionType, UserId};

use super::wire::{CommandOption, Data};
use crate::discord::app::App;
use crate::discord::commands::CHALLENGE_MENU;
use crate::flow::{
    COMMANDS, Command, Given, MemberId, Opponent, Options, PartialChoice, Refusal, Submission,
};

pub fn request(data: &Data, app: App) -> Result<Submission, Refusal> {
    let (command, options) =
        match (data.name.as_deref(), data.options.as_deref().unwrap_or_default(), data.target_id) {
            (Some(CHALLENGE_MENU), _, Some(target)) => {
                return Options(vec![("opponent".into(), person(target, data, app))]).submit("challenge");
            }
            (Some(group), [CommandOption { name, kind: CommandOptionType::SubCommand, options, .. }], _) => {
                (Command::in_group(group, name), options.as_deref().unwrap_or_default())
            }
            (Some(name), options, _) if COMMANDS.iter().any(|entry| entry.is_single(name)) => {
                (Command::named(name), options)
            }
            _ => return Err(Refusal::UnknownCommand),
        };
    let given = options.iter().map(|option| Some((option.name.clone(), given(option, data, app)?)));
    let (command, given) = command.zip(given.collect()).ok_or(Refusal::UnknownCommand)?;
    command.submit(Options(given))
}

pub fn typed_so_far(data: &Data) -> String {
    focused(data.options.as_deref()).map_or("", |(_, typed)| typed).into()
}

/// What is being typed for a subcommand's option whose choices are suggested.
pub fn partial_choice(data: &Data) -> Option<PartialChoice> {
    let subcommand = data.options.as_ref()?.first()?;
    let (option, typed) = focused(subcommand.options.as_deref())?;
    PartialChoice::new(&subcommand.name, option, typed)
}

/// The name of the option that is being typed, and its text so far.
fn focused(options: Option<&[CommandOption]>) -> Option<(&str, &str)> {
    let option = options?.iter().find(|option| option.focused == Some(true))?;
    Some((&option.name, option.value.as_str()?))
}

fn given(CommandOption { kind, value, .. }: &CommandOption, data: &Data, app: App) -> Option<Given> {
    match kind {
        CommandOptionType::String => value.as_str().map(|text| Given::Text(text.into())),
        CommandOptionType::Integer => value.as_i64().map(Given::Integer),
        CommandOptionType::Boolean => value.as_bool().map(Given::Boolean),
        CommandOptionType::User => UserId::deserialize(value).ok().map(|id| person(id, data, app)),
        _ => None,
    }
}

fn person(id: UserId, data: &Data, app: App) -> Given {
    let member = MemberId(id.into());
    let opponent = match data.resolved.as_ref().and_then(|resolved| resolved.users.as_ref()?.get(&id)?.bot) {
        _ if member == app.user => Opponent::ThisBot,
        Some(true) => Opponent::OtherBot,
        _ => Opponent::Member(member),
    };
    Given::Person(member, opponent)
}
