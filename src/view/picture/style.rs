//! The look of each mark, which the line and its legend share.

use super::canvas::{BLUE, CARD, Coat, Colour, GOLD, GREEN, Pen, RED, VIOLET};
use crate::flow::SeatNo;

/// The smallest size of text, chosen to be readable on a phone.
pub const TEXT_SIZE: f32 = 11.0;

pub const KEY: Coat = Coat::filled(GOLD, CARD);
pub const LOSING: Coat = Coat::hollow(RED);
pub const MISTAKE: Pen = Pen::solid(RED, 2.6);
pub const BETTER: Pen = Pen::dashed(GREEN, 2.0);
pub const SOME_KEYS: Pen = Pen::dashed(GOLD, 2.0);

pub const fn colour(seat: SeatNo) -> Colour {
    if seat.0 == 0 { BLUE } else { VIOLET }
}
