//! From what the service says to a message for Discord.

use super::message::Message;
use crate::flow::{Audience, Board, Card, Game, Languages, MemberId, Ping};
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
        Message::plain(self.view(board.game.language()).board(board), board.game.audience())
    }

    /// A message of its own that notifies players.
    pub fn ping(self, ping: Ping, game: &Game) -> Message {
        Message::plain(self.view(game.language()).ping(ping, game), game.audience())
            .pinging(ping.members(game))
    }

    /// What is left of a board once a newer one takes over.
    pub fn replaced(self, game: &Game) -> Message {
        Message::plain(self.view(game.language()).replaced(game), game.audience())
    }

    pub fn card(self, card: &Card) -> Message {
        Message::plain(self.view(card.language).card(card), Audience::Channel)
    }

    pub fn champion(self, card: &Card, champion: MemberId) -> Message {
        Message::plain(self.view(card.language).champion(card, champion), Audience::Channel)
            .pinging([champion])
    }

    /// An outcome with no file.
    pub fn plain(self, outcome: &Outcome, languages: Languages) -> Message {
        Message::plain(self.view(languages.of(outcome)).outcome(outcome), Audience::of(outcome))
    }

    /// An outcome with its file, if `files` are allowed. Drawing a picture takes a while.
    pub async fn whole(self, outcome: &Outcome, languages: Languages, files: bool) -> Message {
        let view = View { files, ..self.view(languages.of(outcome)) };
        Message::whole(view.outcome(outcome), Audience::of(outcome)).await
    }

    const fn view(self, language: Language) -> View {
        View { medium: Medium::Discord { app: self.app }, language, files: false }
    }
}
