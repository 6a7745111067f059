//! What finished games add up to.

mod agenda;
mod daily;
mod rating;
mod record;
mod stakes;

pub use agenda::{Agenda, Home, LiveGames, NextStep};
pub use daily::{Attempt, DailyRecord, Tried, TryResult};
pub use rating::{Rating, RatingChange};
pub use record::{Leaderboard, Placing, Ranking, Rated, Score, SoloRecord, Stats, Streak, Tally};
pub use stakes::{RATED_GAMES_A_DAY, Stakes, Unrated};
