//! What each request does. Every file adds methods to [`RequestContext`].

mod admin;
mod cards;
mod coach;
mod commands;
mod context;
mod daily;
mod daily_card;
mod fair_play;
mod forget;
mod home;
mod ladder;
mod leaving;
mod next_game;
mod offers;
mod presses;
mod starts;
mod table;

pub use context::RequestContext;
