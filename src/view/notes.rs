//! Short messages that are neither a board nor a refusal.

use super::words;
use crate::commands::{Action, Press, Receipt, Suggestion};
use crate::engine::{Finish, Played};
use crate::game::{Board, BoardAddress, Game, Mode, Notation, Phase, Ping, Player, Slot, Timestamp, refusal};
use crate::language::{Language, say};
use crate::view::{Block, Button, Screen, Tone, View};

/// A form with one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// Discord allows at most 45 characters here, and in the label.
    pub title: String,
    pub label: String,
    /// Discord allows at most 100 characters.
    pub placeholder: String,
}

impl View {
    pub fn receipt(&self, receipt: Receipt) -> Screen {
        Screen::from(match receipt {
            Receipt::Joined => say!(self, tournament_joined),
            Receipt::Left => say!(self, tournament_left),
            Receipt::PutOut(member) => say!(self, entrant_put_out, name = self.member(member)),
            Receipt::Begun => say!(self, tournament_begun),
            Receipt::Cancelled => say!(self, tournament_was_cancelled),
            Receipt::Closed => say!(self, card_was_closed),
        })
    }

    /// A ping is a message of its own, because editing a board notifies nobody.
    pub fn ping(&self, ping: Ping, game: &Game, board: Option<BoardAddress>) -> Screen {
        let name = self.language.all_of(ping.members(game).into_iter().map(|member| self.member(member)));
        let mover = || self.name(game.mover().unwrap_or(Player::Forgotten));
        Screen::from(match ping {
            Ping::Challenged(_) => say!(self, ping_challenged, name),
            Ping::Accepted(host) if game.position_for(host).is_ok() => say!(self, ping_accepted_first, name),
            Ping::Accepted(_) => say!(self, ping_accepted_second, name),
            Ping::BegunBy(_) if name == mover() => say!(self, ping_begun_first, name),
            Ping::BegunBy(_) => say!(self, ping_begun, players = name, mover = mover()),
            Ping::Turn(_) => game.total().map(|total| say!(self, ping_turn, name, total)).unwrap_or_default(),
            Ping::Awaited(_) | Ping::Paired => say!(self, ping_get_ready, players = name),
            Ping::KnockedOut(_) => self.knock_out_call(game),
            Ping::Reminder(_) => say!(self, ping_reminder, name, link = self.link(game.place, board)),
        })
    }

    /// The text that replaces a board once a newer one is posted. It shows no turn or clock that could go
    /// stale.
    pub fn replaced(&self, game: &Game) -> Screen {
        Screen::default().small(say!(self, board_replaced, game = self.game_name(game)))
    }

    pub fn replaced_card(&self) -> Screen {
        Screen::default().small(say!(self, card_replaced))
    }

    pub fn glimpse(&self, board: &Board) -> Screen {
        let game = &board.game;
        Screen { rows: Vec::new(), ..self.board(board) }
            .text(say!(self, board_elsewhere, channel = self.channel(game.place.channel)))
            .row(game.is_live().then(|| self.leave_button(game)))
    }

    pub fn confirm_resignation(&self, game: &Game) -> Screen {
        let question = match game.mode {
            _ if game.has_ready_check() => say!(self, resign_match),
            Mode::Match(_) => say!(self, resign_match_game),
            Mode::Daily { .. } => say!(self, resign_daily),
            _ if game.is_costly_to_leave() => say!(self, resign_rated),
            Mode::Solo { .. } | Mode::Duel { .. } | Mode::Party { .. } | Mode::Table(_) => {
                say!(self, resign_plain)
            }
        };
        Screen::from(question).text(self.title_and_channel(game)).row([self.button(game, confirmation(game))])
    }

    pub fn which_to_resign(&self, games: &[Game]) -> Screen {
        let button = |game: &Game| {
            let leave = self.leave_button(game);
            let is_resignation = leave.press == Press::Game(game.id, Action::AskResign);
            let press = if is_resignation { Press::Game(game.id, confirmation(game)) } else { leave.press };
            // These kinds are named after their rules, as a game from `/ngame start` is, so the name would not
            // tell their buttons apart.
            let kind = match game.mode {
                Mode::Duel { .. } => say!(self, kind_duel),
                Mode::Party { .. } => say!(self, kind_party),
                _ if game.traits().slot == Slot::Card => say!(self, kind_puzzle),
                _ => return self.naming(game, Button { press, ..leave }),
            };
            Button {
                label: say!(self, button_naming_game, label = &leave.label, game = kind),
                press,
                ..leave
            }
        };
        let buttons: Vec<_> = games.iter().map(button).collect();
        let screen = Screen::from(say!(self, resign_which))
            .with(games.iter().map(|game| Block::Text(self.title(game))));
        Screen { rows: buttons.chunks(2).map(<[Button]>::to_vec).collect(), ..screen }
    }

    pub fn left(&self, game: &Game) -> Screen {
        if game.is_between_games() {
            return Screen::from(say!(self, left_match_game))
                .row([self.button(game, Action::Show), self.leave_button(game)]);
        }
        say!(self, left_game, game = self.game_name(game)).into()
    }

    /// Asks for a typed move when Discord will no longer open the form.
    pub fn type_instead(&self, game: &Game) -> Screen {
        let Phase::Playing { position, .. } = game.phase else {
            return self.refusal(&refusal!(refused_over));
        };
        let first = words::legal_moves(self.language, &position, game.notation());
        say!(self, sentences, first, second = say!(self, form_unavailable)).into()
    }

    pub fn confirm_forget(&self, asked: Timestamp) -> Screen {
        let confirm = Button::new(say!(self, button_forget), Press::DeleteMyData(asked)).tone(Tone::Danger);
        Screen::from(say!(self, forget_question)).text(say!(self, forget_warning)).row([confirm])
    }
}

const fn confirmation(game: &Game) -> Action {
    if game.has_ready_check() { Action::ConfirmForfeit } else { Action::ConfirmResign }
}

/// The form that **Other…** opens.
pub fn form(language: Language, game: &Game) -> Form {
    let notation = game.notation();
    let (title, placeholder) = match game.phase {
        Phase::Playing { position, .. } => (
            say!(language, form_title, total = position.total()),
            words::legal_moves(language, &position, notation),
        ),
        Phase::Waiting | Phase::Closed(_) | Phase::Ended { .. } => Default::default(),
    };
    let label = match notation {
        Notation::Total => say!(language, form_total),
        Notation::Step => say!(language, form_step),
    };
    Form { title, label, placeholder }
}

/// A legal move as autocomplete lists it. It reveals no more than the move's button would.
pub fn suggestion(language: Language, &Suggestion { number, step, position }: &Suggestion) -> String {
    let (total, loses) = (position.total() + step, position.play(step) == Ok(Played::Over(Finish::Overshot)));
    // The numbers are not grouped, since they show what to type.
    if number == total.get() {
        say!(language, suggestion_total, number = number.to_string(), step = step.to_string(), loses)
    } else {
        say!(language, suggestion_step, number = number.to_string(), total = total.to_string(), loses)
    }
}
