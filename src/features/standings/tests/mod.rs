mod leaderboards;
mod pairs;
pub mod ratings;
