//! `ngame play`: the same service and views as on Discord, at a keyboard.

mod console;
mod interview;
mod session;
mod typed;

use std::ops::RangeInclusive;
use std::time::Duration;

use self::console::{Console, Stop};
use self::session::Session;
use crate::engine::Difficulty;
use crate::error::Error;
use crate::flow::{First, RuleOptions};
use crate::service::Environment;
use crate::view::{Medium, View, setup_error};

/// The game that the flags ask for.
#[derive(Clone, Debug)]
pub struct Wishes {
    pub options: RuleOptions,
    pub difficulty: Option<Difficulty>,
    pub first: Option<First>,
    /// People at the keyboard. One plays the computer.
    pub players: u8,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { options: RuleOptions::default(), difficulty: None, first: None, players: 1 }
    }
}

pub fn play(wishes: Wishes, seed: Option<u64>, pause: RangeInclusive<Duration>) -> Result<(), Error> {
    wishes.options.resolve(&mut rand::rng()).map_err(|error| Error::Usage(setup_error(&error)))?;
    let view = View { medium: Medium::Terminal { alone: wishes.players == 1 }, files: false };
    let mut session = Session::new(Console::open(), view, Environment::real(seed, pause))?;
    match session.run(wishes) {
        Ok(()) | Err(Stop::Quit) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
    }
}
