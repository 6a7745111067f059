//! Short messages that are neither a board nor a refusal.

use super::{Button, Screen, Tone, View, words};
use crate::flow::{Board, Game, Phase, Ping, Press};
use crate::language::say;

impl View {
    /// A message of its own, since an edit to the board notifies nobody.
    pub fn ping(&self, ping: Ping, game: &Game) -> Screen {
        let (name, own_turn) = (self.member(ping.member()), game.position_for(ping.member()).is_ok());
        Screen::from(match ping {
            Ping::Challenged(_) => say!(self, ping_challenged, name),
            Ping::Accepted(_) if own_turn => say!(self, ping_accepted_first, name),
            Ping::Accepted(_) => say!(self, ping_accepted_second, name),
            Ping::Turn(_) => say!(self, ping_turn, name, total = game.total()),
        })
    }

    /// What is left of a board once a newer one takes over: no turn or clock that would go stale.
    pub fn replaced(&self, game: &Game) -> Screen {
        Screen::default().small(say!(self, board_replaced, game = self.game_name(game)))
    }

    pub(super) fn help(&self) -> Screen {
        let intro = Screen::from(say!(self, help_title)).text(say!(self, help_intro));
        if self.in_terminal() {
            return intro.text(say!(self, help_terminal)).text(say!(self, help_example));
        }
        let daily = Button::new(say!(self, button_daily), Press::Daily);
        intro.text(say!(self, help_commands)).text(say!(self, help_example)).row([self.play_button(), daily])
    }

    pub(super) fn glimpse(&self, board: &Board) -> Screen {
        let game = &board.game;
        Screen { rows: Vec::new(), ..self.board(board) }
            .text(say!(self, board_elsewhere, channel = self.channel(game.place.channel)))
            .row(game.is_live().then(|| self.leave_button(game)))
    }

    /// Stands in for the form where one cannot be opened.
    pub(super) fn type_instead(&self, game: &Game) -> Screen {
        let Phase::Playing { position, .. } = game.phase else { return self.help() };
        let first = words::legal_moves(self.language, &position, game.setup.notation());
        say!(self, sentences, first, second = say!(self, form_unavailable)).into()
    }

    pub(super) fn confirm_forget(&self) -> Screen {
        let confirm = Button::new(say!(self, button_forget), Press::DeleteMyData).tone(Tone::Danger);
        Screen::from(say!(self, forget_question)).text(say!(self, forget_warning)).row([confirm])
    }
}
