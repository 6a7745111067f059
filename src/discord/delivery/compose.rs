//! From what the service says to a message for Discord.

use super::message::Message;
use crate::delivery::Notice;
use crate::discord::registration::RegisteredIds;
use crate::flow::{Audience, BoardAddress, Languages, MemberId, people_in};
use crate::language::Language;
use crate::service::{Drawing, Outcome};
use crate::view::{CommandIds, Medium, Screen, View};

pub struct Composer {
    /// The bot as a member, who stands for the computer.
    pub app: MemberId,
    pub commands: RegisteredIds,
}

impl Composer {
    /// A board or a card. It carries the `notice` only if it names everyone whom that is for.
    pub fn drawing(&self, drawing: &Drawing, notice: Option<Notice>) -> Message {
        let message = self.about(drawing, |view| match drawing {
            Drawing::Board(board) => view.board(board),
            Drawing::Card(card) => view.card(card),
        });
        match (notice, drawing) {
            (Some(notice), Drawing::Board(_)) => message.pinging(drawing.members_for(notice)),
            (None, _) | (_, Drawing::Card(_)) => message,
        }
    }

    /// A message of its own that notifies players. `None` if there is no longer anybody to notify.
    pub fn notice(&self, notice: Notice, drawing: &Drawing, board: Option<BoardAddress>) -> Option<Message> {
        let message = self.about(drawing, |view| match (notice, drawing) {
            (Notice::Game(ping), Drawing::Board(shown)) => view.ping(ping, &shown.game, board),
            (Notice::Champion, Drawing::Card(card)) => view.champion(card),
            (Notice::Game(_), Drawing::Card(_)) | (Notice::Champion, Drawing::Board(_)) => Screen::default(),
        });
        Some(message.pinging(drawing.members_for(notice))).filter(Message::pings)
    }

    /// What is left of a board or a card once a newer message has replaced it.
    pub fn replaced(&self, drawing: &Drawing) -> Message {
        self.about(drawing, |view| match drawing {
            Drawing::Board(board) => view.replaced(&board.game),
            Drawing::Card(_) => view.replaced_card(),
        })
    }

    /// An outcome with no file.
    pub fn plain(&self, outcome: &Outcome, languages: Languages) -> Message {
        let screen = self.view(languages.of(outcome)).outcome(outcome);
        Message::plain(screen, self.with_app(people_in(outcome)), Audience::of(outcome))
    }

    /// An outcome with its file, if `files` are allowed. Drawing a picture takes a while.
    pub async fn whole(&self, outcome: &Outcome, languages: Languages, files: bool) -> Message {
        let screen = View { files, ..self.view(languages.of(outcome)) }.outcome(outcome);
        Message::whole(screen, self.with_app(people_in(outcome)), Audience::of(outcome)).await
    }

    fn about(&self, drawing: &Drawing, draw: impl FnOnce(View) -> Screen) -> Message {
        Message::plain(
            draw(self.view(drawing.language())),
            self.with_app(drawing.people()),
            drawing.audience(),
        )
    }

    fn with_app(&self, mut people: Vec<MemberId>) -> Vec<MemberId> {
        people.push(self.app);
        people
    }

    fn view(&self, language: Language) -> View {
        let commands = self.commands.get().copied().unwrap_or(CommandIds::UNKNOWN);
        View { medium: Medium::Discord { app: self.app, commands }, language, files: false }
    }
}
