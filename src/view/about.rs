//! What Discord's command picker says of each command and option, in at most 100 characters.

pub const NGAME: &str = "Counting games against the computer or each other";
pub const START: &str = "Play the computer";
pub const CHALLENGE: &str = "Challenge a friend, or anyone, to a duel";
pub const PARTY: &str = "Host a knockout game for 2 to 10 players";
pub const DAILY: &str = "Play today's puzzle";
pub const BOARD: &str = "Post your board again";
pub const HISTORY: &str = "See every move of your game here";
pub const RESIGN: &str = "Give up your game here";
pub const HINT: &str = "Get a hint against the computer";
pub const EXPLAIN: &str = "Learn who wins under some rules, and why";
pub const STATS: &str = "See a player's record, rating and streak";
pub const LEADERBOARD: &str = "See this server's top ten";
pub const STOP: &str = "End a member's game here (needs Manage Messages)";
pub const FORGET: &str = "Erase everything stored about you";
pub const HELP: &str = "How to play";
pub const MOVE: &str = "Make your move";

pub const NUMBER: &str = "The new total, like 14, or a step to add, like +4";
pub const GAME: &str = "A ready-made game (default: 21)";
pub const MIN: &str = "The smallest step";
pub const MAX: &str = "The largest step";
pub const BASE: &str = "The number to count from";
pub const FINAL: &str = "The number that ends the game";
pub const GOAL: &str = "Whether to avoid the final number or to reach it";
pub const STEPS: &str = "Allow only these steps, like 1,3,4";
pub const DIFFICULTY: &str = "How well the computer plays (default: medium)";
pub const FIRST: &str = "Who starts";
pub const OPPONENT: &str = "Who to challenge (default: anyone)";
pub const CLOCK: &str = "Time for each move, like 30s, 5m or 1d (default: 5m)";
pub const STOPPED_PLAYER: &str = "Whose game to end";
pub const STATS_PLAYER: &str = "Whose stats (default: yours)";
pub const WHICH_BOARD: &str = "Which leaderboard (default: rating)";
