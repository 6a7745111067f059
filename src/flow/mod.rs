//! The life of a game, from invitation to rematch, and the requests and replies that drive it.
//!
//! This module does no I/O: callers pass in the time and the random numbers. Each action changes a [`Game`]
//! in place. The service runs the action on a copy, so a refusal or a failed write leaves nothing half done.

mod coach;
mod events;
mod game;
mod ids;
mod input;
mod keyword;
mod protocol;
mod rules;
mod settings;
mod standings;
mod time;
mod uptime;

pub use coach::*;
pub use events::*;
pub use game::*;
pub use ids::*;
pub use input::*;
pub use keyword::Keyword;
pub use protocol::*;
pub use rules::*;
pub use settings::*;
pub use standings::*;
pub use time::{Day, Timestamp};
pub use uptime::Uptime;
