//! Reading what players type and press.

mod button;
mod command;
mod suggest;
mod typed_move;

pub use button::{Action, Answer, Press};
pub use command::{Given, Options};
pub use suggest::{Suggestion, suggest};
pub use typed_move::{Misread, Mistake, Notation, gives_up, read_number};
