//! An invitation, while it waits and once it has closed.

use crate::game::{Board, Closure, First, Game, Mode, SeatNo};
use crate::language::say;
use crate::view::{Screen, View, words};

impl View {
    pub fn offer(&self, board: &Board) -> Screen {
        let game = &board.game;
        let clock = game.traits().clock.map(|clock| words::clock(self.language, clock)).unwrap_or_default();
        let screen = match game.mode {
            Mode::Duel { first, .. } => self.invitation(game, first, &clock),
            Mode::Match(_) => self.invitation(game, First::Random, &clock),
            Mode::Party { .. } => self.lobby(game, &clock),
            Mode::Solo { .. } | Mode::Daily { .. } | Mode::Table(_) => self.title_and_rules(game),
        };
        screen.small(self.time_limit(board))
    }

    pub fn closed(&self, game: &Game, closure: Closure) -> Screen {
        let (host, party) = (self.seated(game, SeatNo::FIRST), matches!(game.mode, Mode::Party { .. }));
        let why = match (closure, game.invitee()) {
            (Closure::Declined, Some(guest)) => say!(self, closed_declined, host, guest = self.name(guest)),
            (Closure::Cancelled | Closure::Declined, _) => say!(self, closed_cancelled, host, party),
            (Closure::Lapsed, _) => say!(self, closed_lapsed, host, party),
            (Closure::Stopped, _) => say!(self, closed_stopped, host, party),
        };
        Screen::from(format!("**{}**", self.game_name(game))).text(why)
    }

    fn invitation(&self, game: &Game, first: First, clock: &str) -> Screen {
        let (host, guest) = (&self.seated(game, SeatNo::FIRST), game.invitee().map(|guest| self.name(guest)));
        let call = match &guest {
            Some(guest) => say!(self, challenge_named, host, guest),
            None => say!(self, challenge_open, host),
        };
        let terms = match (first, guest) {
            (First::Me, _) => say!(self, terms_named_starts, starter = host, clock),
            (First::Opponent, Some(starter)) => say!(self, terms_named_starts, starter, clock),
            (First::Opponent, None) => say!(self, terms_guest_starts, clock),
            (First::Random, _) => say!(self, terms_toss, clock),
        };
        self.title_and_rules(game).text(call).small(terms).small(self.unrated(game))
    }
}
