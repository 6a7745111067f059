//! What goes into the delivery machine, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use super::entry::Task;
use crate::flow::{BoardAddress, ChannelId, Game, Obstacle, Ping, Revision, Subject, Uptime};
use crate::language::Language;

/// Orders the states of one subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub revision: Revision,
    pub part: Part,
}

/// One revision of a game is shown twice if the computer pauses before its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    BeforeComputer,
    Whole,
}

/// All that the machine needs to know about one state of a subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub subject: Subject,
    pub channel: ChannelId,
    pub version: Version,
    /// Where the store has the subject's message.
    pub address: Option<BoardAddress>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A public game that may change again, so its tokens are worth keeping.
    Live,
    /// A live game that only its player may see.
    Private,
    Finished,
    /// A card, or a game in a tournament. If its channel refuses it, it waits for the permission to return.
    Event,
}

/// A change that players have to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    pub snapshot: Snapshot,
    /// A new ping. Without one, an earlier ping that has not gone out stays owed.
    pub notice: Option<Notice>,
    /// Set if the change needs a new message. The post's nonce is made from this revision, so it must be the same
    /// after a restart.
    pub post: Option<Revision>,
    /// What becomes of the message that the new one replaces.
    pub disposal: Disposal,
    pub first_try: FirstTry,
    pub urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disposal {
    /// The message is edited down to one line.
    Shrink,
    Delete,
}

/// A message that notifies people, which an edit cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    Game(Ping),
    /// The announcement of a tournament's winner.
    Champion,
}

/// Who makes the first try at showing a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTry {
    /// The reply to the interaction that made the change will show it.
    Reply,
    /// The machine shows the change after this delay, together with any that follow meanwhile.
    After(Duration),
    /// An earlier run of the bot may have tried already.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// A player is waiting for it.
    Awaited,
    Housekeeping,
}

/// One message, and the ways to reach it.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    /// Unknown if Discord's response was lost.
    pub address: Option<BoardAddress>,
    pub is_private: bool,
    /// Whether the bot can edit the message through its channel.
    pub in_channel: bool,
    pub token: Option<Token>,
}

/// An interaction's token, which reaches a message without using the channel's limit or permissions.
#[derive(Clone)]
pub struct Token {
    pub secret: Arc<str>,
    pub expires: Uptime,
    pub message: TokenMessage,
}

/// Which of an interaction's messages is meant. Discord has a different route for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenMessage {
    /// The interaction's own answer, or the message whose button was pressed.
    Original,
    FollowUp,
}

/// The member who is told if a channel refuses the event that they have just started.
#[derive(Clone, Debug)]
pub struct Host {
    pub token: Token,
    pub language: Language,
}

pub enum Output {
    Send(Attempt, Request),
    Tell(Host, Obstacle),
    Record(Progress),
}

/// Tells apart the messages and pings of one subject.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Serial(pub u32);

/// One request that is on its way. It must be handed back to [`super::Machine::sent`].
#[derive(Debug)]
pub struct Attempt {
    pub(super) subject: Subject,
    pub(super) channel: ChannelId,
    pub(super) task: Task,
    pub(super) version: Version,
    pub(super) via: Via,
    /// The ping that goes with the request, and its serial number.
    pub(super) notice: Option<(Serial, Notice)>,
}

/// The route that a request takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    Reply,
    Token,
    Channel(Verb),
}

/// Discord limits each of these separately in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub(super) enum Verb {
    Post,
    Edit,
    Delete,
    React,
}

/// What to send. The driver draws the subject as it stands when the request goes out.
#[derive(Debug)]
pub struct Request {
    pub subject: Subject,
    pub channel: ChannelId,
    pub errand: Errand,
    /// The token to use. Without one, the request goes through the channel.
    pub token: Option<Token>,
    /// The game to draw if it is no longer stored.
    pub erased: Option<Box<Game>>,
}

/// What a request does on Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Posts a new message. Every try for one revision must use the same nonce.
    Post(Revision),
    Edit {
        message: Option<BoardAddress>,
        is_private: bool,
    },
    /// Shrinks a message that a newer one has replaced.
    Retire(Option<BoardAddress>),
    Delete(Option<BoardAddress>),
    /// Marks a member's message as a move that could not be played.
    React(BoardAddress),
    /// Sends a ping as a message of its own. `board` is the public message to link to.
    Notify {
        notice: Notice,
        board: Option<BoardAddress>,
    },
}

/// How a request ended.
#[derive(Clone, Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// Whether the attempt's ping reached its members, or may have and cannot safely be repeated.
    pub pinged: bool,
    pub allowance: Option<Allowance>,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    /// `needs_names` says that the message mentions people whose names only an edit can send along.
    Accepted {
        message: Whereabouts,
        needs_names: bool,
    },
    /// This content cannot be sent, or no longer needs to be. Other content may work.
    Dropped,
    /// The thread is archived, and takes no edit until a new message reopens it.
    Archived,
    /// The request may or may not have taken effect, and can be tried again.
    Failed,
    Limited(Duration),
    /// Every request with the bot's own token has to wait.
    LimitedEverywhere(Duration),
    /// The route does not work: a permission is missing, the token has expired, or a new message is refused.
    Forbidden(Obstacle),
    /// The message or its channel has been deleted.
    Gone,
}

/// What Discord's headers say is left of a channel's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub remaining: u32,
    pub resets_in: Duration,
}

/// What the service has to record about a subject, in the order of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub subject: Subject,
    pub channel: ChannelId,
    /// The event cannot be shown in its channel, and has to close.
    pub abandoned: bool,
    /// The ping that was owed at this revision has gone out.
    pub pinged: Option<Revision>,
    /// The subject's message is now at this address.
    pub placed: Option<BoardAddress>,
    /// Players have been shown this revision, or never can be. A clock that waited for it starts.
    pub shown: Option<Revision>,
    /// Nothing more is owed for this revision.
    pub settled: Option<Revision>,
}

impl Version {
    pub const fn whole(revision: Revision) -> Self {
        Self { revision, part: Part::Whole }
    }
}

impl FirstTry {
    pub const AT_ONCE: Self = Self::After(Duration::ZERO);
}

impl Update {
    /// A change that the machine shows at once, by an edit and with no ping.
    pub const fn of(snapshot: Snapshot) -> Self {
        Self {
            snapshot,
            notice: None,
            post: None,
            disposal: Disposal::Shrink,
            first_try: FirstTry::AT_ONCE,
            urgency: Urgency::Awaited,
        }
    }
}

impl Whereabouts {
    pub const fn in_channel(address: BoardAddress) -> Self {
        Self { address: Some(address), is_private: false, in_channel: true, token: None }
    }
}

impl Attempt {
    /// The ping that a new message should carry, if it names everyone whom the ping is for.
    pub fn notice(&self) -> Option<Notice> {
        self.notice.map(|(_, notice)| notice)
    }
}

impl From<Verdict> for Report {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, pinged: false, allowance: None }
    }
}

/// Leaves out the secret, so that no log can hold it.
impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Token").field("expires", &self.expires).finish_non_exhaustive()
    }
}
