//! Every word that a player reads. A reply goes in and a [`Screen`] comes out; nothing here does I/O.
//!
//! Messages are plain text, never embeds: they need no permission, and use a phone's whole width.

pub mod about;
mod board;
mod coach;
mod controls;
mod history;
mod lobby;
mod markup;
mod menu;
mod notes;
mod picture;
mod prompts;
mod records;
mod refusal;
mod screen;
#[cfg(test)]
mod tests;
mod words;

pub use markup::Medium;
pub use menu::{Describe, Form, form, suggestion};
pub use picture::Picture;
pub use prompts::Question;
pub use refusal::setup_error;
pub use screen::{Attachment, Button, Screen, Tone};

use crate::flow::{Failure, Reply};

/// Puts replies into words for one medium.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub medium: Medium,
    /// Whether a screen may carry a file. Without one, it must still make sense.
    pub files: bool,
}

impl View {
    pub fn outcome(&self, outcome: &Result<Reply, Failure>) -> Screen {
        match outcome {
            Ok(reply) => self.reply(reply),
            Err(Failure::Refused(refusal)) => self.refusal(refusal),
            Err(Failure::Fault(fault)) => refusal::fault(*fault),
        }
    }

    fn reply(&self, reply: &Reply) -> Screen {
        match reply {
            Reply::Board { board, .. } => self.board(board),
            Reply::Glimpse(board) => self.glimpse(board),
            Reply::Left(game) => self.left(game),
            Reply::PuzzleStopped(member) => self.puzzle_stopped(*member),
            Reply::Form(game) => self.type_instead(game),
            Reply::History(history) => self.history(history),
            Reply::Hint(hint) => self.hint(hint),
            Reply::Explanation { setup, assisted } => self.explanation(setup, setup.rules.base(), *assisted),
            Reply::Review(reviewed) => self.review(reviewed),
            Reply::Share(share) => self.share(share),
            Reply::Stats(stats) => self.stats(stats),
            Reply::Leaderboard(leaderboard) => self.leaderboard(leaderboard),
            Reply::ConfirmForget => self.confirm_forget(),
            Reply::Forgotten => notes::forgotten(),
            Reply::Help => self.help(),
        }
    }
}
