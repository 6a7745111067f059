//! What a player can ask for, whether by a command, a button or a form.

use super::Press;
use crate::engine::Difficulty;
use crate::game::{
    First, GameId, Level, MatchLength, MemberId, Ranking, Revision, RuleOptions, SettingsChange,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Start {
        options: RuleOptions,
        difficulty: Option<Difficulty>,
        first: Option<First>,
        private: bool,
    },
    Move(String),
    Challenge {
        opponent: Opponent,
        options: RuleOptions,
        first: Option<First>,
        clock: Option<String>,
    },
    Party {
        options: RuleOptions,
        clock: Option<String>,
    },
    Table {
        options: RuleOptions,
        clock: Option<String>,
    },
    Match {
        opponent: Opponent,
        length: Option<MatchLength>,
        clock: Option<String>,
    },
    /// Sets whether the caller may be challenged. Without `allow`, only shows the setting.
    Challenges {
        allow: Option<bool>,
    },
    /// Plays a level of the ladder: by default, the first that the caller has not passed.
    Ladder(Option<Level>),
    Puzzle(RuleOptions),
    Tournament(TournamentOptions),
    Admin(AdminRequest),
    Board,
    History,
    Resign,
    Stop(MemberId),
    Daily(Option<Difficulty>),
    Hint,
    Explain(RuleOptions),
    Stats(Option<MemberId>),
    Leaderboard(Ranking),
    Forget,
    Help,
    Home,
    Press(Press),
    /// A move typed into the form that **Other…** opened.
    Form {
        game: GameId,
        revision: Revision,
        text: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TournamentOptions {
    pub length: Option<MatchLength>,
    pub clock: Option<String>,
    /// When the tournament begins by itself, as it was typed.
    pub begins: Option<String>,
    pub weekly: Option<bool>,
}

/// Discord lets only a server's admins ask for these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdminRequest {
    Settings(SettingsChange),
    /// Starts the daily card in the caller's channel, or stops it. Without `post`, only says where it is.
    Daily {
        post: Option<bool>,
    },
    NewSeason,
    /// Takes this member off the server's leaderboards.
    Remove(MemberId),
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Anyone,
    Member(MemberId),
    ThisBot,
    OtherBot,
}
