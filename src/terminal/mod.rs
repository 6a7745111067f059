//! `ngame play` and `ngame demo`: the same service and views as on Discord, at a keyboard.

mod console;
mod demo;
mod menu;
mod play;
mod room;
mod typed;

pub use self::demo::demo;
pub use self::menu::ask_command;
pub use self::play::{PlayOptions, play};
