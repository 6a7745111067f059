//! What goes into the service, and what comes out.

mod audience;
mod change;
mod ping;
mod refusal;
mod reply;
mod request;

pub use audience::Audience;
pub use change::{Change, ChangeSet, Origin, Pending};
pub use ping::Ping;
pub use refusal::{Failure, Fault, GAMES_A_MEMBER, Refusal};
pub use reply::{Board, Delivery, History, Reply, ReviewedGame, Share};
pub use request::{Caller, Opponent, Request, Venue};
