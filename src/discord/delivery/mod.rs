//! Getting messages in front of players: answers to interactions, and edits to boards.

mod boards;
pub mod message;
pub mod shown;
pub mod ticket;
