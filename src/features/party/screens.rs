//! A party's lobby, who is still in, and the order in which they finished.

use std::cmp::Reverse;

use crate::game::{Exit, Game, Mode, PARTY_SEATS, Seat, SeatNo, Standing};
use crate::language::say;
use crate::view::{Screen, View};

impl View {
    pub fn lobby(&self, game: &Game, clock: &str) -> Screen {
        let players = self.language.all_of(game.seats.iter().map(|seat| self.name(seat.player)));
        self.title_and_rules(game)
            .text(say!(self, lobby_call, host = self.seated(game, SeatNo::FIRST)))
            .text(say!(self, lobby_seated, seated = game.seats.len(), seats = PARTY_SEATS, players))
            .small(say!(self, terms_party, clock))
    }

    /// Says how the latest round was lost.
    pub fn knock_out(&self, game: &Game) -> Option<String> {
        self.exit(game).map(|exit| format!("💥 {exit}"))
    }

    /// The message that pings the loser of a round, where no new board has done so.
    pub fn knock_out_call(&self, game: &Game) -> String {
        let turn = game.mover().map(|mover| say!(self, turn, mover = self.name(mover)));
        self.knock_out(game).into_iter().chain(turn).collect::<Vec<_>>().join("\n")
    }

    /// The circle of those who are left, and who is out.
    pub fn party_standing(&self, game: &Game, turn: SeatNo) -> Vec<String> {
        let Mode::Party { .. } = game.mode else { return Vec::new() };
        let (left, out): (Vec<&Seat>, Vec<&Seat>) =
            game.seats.iter().partition(|seat| seat.standing == Standing::In);
        let circle = self.circle(game, turn);
        let circle = say!(self, party_circle, circle, left = left.len(), players = game.seats.len());
        let names = out.iter().map(|seat| self.name(seat.player));
        let out = (!out.is_empty()).then(|| say!(self, party_out, players = self.language.all_of(names)));
        [circle].into_iter().chain(out).collect()
    }

    /// A party's players, from the winner to the first who went out. Those still in at the end share a place.
    pub fn finishing_order(&self, game: &Game) -> Option<String> {
        let winner = game.winner().filter(|_| game.seats.len() > 2)?;
        let lasted = |(number, seat): &(SeatNo, &Seat)| match seat.standing {
            Standing::Out { exit, round } => (false, round, exit != Exit::Left),
            Standing::In | Standing::Invited => (*number == winner, u8::MAX, true),
        };
        let mut seats: Vec<_> = game.numbered_seats().collect();
        seats.sort_by_key(|seat| Reverse(lasted(seat)));
        let placing = |seat: &(SeatNo, &Seat)| {
            let place = 1 + seats.iter().filter(|other| lasted(other) > lasted(seat)).count();
            say!(self, party_place, place, name = self.name(seat.1.player))
        };
        Some(say!(self, party_order, places = seats.iter().map(placing).collect::<Vec<_>>().join(" · ")))
    }
}
