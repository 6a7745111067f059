//! `ngame play` and `ngame demo`: the same service and views as on Discord, at a keyboard.

mod console;
mod demo;
mod local;
mod menu;
mod session;
mod typed;

use self::console::{Console, Stop};
pub use self::demo::demo;
pub use self::menu::Activity;
use self::session::Session;
use crate::engine::Difficulty;
use crate::error::Error;
use crate::flow::{First, Level, RuleOptions};
use crate::language::Language;
use crate::service::Environment;
use crate::view::{Medium, View};

/// The game to play, as the flags or the menu give it.
#[derive(Clone, Debug)]
pub struct PlayOptions {
    pub rules: RuleOptions,
    pub difficulty: Option<Difficulty>,
    pub first: Option<First>,
    /// How many people share the keyboard. A single player plays against the computer.
    pub players: u8,
    /// The level of the ladder to begin at, in place of any rules.
    pub level: Option<Level>,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { rules: RuleOptions::default(), difficulty: None, first: None, players: 1, level: None }
    }
}

pub fn play(flags: &PlayOptions, language: Language, environment: Environment) -> Result<(), Error> {
    let medium = Medium::Terminal { alone: flags.players == 1 };
    let view = View { medium, language, files: false };
    flags.rules.resolve(&mut rand::rng()).map_err(|error| Error::Usage(view.setup_error(&error)))?;
    let mut session = Session::new(Console::open(view), environment)?;
    Stop::conclude(session.run(flags))
}

/// Asks what a newcomer wants to do. Returns `None` if they quit.
pub fn ask_activity(language: Language) -> Result<Option<Activity>, Error> {
    let view = View { medium: Medium::Terminal { alone: true }, language, files: false };
    match menu::activity(&mut Console::open(view)) {
        Ok(activity) => Ok(Some(activity)),
        Err(stop) => Stop::conclude(Err(stop)).map(|()| None),
    }
}
