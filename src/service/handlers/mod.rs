//! What each request does. Every file adds methods to [`RequestContext`].

mod coach;
mod commands;
mod context;
mod daily;
mod forget;
mod offers;
mod presses;
mod starts;

pub use context::RequestContext;
