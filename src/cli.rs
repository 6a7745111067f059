//! The command line.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::config::{Settings, Sources, USUAL_PAUSE};
use crate::engine::{Difficulty, Goal, Twist};
use crate::error::Error;
use crate::flow::{First, Keyword, Level, PARTY_SEATS, Preset, RuleOptions, fold, read_number};
use crate::language::Language;
use crate::service::Environment;
use crate::setup::Consent;
use crate::terminal::Activity;
use crate::{backup, doctor, serve, setup, solve, terminal};

/// A Discord bot for counting games.
///
/// With no command, it serves if DISCORD_TOKEN is set, and otherwise offers the demo, a game or set-up.
/// Settings come from the environment, or from .env in the current folder.
#[derive(Parser)]
#[command(version)]
#[expect(clippy::doc_markdown, reason = "this is the text of --help")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot
    Serve,
    /// Check a token, prepare its application, and write .env
    Setup {
        /// Read the token from standard input, and ask nothing
        #[arg(long)]
        yes: bool,
    },
    /// Check everything that the bot needs, and name the cure for each failure
    Doctor,
    /// Try every command in a pretend channel, with no token and no files
    Demo {
        #[command(flatten)]
        chance: SeedFlag,
        #[command(flatten)]
        language: LanguageFlag,
    },
    /// Play in the terminal, with no token and no files
    Play {
        /// How well the computer plays [default: medium]
        #[arg(long, value_parser = keyword::<Difficulty>(), ignore_case = true)]
        difficulty: Option<Difficulty>,
        /// Who starts
        #[arg(long, value_parser = keyword::<First>(), ignore_case = true)]
        first: Option<First>,
        /// How many people share the keyboard; one plays the computer
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = players)]
        players: u8,
        /// Climb the ladder from this level, 1 to 26
        #[arg(long, value_name = "N", value_parser = level, conflicts_with_all = ["RuleFlags", "difficulty", "first", "players"])]
        level: Option<Level>,
        #[command(flatten)]
        chance: SeedFlag,
        #[command(flatten)]
        language: LanguageFlag,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Say who wins and why, from any total
    Solve {
        #[command(flatten)]
        arguments: solve::Arguments,
        #[command(flatten)]
        language: LanguageFlag,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Copy the database, also while the bot runs
    Backup {
        /// The file to create
        path: PathBuf,
    },
}

#[derive(Args, Default)]
struct SeedFlag {
    /// Make every toss and computer move repeatable
    #[arg(long, value_name = "N", value_parser = |text: &str| fold(text).parse::<u64>())]
    seed: Option<u64>,
}

