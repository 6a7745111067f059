//! What the terminal asks.

use super::{Describe, Screen, Tone, View, words};
use crate::flow::{Game, Keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Game,
    Minimum,
    Maximum,
    Base,
    Final,
    Difficulty,
    First,
    Again,
}

impl Question {
    /// The last entry of the menu of games.
    pub const CUSTOM: &str = "custom: set your own numbers";

    /// The question, with the answer that Enter gives.
    pub fn prompt(self, default: &str) -> String {
        let asked = match self {
            Self::Game => "Which game?",
            Self::Minimum => "Minimum step?",
            Self::Maximum => "Maximum step?",
            Self::Base => "Base, to count from?",
            Self::Final => "Final number, to avoid?",
            Self::Difficulty => "Difficulty?",
            Self::First => "Who starts?",
            Self::Again => "Play again?",
        };
        format!("{asked} [{default}] ")
    }

    /// What to say when the answer was none that it takes.
    pub const fn correction(self) -> &'static str {
        match self {
            Self::Game | Self::Difficulty | Self::First => {
                "That isn't on the list. Type its number or its name."
            }
            Self::Minimum | Self::Maximum | Self::Base | Self::Final => {
                "That isn't one whole number. Try again."
            }
            Self::Again => "That game is over. Type y to play again, n to quit, or the word on a button.",
        }
    }
}

impl View {
    /// The choices, numbered from one, and then `extra`.
    pub fn choices<T: Keyword + Describe>(extra: Option<&'static str>) -> String {
        let entries = T::ALL.iter().map(Describe::describe).chain(extra).zip(1..);
        entries.map(|(entry, number)| format!("  {number}. {entry}")).collect::<Vec<_>>().join("\n")
    }

    pub fn greeting(&self) -> String {
        format!("{} · type `help` for commands, or `q` to quit", self.strong("ngame"))
    }

    /// Stands in for a whole board during the computer's pause.
    pub fn thinking(&self, game: &Game) -> String {
        self.aside(format_args!("Total {}. The computer is thinking…", words::total(game.total())))
    }

    /// Names the player where several share the keyboard.
    pub fn move_prompt(&self, game: &Game) -> String {
        match game.mover().filter(|_| game.is_between_people()) {
            Some(mover) => format!("{}> ", self.name(mover)),
            None => "> ".into(),
        }
    }

    /// The buttons that work, as words to type. A losing move is marked, since it cannot be red alone.
    pub fn buttons_as_text(screen: &Screen) -> String {
        let shown =
            screen.rows.iter().flatten().filter(|button| button.enabled).map(|button| match button.tone {
                Tone::Danger => format!("\x1b[31m[{}!]\x1b[39m", button.label),
                _ => format!("[{}]", button.label),
            });
        shown.collect::<Vec<_>>().join(" ")
    }
}
