//! Short messages that are neither a board nor a refusal.

use super::{Button, Screen, Tone, View, words};
use crate::flow::{Action, Board, Game, MemberId, Mode, Phase, Ping, Press};

impl View {
    pub(super) fn help(&self) -> Screen {
        let intro = [
            format!("{} · counting games", self.strong("ngame")),
            "Take turns adding to one total. In 21, add 1 to 3, and whoever reaches 21 loses.".into(),
        ];
        let commands: &[&str] = if self.in_terminal() {
            &[
                "Type a number to move, or the word on a button.",
                "`hint`, `undo`, `review`, `explain`: learn to win",
                "`board`, `history`, `stats`: look back",
                "`resign`: give up this game",
                "`/ngame start min:3 max:5 base:10 final:30`: new rules",
                "`q`: quit",
            ]
        } else {
            &[
                "`/ngame start` play the computer",
                "`/ngame challenge` duel a friend",
                "`/ngame party` up to 10 players",
                "`/ngame daily` today's puzzle",
                "`/move 14` or press a button",
                "`/ngame board`, `history`, `resign`",
                "`/ngame hint`, `explain` learn to win",
                "`/ngame stats`, `leaderboard`",
                "`/ngame stop` (moderators), `forget`",
                "-# Pick a `game`, or set `min`, `max`, `base`, `final`, `goal` or `steps`.",
            ]
        };
        Screen::private(intro.into_iter().chain(commands.iter().map(|&line| line.into())))
    }

    /// A message of its own, since an edit to the board notifies nobody.
    pub fn ping(&self, ping: Ping, game: &Game) -> Screen {
        let name = self.member(ping.member());
        let own_turn = game.position_for(ping.member()).is_ok();
        Screen::public([match ping {
            Ping::Challenged(_) => format!("⚔️ {name}, you have been challenged."),
            Ping::Accepted(_) if own_turn => format!("⚔️ {name}, your challenge was accepted. You start."),
            Ping::Accepted(_) => format!("⚔️ {name}, your challenge was accepted. You move second."),
            Ping::Turn(_) => format!("👉 {name}, your move. The total is {}.", words::total(game.total())),
        }])
    }

    /// What is left of a board once a newer one takes over: no turn or clock that would go stale.
    pub fn replaced(&self, game: &Game) -> Screen {
        Screen::public([self.aside(format_args!("{}: see the newer board", words::name_of(game)))])
    }

    pub(super) fn glimpse(&self, board: &Board) -> Screen {
        let game = &board.game;
        let whereabouts = format!("This game is played in {}.", self.channel(game.place.channel));
        let leave = way_out(game, "");
        Screen::private([self.board(board).text, whereabouts]).with_row(game.is_live().then_some(leave))
    }

    pub(super) fn left(&self, game: &Game) -> Screen {
        Screen::private([format!(
            "You have left {}, and are free to start another game.",
            self.strong(words::name_of(game))
        )])
    }

    pub(super) fn puzzle_stopped(&self, member: MemberId) -> Screen {
        Screen::private([format!(
            "🛑 You stopped {}'s daily puzzle. Their streak is safe.",
            self.member(member)
        )])
    }

    /// Stands in for the form where one cannot be opened.
    pub(super) fn type_instead(&self, game: &Game) -> Screen {
        let Phase::Playing { position, .. } = game.phase else { return self.help() };
        Screen::private([format!(
            "{} Type it with `/move`.",
            words::legal_moves(&position, game.setup.notation())
        )])
    }

    pub(super) fn confirm_forget(&self) -> Screen {
        let label = "Delete my data".into();
        Screen::private([
            &self.strong("Erase everything ngame has stored about you?"),
            "Your games, stats, ratings and streak go, in every server. Your live games end, and a rated duel counts as a loss. This cannot be undone.",
        ])
        .with_row([Button { label, press: Press::DeleteMyData, tone: Tone::Danger, enabled: true }])
    }
}

pub(super) fn forgotten() -> Screen {
    Screen::private(["Done. ngame has erased everything it stored about you."])
}

/// The button that leaves a game from a message that is not its board.
pub(super) fn way_out(game: &Game, suffix: &str) -> Button {
    let (label, action) = match (game.phase, game.mode) {
        (Phase::Waiting, Mode::Party { .. }) => ("Leave", Action::Withdraw),
        (Phase::Waiting, _) => ("Cancel", Action::Withdraw),
        _ => ("Resign", Action::Abandon),
    };
    Button::new(format!("{label}{suffix}"), game.id, action, Tone::Plain)
}
