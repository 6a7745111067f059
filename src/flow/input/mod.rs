//! Reading what players type and press.

mod button;
mod choice;
mod command;
mod fold;
mod numeral;
mod offered;
mod option;
mod suggest;
mod typed_move;

pub use button::{Action, Answer, CardAction, Press};
pub use choice::Choice;
pub use command::{COMMANDS, Command, TopLevel};
pub use fold::fold;
pub(super) use numeral::is_grouped;
pub use numeral::{Misread, read_number};
pub use offered::PartialChoice;
pub use option::{Declaration, Given, Kind, Options};
pub use suggest::{Suggestion, suggest};
pub use typed_move::{Mistake, Notation, gives_up, is_only_numbers};
