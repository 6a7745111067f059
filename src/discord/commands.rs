//! The commands as they are registered. [`crate::flow::Options`] reads them back.

use serenity::all::{
    CommandOptionType as Kind, CommandType, CreateCommand, CreateCommandOption as CommandOption,
    InstallationContext, InteractionContext,
};

use crate::engine::{Difficulty, Goal};
use crate::flow::{First, Keyword, Preset, Ranking};
use crate::view::{Describe, about};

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
    let number =
        CommandOption::new(Kind::String, "number", about::NUMBER).required(true).set_autocomplete(true);
    let commands = [
        CreateCommand::new("ngame").description(about::NGAME).set_options(subcommands()),
        CreateCommand::new("move").description(about::MOVE).add_option(number),
        CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User),
    ];
    let Reach::Everywhere { user_installs } = reach else { return commands.into() };
    let (mut installs, mut contexts) =
        (vec![InstallationContext::Guild], vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if user_installs {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    commands.map(|command| command.integration_types(installs.clone()).contexts(contexts.clone())).into()
}

fn subcommands() -> Vec<CommandOption> {
    let command = |name, about, options: &[&[CommandOption]]| {
        CommandOption::new(Kind::SubCommand, name, about).set_sub_options(options.concat())
    };
    let person = |name, about| CommandOption::new(Kind::User, name, about);
    let (rules, first) = (rule_options(), [choice::<First>("first", about::FIRST)]);
    let clock = [CommandOption::new(Kind::String, "clock", about::CLOCK)];
    vec![
        command(
            "start",
            about::START,
            &[&rules, &[choice::<Difficulty>("difficulty", about::DIFFICULTY)], &first],
        ),
        command(
            "challenge",
            about::CHALLENGE,
            &[&[person("opponent", about::OPPONENT)], &rules, &first, &clock],
        ),
        command("party", about::PARTY, &[&rules, &clock]),
        command("daily", about::DAILY, &[]),
        command("board", about::BOARD, &[]),
        command("history", about::HISTORY, &[]),
        command("resign", about::RESIGN, &[]),
        command("hint", about::HINT, &[]),
        command("explain", about::EXPLAIN, &[&rules]),
        command("stats", about::STATS, &[&[person("player", about::STATS_PLAYER)]]),
        command("leaderboard", about::LEADERBOARD, &[&[choice::<Ranking>("board", about::WHICH_BOARD)]]),
        command("stop", about::STOP, &[&[person("player", about::STOPPED_PLAYER).required(true)]]),
        command("forget", about::FORGET, &[]),
        command("help", about::HELP, &[]),
    ]
}

/// The numbers have no bounds here, so that the bot can say what is wrong with one.
fn rule_options() -> [CommandOption; 7] {
    let integer = |name, about| CommandOption::new(Kind::Integer, name, about);
    [
        choice::<Preset>("game", about::GAME),
        integer("min", about::MIN),
        integer("max", about::MAX),
        integer("base", about::BASE),
        integer("final", about::FINAL),
        choice::<Goal>("goal", about::GOAL),
        CommandOption::new(Kind::String, "steps", about::STEPS),
    ]
}

fn choice<T: Keyword + Describe>(name: &str, about: &str) -> CommandOption {
    let option = CommandOption::new(Kind::String, name, about);
    T::ALL.iter().fold(option, |option, choice| option.add_string_choice(choice.describe(), choice.keyword()))
}
