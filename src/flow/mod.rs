//! The life of a game, from invitation to rematch, and the requests and replies that drive it.
//!
//! Pure: the time and the dice are handed in. Each action changes a [`Game`] in place, and the
//! service runs it on a copy, so a refusal or a failed write leaves nothing half done.

mod command;
mod ending;
mod entry;
mod game;
mod hint;
mod ids;
mod invitation;
mod keyword;
mod lobby;
mod play;
mod puzzle;
mod random;
mod rating;
mod record;
mod refusal;
mod rematch;
mod reply;
mod request;
mod seat;
mod setup;
mod solo;
mod suggest;
mod time;

pub use command::{Given, Options};
pub use entry::{Misread, Mistake, Notation, gives_up, read_number};
pub use game::{Closure, Draft, Ending, Game, Mode, Move, Phase, Place};
pub use hint::{Grade, Hint};
pub use ids::{BoardAddress, ChannelId, GameId, MemberId, Revision, ServerId};
pub use invitation::{DECLINE_WAIT, Terms};
pub use keyword::Keyword;
pub use lobby::PARTY_SEATS;
pub use rating::{RATED_GAMES_A_DAY, Rating, RatingChange, Stakes, Unrated};
pub use record::{Leaderboard, Placing, Rated, Score, SoloRecord, Stats, Streak, Table, Tally};
pub use refusal::{Failure, Fault, GAMES_A_MEMBER, Refusal};
pub use reply::{Board, Delivery, History, Ping, Reply, Share, Study};
pub use request::{Action, Answer, Caller, Opponent, Press, Request, Venue};
pub use seat::{Exit, Player, Seat, SeatNo, Standing};
pub use setup::{First, Preset, RuleOptions, Setup, SetupError};
pub use suggest::{Suggestion, suggest};
pub use time::{Clock, ClockError, Day, Timestamp};
