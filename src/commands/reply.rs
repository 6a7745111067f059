//! The result of a request, before it is put into words.

use crate::engine::{Difficulty, Total};
use crate::game::{
    Audience, Board, Card, CardId, ChannelId, Delivery, Failure, Game, Gradebook, Hint, Home, Languages,
    Leaderboard, LiveGames, MemberId, Move, ResultsPage, ReviewedGame, ServerSettings, Setup, Share, Stats,
    Timestamp, Zone,
};
use crate::language::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Board {
        board: Board,
        delivery: Delivery,
    },
    /// A private look at a game whose board is in another channel.
    Glimpse(Board),
    /// The caller left this game from a message that is not its board.
    Left(Game),
    /// A moderator ended this member's private game, whose board they may not see.
    PrivateGameStopped(MemberId),
    /// Asks for a move in this game to be typed.
    Form(Game),
    History(History),
    Hint(Hint),
    /// `assisted` is true if the explanation marked one of the caller's live games as assisted.
    Explanation {
        setup: Setup,
        assisted: bool,
    },
    /// The explanation of one of the puzzles of a daily card.
    DailyExplanation {
        card: CardId,
        difficulty: Difficulty,
        setup: Setup,
        assisted: bool,
    },
    Review(ReviewedGame),
    Share(Share),
    Stats(Stats, Audience),
    Leaderboard(Leaderboard, Audience),
    /// A new copy of a card. From now on the bot keeps this copy up to date.
    Card(Card),
    /// The whole bracket of this card's tournament.
    Bracket(Card),
    Receipt(Receipt),
    Results(ResultsPage),
    Download(Gradebook),
    Admin(AdminReply),
    /// Asks whether to resign this game. Between the games of a match, asks whether to resign the match.
    ConfirmResignation(Game),
    /// The caller typed a resignation, and has all these games in the channel.
    WhichToResign(Vec<Game>),
    WishWithdrawn,
    /// Tells the caller where the mine that they chose is.
    Mine(Total),
    /// Whether the caller may now be challenged.
    Challenges {
        allowed: bool,
    },
    /// Carries the time at which it was asked for, so that its button can expire.
    ConfirmForget(Timestamp),
    Forgotten,
    Help,
    Home(Home),
    /// The caller asked for a board, and has live games only in other channels. `latest` is their last game here.
    GamesElsewhere {
        games: LiveGames,
        latest: Option<Box<Game>>,
    },
}

/// What a press on a card has done. The card itself changes a moment later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    Joined,
    Left,
    /// A moderator has put out this entrant, who had no match.
    PutOut(MemberId),
    Begun,
    Cancelled,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdminReply {
    Settings(ServerSettings),
    /// A confirmation carries the time at which it was asked for, so that its button can expire.
    ConfirmNewSeason(Timestamp),
    ConfirmErasure(Timestamp),
    Erasing,
    ConfirmRemoval(MemberId, Timestamp),
    Removed(MemberId),
    /// The channel that gets the server's daily card, if one does.
    DailyChannel(Option<ChannelId>, Zone),
}

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub game: Game,
    /// The last [`History::LONGEST`] moves.
    pub moves: Vec<Move>,
}

impl Audience {
    /// A reply is private unless it is listed here.
    pub fn of(outcome: &Result<Reply, Failure>) -> Self {
        let Ok(reply) = outcome else { return Self::Caller };
        match reply {
            Reply::Board { board, .. } => board.game.traits().audience,
            Reply::Stats(_, audience) | Reply::Leaderboard(_, audience) => *audience,
            Reply::Share(_) | Reply::Card(_) => Self::Channel,
            _ => Self::Caller,
        }
    }
}

impl Reply {
    pub const fn in_place(board: Board) -> Self {
        Self::Board { board, delivery: Delivery::InPlace }
    }

    pub const fn posted(board: Board) -> Self {
        Self::Board { board, delivery: Delivery::Post }
    }
}

impl History {
    /// Keeps the history's file under 3 MB even with the longest totals, well within Discord's limit.
    pub const LONGEST: usize = 50_000;
}

impl Languages {
    /// The language in which an outcome is told.
    pub fn of(self, outcome: &Result<Reply, Failure>) -> Language {
        match (Audience::of(outcome), outcome) {
            (Audience::Caller, _) => self.member,
            (_, Ok(Reply::Board { board, .. })) => board.game.language(),
            (_, Ok(Reply::Card(card))) => card.language,
            (Audience::Channel, _) => self.in_public(),
        }
    }
}
