//! Invitations and lobbies, open and closed.

use super::{Screen, View, controls, words};
use crate::flow::{Board, Closure, First, Game, Mode, PARTY_SEATS, SeatNo};

impl View {
    pub(super) fn offer(&self, board: &Board) -> Screen {
        let game = &board.game;
        let host = self.name(game.player(SeatNo::FIRST));
        let (order, call) = match (game.mode, game.invitee().map(|invitee| self.name(invitee))) {
            (Mode::Duel { first, .. }, invitee) => {
                let order = match first {
                    First::Me => format!("{host} starts"),
                    First::Opponent => format!("{} starts", invitee.as_deref().unwrap_or("Whoever accepts")),
                    First::Random => "A coin toss decides who starts".into(),
                };
                (order, format!("⚔️ {host} challenges {}!", invitee.as_deref().unwrap_or("anyone")))
            }
            _ => ("Lose a round and you are out".into(), self.guest_list(game, &host)),
        };
        let clock = game.clock().map(|clock| format!(" · {} a move", words::clock(clock)));
        let lapse = board.deadline.and_then(|deadline| self.moment(deadline));
        let lines = [
            self.title(game),
            words::rules(game.rules()),
            call,
            self.aside(format_args!("{order}{}", clock.unwrap_or_default())),
            self.unrated(game).unwrap_or_default(),
            lapse.map(|moment| self.aside(format_args!("Lapses {moment}"))).unwrap_or_default(),
        ];
        Screen { rows: controls::rows(board), ..Screen::public(lines) }
    }

    fn guest_list(&self, game: &Game, host: &str) -> String {
        let names: Vec<_> = game.seats.iter().map(|seat| self.name(seat.player)).collect();
        format!(
            "🎉 {host} is hosting. Join in!\nSeated, {} of {PARTY_SEATS}: {}",
            names.len(),
            names.join(", ")
        )
    }

    pub(super) fn closed(&self, game: &Game, closure: Closure) -> Screen {
        let host = self.name(game.player(SeatNo::FIRST));
        let what = if matches!(game.mode, Mode::Party { .. }) { "party" } else { "challenge" };
        let why = match (closure, game.invitee()) {
            (Closure::Declined, Some(invitee)) => {
                format!("{} declined the challenge from {host}.", self.name(invitee))
            }
            (Closure::Cancelled | Closure::Declined, _) => format!("The {what} from {host} was cancelled."),
            (Closure::Lapsed, _) => format!("⌛ The {what} from {host} lapsed after 10 minutes."),
            (Closure::Stopped, _) => format!("🛑 A moderator stopped the {what} from {host}."),
        };
        Screen::public([self.strong(words::title(&game.setup)), why])
    }
}
