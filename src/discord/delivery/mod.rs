//! Getting messages in front of players: answers to interactions, and whatever the outbox holds.

mod board_messages;
mod cards;
pub mod compose;
mod job;
pub mod message;
pub mod messenger;
mod outbox;
mod replies;
pub mod responder;
mod screens;