#[derive(Args, Default)]
struct LanguageFlag {
    /// The language to speak [default: LANG's on a terminal, otherwise en]
    #[arg(long, value_parser = keyword::<Language>(), ignore_case = true)]
    language: Option<Language>,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
struct RuleFlags {
    /// The same as --game
    #[arg(value_name = "GAME", value_parser = keyword::<Preset>(), ignore_case = true, conflicts_with = "game")]
    named: Option<Preset>,
    /// The game that the other rule flags override [default: 21]
    #[arg(long, value_parser = keyword::<Preset>(), ignore_case = true)]
    game: Option<Preset>,
    /// The smallest step
    #[arg(long, value_name = "N", value_parser = number, allow_hyphen_values = true)]
    min: Option<i64>,
    /// The largest step
    #[arg(long, value_name = "N", value_parser = number, allow_hyphen_values = true)]
    max: Option<i64>,
    /// The number to count from
    #[arg(long, value_name = "N", value_parser = number, allow_hyphen_values = true)]
    base: Option<i64>,
    /// The number that ends the game
    #[arg(long = "final", value_name = "N", value_parser = number, allow_hyphen_values = true)]
    final_number: Option<i64>,
    /// Whether to avoid the final number or to reach it
    #[arg(long, value_parser = keyword::<Goal>(), ignore_case = true)]
    goal: Option<Goal>,
    /// Allow only these steps, like 1,3,4
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    steps: Option<String>,
    /// An extra rule that makes the legal steps depend on the moves so far
    #[arg(long, value_parser = keyword::<Twist>(), ignore_case = true)]
    twist: Option<Twist>,
}

/// Runs the `ngame` program with this process's arguments and settings.
///
/// The status is 2 for a bad argument or setting, and 1 for a failure at run time.
#[must_use]
pub fn run() -> ExitCode {
    let (status, message) = match dispatch(Cli::parse().command) {
        Ok(()) | Err(Error::Quit) => return ExitCode::SUCCESS,
        Err(Error::Usage(message)) => (2, message),
        Err(Error::Runtime(message)) => (1, message),
    };
    drop(writeln!(io::stderr(), "ngame: {message}"));
    ExitCode::from(status)
}

fn dispatch(command: Option<Command>) -> Result<(), Error> {
    match command {
        Some(Command::Serve) => serve::run(&Settings::read(&Sources::load()?)?),
        Some(Command::Setup { yes }) => setup::run(if yes { Consent::Given } else { Consent::ToBeAsked }),
        Some(Command::Doctor) => doctor::run(),
        Some(Command::Demo { chance, language }) => terminal::demo(language.into(), chance.environment()?),
        Some(Command::Play { language, rules, difficulty, first, players, level, chance }) => {
            let options =
                terminal::PlayOptions { rules: rules.into(), difficulty, first, guests: players - 1, level };
            terminal::play(&options, language.into(), chance.environment()?)
        }
        Some(Command::Solve { arguments, language, rules }) => {
            solve::run(&rules.into(), &arguments, language.into())
        }
        Some(Command::Backup { path }) => backup::run(&Sources::load()?.database(), &path),
        None => {
            let sources = Sources::load()?;
            match sources.token() {
                Err(advice) if io::stdin().is_terminal() && io::stdout().is_terminal() => {
                    drop(writeln!(io::stdout(), "{advice}"));
                    welcome()
                }
                _ => serve::run(&Settings::read(&sources)?),
            }
        }
    }
}

/// Asks what to do, for someone who has started ngame with no command and no token.
fn welcome() -> Result<(), Error> {
    let (language, chance) = (LanguageFlag::default().into(), SeedFlag::default());
    match terminal::ask_activity(language)? {
        Activity::Demo => terminal::demo(language, chance.environment()?),
        Activity::Play => terminal::play(&terminal::PlayOptions::default(), language, chance.environment()?),
        Activity::Setup => setup::run(Consent::ToBeAsked),
    }
}

impl SeedFlag {
    /// What the service needs for a game in the terminal.
    fn environment(&self) -> Result<Environment, Error> {
        // Playing needs no files, so a broken .env is no reason to refuse.
        let sources = Sources::load().unwrap_or_else(|_| Sources::environment());
        let usual = if io::stdin().is_terminal() { USUAL_PAUSE } else { Duration::ZERO..=Duration::ZERO };
        Ok(Environment::real(self.seed, sources.pause()?.unwrap_or(usual)))
    }
}

fn keyword<T: Keyword + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.keyword()))
        .try_map(|word| T::from_keyword(&word).ok_or("not one of the choices"))
}

fn number(text: &str) -> Result<i64, &'static str> {
    read_number(text).map_err(|_| "give one whole number within ±10^15")
}

fn players(text: &str) -> Result<u8, &'static str> {
    let count = read_number(text).ok().and_then(|count| u8::try_from(count).ok());
    count.filter(|&count| (1..=PARTY_SEATS).contains(&count.into())).ok_or("give a number in 1..=10")
}

fn level(text: &str) -> Result<Level, &'static str> {
    read_number(text)
        .ok()
        .and_then(|number| Level::new(number.try_into().ok()?))
        .ok_or("give a level in 1..=26")
}

/// What a script reads does not depend on whose machine it runs on.
impl From<LanguageFlag> for Language {
    fn from(LanguageFlag { language }: LanguageFlag) -> Self {
        let ambient = || io::stdout().is_terminal().then(|| Self::of_environment(|name| env::var(name).ok()));
        language.or_else(ambient).unwrap_or_default()
    }
}

impl From<RuleFlags> for RuleOptions {
    fn from(RuleFlags { named, game, min, max, base, final_number, goal, steps, twist }: RuleFlags) -> Self {
        Self { game: game.or(named), min, max, base, final_number, goal, steps, twist }
    }
}
