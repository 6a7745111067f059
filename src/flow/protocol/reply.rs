//! The result of a request, before it is put into words.

use super::Audience;
use crate::engine::{Difficulty, Position, Rules, Total, Verdict};
use crate::flow::{
    Agenda, Attempt, Card, CardId, ChannelId, Day, Game, GameId, Gradebook, Hint, Home, Leaderboard,
    LiveGames, MemberId, Move, Refusal, ResultsPage, ServerSettings, Setup, Stats, Switch, Timestamp,
    refusal,
};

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
    /// Whether the caller may now be challenged.
    Challenges {
        allowed: bool,
    },
    /// Carries the time at which it was asked for, so that its button can expire.
    ConfirmForget(Timestamp),
    Forgotten,
    /// The caller is also shown the commands that they may use as a `moderator` or an `admin`.
    Help {
        moderator: bool,
        admin: bool,
    },
    Home(Home),
    /// The caller asked for a board, and has live games only in other channels. `latest` is their last game here.
    GamesElsewhere {
        games: LiveGames,
        latest: Option<Box<Game>>,
    },
}

impl Reply {
    pub const fn in_place(board: Board) -> Self {
        Self::Board { board, delivery: Delivery::InPlace }
    }

    pub const fn posted(board: Board) -> Self {
        Self::Board { board, delivery: Delivery::Post }
    }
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
    DailyChannel(Option<ChannelId>),
}

/// A game as it should be shown at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub game: Game,
    pub deadline: Option<Timestamp>,
    /// The computer's move is already stored, but `game` shows the state before it until the pause ends.
    pub thinking: bool,
    /// Whether the game's server allows hints, undoing and reviews.
    pub coached: bool,
    /// What its player has left to play, if this game was against the computer and is over.
    pub agenda: Option<Agenda>,
}

impl Board {
    /// A board with no clock running, under the present `settings` of the game's server. The settings may
    /// have changed since the game last did.
    pub fn new(mut game: Game, settings: ServerSettings) -> Self {
        game.server_language = settings.language.0.or(game.server_language);
        Self { game, deadline: None, thinking: false, coached: settings.coach == Switch::On, agenda: None }
    }

    /// The position in which this member may move now, or why there is none.
    pub fn position_for(&self, member: MemberId) -> Result<Position, Refusal> {
        match self.game.position_for(member) {
            Err(Refusal::NotYourTurn(_)) if self.thinking => Err(refusal!(refused_thinking)),
            position => position,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// As a new message, which takes over from the game's earlier board.
    Post,
    /// On the message that was pressed.
    InPlace,
}

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub game: Game,
    /// The last [`History::LONGEST`] moves.
    pub moves: Vec<Move>,
}

impl History {
    /// Keeps the history's file under 3 MB even with the longest totals, well within Discord's limit.
    pub const LONGEST: usize = 50_000;
}

/// A finished two-player game, to be reviewed.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedGame {
    pub game: Game,
    pub rules: Rules,
    /// The total at which play stopped.
    pub total: Total,
    /// Every move. The first seat made the first one, from the base unless the game is a retry.
    pub moves: Vec<Move>,
    /// Whether the caller may retry from the deciding mistake.
    pub retry: bool,
    /// Whether the review marked one of the caller's live games as assisted.
    pub assisted: bool,
}

impl ReviewedGame {
    /// `None` if the game never began.
    pub fn new(game: Game, moves: Vec<Move>) -> Option<Self> {
        Some(Self { rules: game.rules()?, total: game.total()?, game, moves, retry: false, assisted: false })
    }
}

/// A member's results in a day's puzzles. It holds no totals, so posting it spoils nothing for others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub game: GameId,
    /// The channel to post the result in.
    pub channel: ChannelId,
    pub member: MemberId,
    pub day: Day,
    pub streak: u32,
    /// The member's finished tries of that day, by difficulty and then in the order played.
    pub tries: Vec<SharedTry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedTry {
    pub attempt: Attempt,
    pub is_solved: bool,
    /// The verdict on each of the member's own moves.
    pub verdicts: Vec<Verdict>,
}

impl SharedTry {
    /// `None` unless the game is a finished daily puzzle.
    pub fn of(game: &Game) -> Option<Self> {
        let attempt = game.attempt().filter(|_| !game.is_live())?;
        Some(Self { attempt, is_solved: game.is_solved(), verdicts: game.own_verdicts() })
    }
}
