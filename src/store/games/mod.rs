//! Games: their rows, the limits on starting them, and what follows when they change or end.

mod downtime;
mod limits;
mod mode_rows;
mod outbox;
mod results;
pub mod rows;
mod write;
