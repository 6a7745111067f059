//! The two ways in which a request fails. Neither changes anything, unless it says so.

use crate::engine::Position;
use crate::flow::{
    CardId, ClockError, Game, GameId, Level, MemberId, Mistake, Notation, Player, SetupError, Timestamp,
    Venue,
};

/// How many live games and open invitations one member may have, across all channels.
pub const GAMES_A_MEMBER: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    Fault(Fault),
}

/// The player asked for something that cannot be had.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Setup(SetupError),
    Clock {
        typed: String,
        error: ClockError,
    },
    Move {
        mistake: Mistake,
        position: Position,
        notation: Notation,
    },
    DamagedButton,
    UnknownCommand,
    /// This option is missing, or has a value that it cannot take.
    BadOption(&'static str),
    UnknownGame,

    /// The caller has no live game here. With it comes their latest, if they have had one.
    NoGame(Option<Box<Game>>),
    AlreadyPlaying(Box<Game>),
    TooManyGames(Vec<Game>),
    /// Another player of a rematch has a game here already, or ten in all.
    PlayerBusy(MemberId),
    /// The caller has no game here, but this member has challenged them.
    Invited(Player),
    NotYourGame,
    NotYourTurn(Player),
    Thinking,
    YouAreOut,
    NotBegun,
    Over,
    NotOver,

    NoAudience(Venue),
    ChallengedSelf,
    ChallengedBot,
    RecentlyDeclined {
        until: Timestamp,
    },
    /// This member has asked not to be challenged.
    Unchallengeable(MemberId),
    OwnInvitation,
    NotInvited(Player),
    NotHost(Player),
    AlreadyBegun,
    AlreadyJoined,
    NotJoined,
    NotYoursToCancel,
    LobbyFull,
    NobodyJoined,
    AlreadyRematched,
    /// The caller has already asked for a rematch of this game.
    AlreadyWished(GameId),
    AlreadyReady,
    /// The caller's match waits for its players to get ready.
    NotReady,
    PlayerGone,
    NotModerator,
    NothingToStop(MemberId),

    NoHelpHere,
    /// The caller has this live duel, match or puzzle, which help would spoil.
    HelpWithheld(Box<Game>),
    NothingToUndo,
    NothingToRetry,
    NothingToReview,
    OneAttempt,
    AlreadyShared,
    /// This is the highest level that the caller may play.
    LevelLocked(Level),
    CoachOff,
    Card(CardRefusal),
    /// A confirmation was pressed too late, or twice.
    StaleConfirmation,
    NeedsServer,
    /// The caller has too many requests waiting.
    Flooding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRefusal {
    /// The bot could not keep a card up to date here.
    CannotPost,
    TooManyCards,
    Gone,
    /// Only the host may do that, or for some things a moderator.
    NotHost {
        host: Player,
        or_moderator: bool,
    },
    /// Help with its puzzle has to wait.
    StillOpen,
    Closed(CardId),
    /// This tournament is already running in the channel.
    TournamentHere(CardId),
    AlreadyEntered,
    NotEntered,
    Full,
    TooFew,
    Begun,
    Over,
}

/// The program could not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Storage,
    Busy,
    ShuttingDown,
    /// The request arrived in a form that could not be read.
    Unreadable,
    /// An erasure failed part of the way through.
    Unfinished,
    /// The request was served, but Discord would not show the reply.
    Unshown(Obstacle),
    Bug,
}

/// Why Discord would not show a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    AutoMod,
    /// The thread is archived or locked.
    ClosedThread,
    Other,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<CardRefusal> for Refusal {
    fn from(refusal: CardRefusal) -> Self {
        Self::Card(refusal)
    }
}

impl From<CardRefusal> for Failure {
    fn from(refusal: CardRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Refused(Refusal::Setup(error))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
