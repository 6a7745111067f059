//! One game, from its invitation to its rematch. Each file adds one kind of action to [`Game`].

mod daily;
mod ending;
mod fair_play;
mod help;
mod invitation;
mod lobby;
mod mode;
mod play;
mod rematch;
mod seat;
mod slot;
mod solo;
mod state;
mod table;
mod tag;
mod time_limit;

pub use fair_play::rules_key;
pub use invitation::{DECLINE_WAIT, Terms};
pub use lobby::PARTY_SEATS;
pub use mode::{Mode, Slot};
pub use seat::{Exit, Player, Seat, SeatNo, Standing};
pub use slot::Focus;
pub use state::{Closure, Draft, Ending, Game, Move, Phase, Place};
pub use table::{RoundEnd, RoundResult, TABLE_SEATS, Table};
pub use tag::Tag;
pub use time_limit::{OFFER_LIFE, TimeLimit};
