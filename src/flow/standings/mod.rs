//! What finished games add up to.

mod rating;
mod record;

pub use rating::{RATED_GAMES_A_DAY, Rating, RatingChange, Stakes, Unrated};
pub use record::{Leaderboard, Placing, Ranking, Rated, Score, SoloRecord, Stats, Streak, Tally};
