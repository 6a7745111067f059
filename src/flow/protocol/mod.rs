//! What goes into the service, and what comes out.

mod audience;
mod refusal;
mod reply;
mod request;

pub use audience::Audience;
pub use refusal::{Failure, Fault, GAMES_A_MEMBER, Refusal};
pub use reply::{Board, Delivery, History, Ping, Reply, ReviewedGame, Share};
pub use request::{Caller, Opponent, Request, Venue};
