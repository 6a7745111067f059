pub mod boards;
mod confirmations;
mod limits;
pub mod old_buttons;
mod several_games;
mod twists;
