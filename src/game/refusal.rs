//! The two ways in which a request fails: it is refused, or the program has a fault. A failed request changes
//! nothing, unless its variant says otherwise.

use super::{CardId, ClockError, Game, GameId, MemberId, Notation, Player, SetupError, Timestamp, Venue};
use crate::engine::{Forbidden, Position, Step};
use crate::language::Sentence;
use crate::language::numerals::Misread;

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
    /// One sentence says all that the player needs. [`refusal!`] makes these.
    Plain(Sentence),
    Setup(SetupError),
    Clock {
        typed: String,
        error: ClockError,
    },
    /// When a tournament begins. The wait until then has the limits of a clock.
    Begins {
        typed: String,
        error: ClockError,
    },
    UnknownZone(String),
    Move {
        mistake: Mistake,
        position: Position,
        notation: Notation,
    },
    /// This option is missing, or has a value that it cannot take.
    BadOption(&'static str),
    /// An option whose choices are only suggested was given some other text.
    UnknownChoice {
        option: &'static str,
        choices: Vec<&'static str>,
    },

    /// The caller has no live game in this channel. Holds their latest game here, if there was one.
    NoGame(Option<Box<Game>>),
    AlreadyPlaying(Box<Game>),
    TooManyGames(Vec<Game>),
    /// Another player of a rematch already has a game in this channel, or has too many in all.
    PlayerBusy(MemberId),
    /// The caller has no game here, but this member has challenged them.
    Invited(Player),
    /// The move cannot be played in the caller's present game, but it can in this other one.
    FitsOtherGame {
        cause: Box<Refusal>,
        game: Box<Game>,
        step: Step,
    },
    NotYourTurn(Player),

    NoAudience(Venue),
    RecentlyDeclined {
        until: Timestamp,
    },
    /// This member has asked not to be challenged.
    Unchallengeable(MemberId),
    NotInvited(Player),
    NotHost(Player),
    LobbyFull,
    /// The caller has already asked for a rematch of this game.
    AlreadyWished(GameId),
    NothingToStop(MemberId),

    TableFull,

    /// The help, or the game against the computer, has the same rules as this game that the caller is playing.
    HelpWithheld(Box<Game>),

    TooManyCards,
    NotHostOrModerator(Player),
    CardClosed(CardId),
    /// The channel already has this tournament.
    TournamentHere(CardId),
    TournamentFull,
    TooFewEntrants,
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
    /// The channel refuses the bot's own messages, so the caller's card or tournament has to wait.
    EventPaused(Obstacle),
    Bug,
}

/// Why Discord would not show a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    AutoMod,
    /// The thread is archived or locked.
    ClosedThread,
    /// The bot cannot see the channel, as in a private thread that it has not been added to.
    NoAccess,
    NoPermission,
    Other,
}

/// Why text is not a move in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Misread(Misread),
    /// The move would add this much, which the rules do not allow.
    IllegalStep(i64),
    /// The step is one of the game's, but the twist does not allow it now.
    Forbidden(Step, Forbidden),
    /// The text would be this legal move in the other notation: a step typed for a total, or the reverse.
    WrongNotation(Step),
    /// It counts aloud, but skips a number or starts in the wrong place.
    BrokenRun,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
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

/// `refusal!(refused_over)` is the refusal whose sentence is `refused-over`, as a value or as a pattern.
macro_rules! refusal {
    ($sentence:ident) => {
        $crate::game::Refusal::Plain($crate::language::messages::$sentence)
    };
}

pub(crate) use refusal;
