//! From what the service says to a message for Discord. Nothing else in the adapter calls the view.

use super::message::Message;
use crate::flow::{Audience, Board, Game, MemberId, Ping};
use crate::language::Language;
use crate::service::Outcome;
use crate::view::{Medium, View};

#[derive(Clone, Copy, Debug)]
pub struct Composer {
    /// The bot as a member, who stands for the computer.
    pub app: MemberId,
}

impl Composer {
    pub fn board(self, board: &Board) -> Message {
        Message::plain(self.view(false).board(board), board.game.audience())
    }

    /// A message of its own that notifies a player.
    pub fn ping(self, ping: Ping, game: &Game) -> Message {
        Message::plain(self.view(false).ping(ping, game), game.audience()).pinging(Some(ping.member()))
    }

    /// What is left of a board once a newer one takes over.
    pub fn replaced(self, game: &Game) -> Message {
        Message::plain(self.view(false).replaced(game), game.audience())
    }

    /// An outcome with no file.
    pub fn plain(self, outcome: &Outcome) -> Message {
        Message::plain(self.view(false).outcome(outcome), Audience::of(outcome))
    }

    /// An outcome with its file, if `files` are allowed. Drawing a picture takes a while.
    pub async fn whole(self, outcome: &Outcome, files: bool) -> Message {
        Message::whole(self.view(files).outcome(outcome), Audience::of(outcome)).await
    }

    fn view(self, files: bool) -> View {
        View { medium: Medium::Discord { app: self.app }, language: Language::default(), files }
    }
}
