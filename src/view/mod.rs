//! What players see. A reply goes in and a [`Screen`] comes out; nothing here does I/O.
//!
//! The words are in `locales/`. Messages are plain text, never embeds, because plain text needs no permission
//! and uses a phone's whole width.

mod admin;
mod board;
mod bracket;
mod cards;
mod coach;
mod columns;
mod commands;
mod controls;
mod daily;
mod daily_card;
mod forms;
mod gradebook;
mod help;
mod history;
mod home;
mod ladder;
mod lobby;
mod matches;
mod mistakes;
mod names;
mod notes;
mod picture;
mod prompts;
mod records;
mod refusal;
mod render;
mod result;
mod screen;
mod table;
#[cfg(test)]
pub mod tests;
mod tournament;
mod twist;
mod words;

use std::sync::OnceLock;

pub use commands::CommandIds;
pub use forms::{Form, form, suggestion};
pub use names::mentioned;
pub use picture::Picture;
pub use prompts::Question;
pub use screen::{Attachment, Block, Button, Screen, Tone};

use crate::flow::{Failure, MemberId, Reply, Timestamp};
use crate::language::{Language, say};

/// Puts replies into words, for one medium and in one language.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub medium: Medium,
    pub language: Language,
    /// Whether a screen may carry a file. Every screen must also make sense without its file.
    pub files: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Members are shown as mentions, and the computer as a mention of the `app`.
    Discord { app: MemberId, commands: CommandIds },
    /// Members are numbered from one, or are "You" when playing `alone`.
    Terminal { alone: bool },
    /// A terminal that shows what Discord would at the time `now`. Member 1 has the first of the `names`.
    Demo { names: &'static [OnceLock<String>], now: Timestamp },
}

impl View {
    pub fn outcome(&self, outcome: &Result<Reply, Failure>) -> Screen {
        match outcome {
            Ok(reply) => self.reply(reply),
            Err(Failure::Refused(refusal)) => self.refusal(refusal),
            Err(Failure::Fault(fault)) => self.fault(*fault),
        }
    }

    const fn in_terminal(&self) -> bool {
        matches!(self.medium, Medium::Terminal { .. })
    }

    fn reply(&self, reply: &Reply) -> Screen {
        match reply {
            Reply::Board { board, .. } => self.board(board),
            Reply::Glimpse(board) => self.glimpse(board),
            Reply::Left(game) => self.left(game),
            Reply::ConfirmResignation(game) => self.confirm_resignation(game),
            Reply::WhichToResign(games) => self.which_to_resign(games),
            Reply::WishWithdrawn => say!(self, rematch_withdrawn).into(),
            Reply::Challenges { allowed: true } => say!(self, challenges_allowed).into(),
            Reply::Challenges { allowed: false } => say!(self, challenges_refused).into(),
            Reply::PrivateGameStopped(member) => {
                say!(self, puzzle_stopped, name = self.member(*member)).into()
            }
            Reply::Form(game) => self.type_instead(game),
            Reply::History(history) => self.history(history),
            Reply::Hint(hint) => self.hint(hint),
            Reply::Explanation { setup, assisted } => self.explanation(setup, setup.rules.base(), *assisted),
            Reply::DailyExplanation { card, difficulty, setup, assisted } => {
                self.daily_explanation(*card, *difficulty, setup, *assisted)
            }
            Reply::Review(reviewed) => self.review(reviewed),
            Reply::Share(share) => self.share(share),
            Reply::Stats(stats, _) => self.stats(stats),
            Reply::Leaderboard(leaderboard, _) => self.leaderboard(leaderboard),
            Reply::Card(card) => self.card(card),
            Reply::Bracket(card) => self.whole_bracket(card),
            Reply::Receipt(receipt) => self.receipt(*receipt),
            Reply::Results(page) => self.results(page),
            Reply::Download(gradebook) => self.download(gradebook),
            Reply::Admin(reply) => self.admin(*reply),
            Reply::ConfirmForget(asked) => self.confirm_forget(*asked),
            Reply::Forgotten => say!(self, forget_done).into(),
            Reply::Help { moderator, admin } => self.help(*moderator, *admin),
            Reply::Home(home) => self.home(home),
            Reply::GamesElsewhere { games, latest } => self.games_elsewhere(games, latest.as_deref()),
        }
    }
}
