//! What goes into the delivery machine, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{Announcement, BoardAddress, ChannelId, Game, Obstacle, Ping, Revision, Subject, Uptime};
use crate::language::Language;

/// Orders the states of one subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub revision: Revision,
    /// False while the computer's pause hides its move. Such a revision is shown twice.
    pub is_whole: bool,
}

/// All that the machine needs to know about one state of a subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub subject: Subject,
    pub channel: ChannelId,
    pub version: Version,
    /// Where the store has the subject's message.
    pub address: Option<BoardAddress>,
    pub kind: SubjectKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectKind {
    /// A public game that may change again, so its tokens are worth keeping.
    Live,
    /// A live game that only its player may see.
    Private,
    Finished,
    /// A table's round or a series' card whose time is over. It gets no new message, since the next one does.
    Past,
    /// A card, or a game in a tournament. If its channel refuses it, it is paused and tried again.
    Event,
}

/// A change that players have to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    pub snapshot: Snapshot,
    /// A new ping. Without one, an earlier ping that has not gone out stays owed.
    pub notice: Option<Notice>,
    /// Whether the change needs a new message, at the bottom of its channel.
    pub needs_post: bool,
    pub first_try: FirstTry,
    pub urgency: Urgency,
}

/// A message that notifies people, which an edit cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    Game(Ping),
    Card(Announcement),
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
    /// Whether the bot can reach the message through its channel.
    pub in_channel: bool,
    pub token: Option<InteractionToken>,
}

/// Reaches a message without using its channel's limit or permissions.
#[derive(Clone, Default)]
pub struct InteractionToken {
    pub secret: Arc<str>,
    /// Until when Discord has asked for the token to be left alone.
    pub limited_until: Uptime,
    pub expires: Uptime,
    /// Whether the message is a follow-up, and not the interaction's own answer or the message that was pressed.
    pub is_follow_up: bool,
    /// The language of the member whose interaction it was.
    pub language: Language,
}

/// What the machine wants done next.
#[derive(Debug)]
pub enum Duty {
    Send(Parcel),
    Record(Headway),
}

/// One request to Discord. Its subject is drawn as it stands when the request goes out.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub subject: Subject,
    pub channel: ChannelId,
    pub errand: Errand,
    /// The message that the errand is about. With a token the request uses that, and otherwise the channel.
    pub to: Whereabouts,
    /// The game to draw if it is no longer stored.
    pub erased: Option<Box<Game>>,
    pub(super) version: Version,
    /// The ping that goes with the request, and the revision that asked for it.
    pub(super) ping: Option<(Notice, Revision)>,
    pub(super) is_reply: bool,
    pub(super) began: Uptime,
}

/// What a request does with its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Posts a new message in its place. The nonce is made from the old address, which is the same for every try.
    Post,
    Edit,
    /// Shrinks it to one line, because a newer message has replaced it.
    Retire,
    Delete,
    /// Marks a member's message with this emoji.
    React(char),
    /// Sends a ping that links to it.
    Notify(Notice),
    /// Tells the member who posted a card that its channel refuses it.
    Tell(Obstacle),
}

/// How a request ended.
#[derive(Clone, Debug)]
pub enum Fate {
    Accepted {
        message: Whereabouts,
        /// Whether the message notified everyone whom the parcel's ping is for.
        pinged: bool,
        /// Whether the message mentions people whose names only an edit can send along.
        needs_names: bool,
    },
    /// There is no longer anything to send.
    Dropped,
    /// Discord will not show this content. It may show other content.
    Refused(Obstacle),
    /// The route does not work: a permission is missing, or the token has expired.
    Forbidden(Obstacle),
    /// The message or its channel has been deleted.
    Gone,
    /// The request may or may not have taken effect.
    Failed,
    Limited(Duration),
    /// Every request with the bot's own token has to wait.
    LimitedEverywhere(Duration),
}

/// What Discord's headers say is left of a channel's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RateLimit {
    pub remaining: u32,
    pub resets_in: Duration,
}

/// What the registry has to record about a subject, in the order of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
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
        Self { revision, is_whole: true }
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
            needs_post: false,
            first_try: FirstTry::AT_ONCE,
            urgency: Urgency::Awaited,
        }
    }
}

impl Whereabouts {
    pub const fn in_channel(address: Option<BoardAddress>) -> Self {
        Self { address, is_private: false, in_channel: true, token: None }
    }

    pub(super) const fn has_channel_route(&self) -> bool {
        self.in_channel && self.address.is_some()
    }

    pub(super) fn has_token(&self, now: Uptime) -> bool {
        self.token.as_ref().is_some_and(|token| now < token.expires)
    }
}

impl Parcel {
    /// The ping that a new message should carry, if it names everyone whom the ping is for.
    pub fn notice(&self) -> Option<Notice> {
        self.ping.map(|(notice, _)| notice)
    }

    pub(super) const fn uses_channel(&self) -> bool {
        !self.is_reply && self.to.token.is_none()
    }
}

/// Leaves out the secret, so that no log can hold it.
impl std::fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("InteractionToken").field("expires", &self.expires).finish_non_exhaustive()
    }
}
