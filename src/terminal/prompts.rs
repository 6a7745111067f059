//! What only the terminal says and asks.

use crate::game::Game;
use crate::language::{Phrase, say};
use crate::view::{Screen, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Activity,
    Game,
    Minimum,
    Maximum,
    Base,
    Final,
    Goal,
    Difficulty,
    First,
    Again,
}

impl View {
    /// The question, with the answer that Enter gives.
    pub fn prompt(&self, question: Question, default: &str) -> String {
        let asked = match question {
            Question::Activity => say!(self, ask_activity),
            Question::Game => say!(self, ask_game),
            Question::Minimum => say!(self, ask_minimum),
            Question::Maximum => say!(self, ask_maximum),
            Question::Base => say!(self, ask_base),
            Question::Final => say!(self, ask_final),
            Question::Goal => say!(self, ask_goal),
            Question::Difficulty => say!(self, ask_difficulty),
            Question::First => say!(self, ask_first),
            Question::Again => say!(self, ask_again),
        };
        format!("{asked} [{default}] ")
    }

    /// What to say when the answer was none that the question takes.
    pub fn correction(&self, question: Question) -> Screen {
        Screen::from(match question {
            Question::Activity | Question::Game | Question::Goal | Question::Difficulty | Question::First => {
                say!(self, wrong_choice)
            }
            Question::Minimum | Question::Maximum | Question::Base | Question::Final => {
                say!(self, wrong_number)
            }
            Question::Again => say!(self, wrong_again),
        })
    }

    /// The entries, numbered from one.
    pub fn menu(&self, entries: impl Iterator<Item = Phrase<'static>>) -> Screen {
        let lines = entries.zip(1..).map(|(entry, number)| format!("{number}. {}", self.say(entry)));
        Screen::default().table(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Stands in for a whole board during the computer's pause.
    pub fn thinking(&self, game: &Game) -> Screen {
        Screen::default().small(game.total().map(|total| say!(self, terminal_thinking, total)))
    }

    /// Names the player where several share the keyboard.
    pub fn move_prompt(&self, game: &Game) -> String {
        let mover = game.mover().filter(|_| game.is_between_people());
        format!("{}> ", mover.map(|mover| self.name(mover)).unwrap_or_default())
    }
}
