//! Getting messages in front of players: answers to interactions, and edits to boards.

pub mod board_messages;
mod boards;
pub mod compose;
pub mod message;
pub mod responder;
