//! Events that span several games: matches, tournaments, and puzzles that many members try.

mod bracket;
mod card;
mod daily_card;
mod gradebook;
mod matches;
mod puzzle;
mod ready_check;
mod schedule;
mod tournament;

pub use bracket::{Bout, BoutNo, Bracket, Seed, Side};
pub use card::{CARD_LIFE, CARDS_A_HOST, Card, Event, MISDATED};
pub use daily_card::{DAILY_IDLE_DAYS, DailyCard, DailyStage, DayResult, DayResults};
pub use gradebook::{Gradebook, GradedCard, Grades};
pub use matches::{Match, MatchLength, Movers, Pairing, Stage, Victory};
pub use puzzle::{Puzzle, PuzzleRecord, PuzzleResult, ResultsPage};
pub use schedule::{Schedule, Weekly};
pub use tournament::{ENTRANTS, Progress, Tournament};
