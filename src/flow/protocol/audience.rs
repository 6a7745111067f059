//! Who may see an answer. That is settled before it is put into words, since it decides the language.

use super::{Failure, Reply};
use crate::flow::{Game, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Only the member who asked.
    Caller,
    /// Everyone in the channel.
    Channel,
}

impl Audience {
    pub const fn of(outcome: &Result<Reply, Failure>) -> Self {
        let Ok(reply) = outcome else { return Self::Caller };
        match reply {
            Reply::Board { board, .. } => board.game.audience(),
            Reply::Share(_) | Reply::Stats(_) | Reply::Leaderboard(_) => Self::Channel,
            Reply::Glimpse(_)
            | Reply::Left(_)
            | Reply::PuzzleStopped(_)
            | Reply::Form(_)
            | Reply::History(_)
            | Reply::Hint(_)
            | Reply::Explanation { .. }
            | Reply::Review(_)
            | Reply::ConfirmForget
            | Reply::Forgotten
            | Reply::Help => Self::Caller,
        }
    }
}

impl Game {
    /// Who may see this game's boards.
    pub const fn audience(&self) -> Audience {
        match self.mode {
            Mode::Daily { .. } => Audience::Caller,
            Mode::Solo { .. } | Mode::Duel { .. } | Mode::Party { .. } => Audience::Channel,
        }
    }
}
