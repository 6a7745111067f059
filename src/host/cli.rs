//! The command line.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use tokio::task;

use super::settings::USUAL_PAUSE;
use super::{Error, Settings, Sources, doctor, runtime, setup, solve, stop_requested, tell};
use crate::engine::{Difficulty, Goal, Twist};
use crate::game::{First, Keyword, Level, PARTY_SEATS, Preset, RuleOptions};
use crate::language::Language;
use crate::language::numerals::{fold, read_number};
use crate::registry::Environment;
use crate::store;
use crate::terminal::{self, PlayOptions};

/// A Discord bot for counting games.
///
/// With no command, it serves if DISCORD_TOKEN is set, and otherwise offers the demo, a game or set-up.
/// Settings come from the environment, or from .env in the current folder.
#[derive(Parser)]
#[command(version)]
#[expect(clippy::doc_markdown, reason = "this is the text of --help")]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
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
    Demo(TerminalFlags),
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
        flags: TerminalFlags,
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

#[derive(Args)]
struct TerminalFlags {
    /// Make every toss and computer move repeatable
    #[arg(long, value_name = "N", value_parser = |text: &str| fold(text).parse::<u64>())]
    seed: Option<u64>,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Args)]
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
    let (status, message) = match dispatch(Cli::parse()) {
        Ok(()) | Err(Error::Quit) => return ExitCode::SUCCESS,
        Err(Error::Usage(message)) => (2, message),
        Err(Error::Runtime(message) | Error::Passing(message, _)) => (1, message),
    };
    drop(writeln!(io::stderr(), "ngame: {}", message.replace('`', "'")));
    ExitCode::from(status)
}

fn dispatch(cli: Cli) -> Result<(), Error> {
    let Some(command) = cli.command else { return welcome() };
    match command {
        CliCommand::Serve => super::serve::run(&Settings::read(&Sources::load()?)?),
        CliCommand::Setup { yes } => setup::run(!yes),
        CliCommand::Doctor => doctor::run(),
        CliCommand::Demo(flags) => terminal::demo(flags.language.get(), flags.environment()?),
        CliCommand::Play { rules, difficulty, first, players, level, flags } => {
            let options = PlayOptions { rules: rules.into(), difficulty, first, guests: players - 1, level };
            terminal::play(&options, flags.language.get(), flags.environment()?)
        }
        CliCommand::Solve { arguments, language, rules } => {
            solve::run(&rules.into(), &arguments, language.get())
        }
        CliCommand::Backup { path } => runtime()?.block_on(back_up(Sources::load()?.database(), path)),
    }
}

/// With no command, this serves. Someone at a terminal who has no token is asked for a command instead.
fn welcome() -> Result<(), Error> {
    let sources = Sources::load()?;
    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    let Some(advice) = sources.token().err().filter(|_| is_watched) else {
        return super::serve::run(&Settings::read(&sources)?);
    };
    tell(advice);
    dispatch(Cli::parse_from(["ngame", terminal::ask_command(LanguageFlag { language: None }.get())?]))
}

/// Copies the database, and leaves no partial file if a signal stops it.
async fn back_up(database: PathBuf, target: PathBuf) -> Result<(), Error> {
    let stop = task::spawn(stop_requested()?).abort_handle();
    let (name, signal) = (target.display().to_string(), stop.clone());
    let copying =
        task::spawn_blocking(move || store::backup(&database, &target, move || signal.is_finished()));
    match copying.await.map_err(Error::runtime)? {
        Err(_) if stop.is_finished() => {
            Err(Error::runtime("the backup was stopped, and no file was written"))
        }
        outcome => outcome.map(|()| tell(format!("Backed up to {name}"))).map_err(Error::runtime),
    }
}

impl TerminalFlags {
    /// What the registry needs for a game in the terminal.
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
    let number = read_number(text).ok().and_then(|number| number.try_into().ok());
    number.and_then(Level::new).ok_or("give a level in 1..=26")
}

impl LanguageFlag {
    /// What a script reads does not depend on whose machine it runs on.
    fn get(&self) -> Language {
        let ambient =
            || io::stdout().is_terminal().then(|| Language::of_environment(|name| env::var(name).ok()));
        self.language.or_else(ambient).unwrap_or_default()
    }
}

impl From<RuleFlags> for RuleOptions {
    fn from(RuleFlags { named, game, min, max, base, final_number, goal, steps, twist }: RuleFlags) -> Self {
        Self { game: game.or(named), min, max, base, final_number, goal, steps, twist }
    }
}
