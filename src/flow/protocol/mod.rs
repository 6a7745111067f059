//! What goes into the service, and what comes out.

mod audience;
mod change;
mod ping;
mod refusal;
mod reply;
mod request;

pub use audience::{Audience, Languages};
pub use change::{CardChange, Change, ChangeSet, Origin, Pending, PendingCard};
pub use ping::Ping;
pub(crate) use refusal::refusal;
pub use refusal::{Failure, Fault, GAMES_A_MEMBER, Obstacle, Refusal};
pub use reply::{AdminReply, Board, Delivery, History, Receipt, Reply, ReviewedGame, Share, SharedTry};
pub use request::{AdminRequest, Caller, Opponent, Request, TournamentOptions, Venue};
