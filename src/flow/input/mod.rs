//! Reading what players type and press.

mod button;
mod command;
mod fold;
mod numeral;
mod suggest;
mod typed_move;

pub use button::{Action, Answer, Press};
pub use command::{Given, Options};
pub use fold::fold;
pub(super) use numeral::is_grouped;
pub use numeral::{Misread, read_number};
pub use suggest::{Suggestion, suggest};
pub use typed_move::{Mistake, Notation, gives_up};
