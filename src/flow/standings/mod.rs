//! What finished games add up to.

mod agenda;
mod daily;
mod rating;
mod record;
mod stakes;
mod streak;

pub use agenda::{Agenda, Home, LiveGames, NextStep};
pub use daily::{Attempt, DailyRecord, Tried};
pub use rating::{Rating, RatingChange};
pub use record::{Leaderboard, Placing, Ranking, Rated, Score, SoloRecord, Stats, Tally};
pub use stakes::{RATED_GAMES_A_DAY, Stakes, Unrated};
pub use streak::{Cutoff, DayRun, Streak};
