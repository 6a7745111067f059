//! What is owed to the players of one game or card.

use std::time::Duration;

use super::message::{Content, Message, Role};
use super::protocol::{
    Disposal, FirstTry, Kind, Notice, Part, Progress, Serial, Snapshot, Update, Urgency, Version, Whereabouts,
};
use super::retry::Retry;
use crate::flow::{BoardAddress, ChannelId, Game, Revision, Subject, Uptime};

/// A reply begins as soon as its change is stored. One that has not begun by now never will.
const REPLY_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Entry {
    pub subject: Subject,
    pub channel: ChannelId,
    pub kind: Kind,
    pub latest: Version,
    pub messages: Vec<Message>,
    pub post: Option<OwedPost>,
    pub ping: Option<OwedPing>,
    /// The members' messages that are to get a reaction. `None` once the channel has refused one.
    pub reactions: Option<Vec<BoardAddress>>,
    /// The version that a reply is about to show, and until when the machine leaves it to that reply.
    pub awaited_reply: Option<(Version, Uptime)>,
    /// How many new messages are on their way.
    pub posting: u32,
    /// The game to draw, if its player's erasure has deleted it from the store.
    pub erased: Option<Box<Game>>,
    pub touched: Uptime,
    pub records: Records,
    pub urgency: Urgency,
    /// The machine sends nothing before this moment, so that changes which follow each other go out as one.
    pub not_before: Uptime,
    last_serial: Serial,
}

/// The things that can be owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Post,
    /// An edit of the message with this key.
    Edit(Serial),
    Ping,
    React,
}

#[derive(Debug)]
pub struct OwedPost {
    pub revision: Revision,
    pub disposal: Disposal,
    /// A later change that needs another post, because this one may already be in the channel above it.
    pub again: Option<Revision>,
    /// Set by the first try. A repeated nonce gives back the first try's message, with that try's ping.
    pub first_ping: Option<Serial>,
    pub is_on_its_way: bool,
    /// Whether an earlier try may have made a message, which only another try with its nonce can find.
    pub may_have_landed: bool,
    pub retry: Retry,
}

#[derive(Debug)]
pub struct OwedPing {
    pub serial: Serial,
    pub notice: Notice,
    pub is_on_its_way: bool,
    /// The routes that have not refused it yet, the better one first.
    pub routes: &'static [PingRoute],
    pub retry: Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PingRoute {
    /// With a reply, or as a follow-up to one.
    Token,
    Channel,
}

/// What the service has been told, and what it has yet to be told.
#[derive(Debug, Default)]
pub struct Records {
    pub address: Option<BoardAddress>,
    pub pinged: bool,
    pub abandoned: bool,
    shown: Option<Revision>,
    /// Whether the store holds a change that is not settled.
    unsettled: bool,
}

impl OwedPost {
    pub fn new(revision: Revision, disposal: Disposal) -> Self {
        Self {
            revision,
            disposal,
            again: None,
            first_ping: None,
            is_on_its_way: false,
            may_have_landed: false,
            retry: Retry::default(),
        }
    }
}

impl Entry {
    pub fn new(Snapshot { subject, channel, version, address, kind }: Snapshot, now: Uptime) -> Self {
        let stored = address
            .map(|address| Message::new(Serial::default(), Role::Main, Whereabouts::in_channel(address)));
        Self {
            subject,
            channel,
            kind,
            latest: version,
            messages: stored.into_iter().collect(),
            post: None,
            ping: None,
            reactions: Some(Vec::new()),
            awaited_reply: None,
            posting: 0,
            erased: None,
            touched: now,
            records: Records { address, ..Records::default() },
            urgency: Urgency::Housekeeping,
            not_before: now,
            last_serial: Serial::default(),
        }
    }

    /// Takes in a state of the subject, unless a later one is known.
    pub fn observe(&mut self, snapshot: Snapshot, now: Uptime) {
        if snapshot.version >= self.latest {
            (self.latest, self.channel, self.kind) = (snapshot.version, snapshot.channel, snapshot.kind);
        }
        self.touched = now;
    }

    pub fn update(&mut self, update: Update, now: Uptime) {
        let Update { snapshot, notice, post, disposal, first_try, urgency } = update;
        let was_owed = self.records.unsettled && self.shown() != Some(self.latest);
        self.observe(snapshot, now);
        self.records.unsettled = true;
        self.urgency = if was_owed { self.urgency.min(urgency) } else { urgency };
        self.messages.iter_mut().for_each(|message| message.retry.not_before = now);
        let mut post_retry = Retry::default();
        match first_try {
            FirstTry::Reply => {
                self.awaited_reply = Some((snapshot.version, now + REPLY_PATIENCE));
                post_retry.not_before = now + REPLY_PATIENCE;
            }
            FirstTry::After(delay) if self.not_before <= now => self.not_before = now + delay,
            FirstTry::After(_) | FirstTry::Unknown => {}
        }
        if let Some(notice) = notice {
            // A follow-up uses none of the channel's limit, but only the channel's nonce makes a retry safe.
            let routes: &[_] = match first_try {
                FirstTry::Reply => &[PingRoute::Token, PingRoute::Channel],
                FirstTry::After(_) => &[PingRoute::Channel, PingRoute::Token],
                FirstTry::Unknown => &[PingRoute::Channel],
            };
            let (serial, retry) = (self.next_serial(), Retry::default());
            self.ping = Some(OwedPing { serial, notice, is_on_its_way: false, routes, retry });
        }
        match (post, &mut self.post) {
            (Some(revision), None) => {
                self.post = Some(OwedPost {
                    first_ping: self.ping.as_ref().map(|ping| ping.serial),
                    may_have_landed: first_try == FirstTry::Unknown,
                    retry: post_retry,
                    ..OwedPost::new(revision, disposal)
                });
            }
            (Some(revision), Some(earlier)) if earlier.is_on_its_way || earlier.may_have_landed => {
                earlier.again = Some(revision);
            }
            (None, Some(earlier)) if snapshot.kind == Kind::Finished => {
                // A round that is over is edited where it is. Moving it could put it below the next round.
                earlier.again = None;
                let is_untried = !earlier.is_on_its_way && !earlier.may_have_landed;
                let has_message = self.messages.iter().any(|message| message.role == Role::Main);
                if is_untried && has_message && earlier.disposal == Disposal::Delete {
                    self.post = None;
                }
            }
            // A post that has not gone out yet will show this change too.
            (Some(_), Some(_)) | (None, _) => {}
        }
    }

    pub const fn next_serial(&mut self) -> Serial {
        self.last_serial = Serial(self.last_serial.0.wrapping_add(1));
        self.last_serial
    }

    pub fn main(&self) -> Option<&Message> {
        self.messages.iter().find(|message| message.role == Role::Main)
    }

    pub fn main_mut(&mut self) -> Option<&mut Message> {
        self.messages.iter_mut().find(|message| message.role == Role::Main)
    }

    pub fn message(&self, key: Serial) -> Option<&Message> {
        self.messages.iter().find(|message| message.key == key)
    }

    pub fn message_mut(&mut self, key: Serial) -> Option<&mut Message> {
        self.messages.iter_mut().find(|message| message.key == key)
    }

    /// Every task that is owed, whether or not it can be started now.
    pub fn tasks(&self) -> Vec<Task> {
        let edits = self.messages.iter().filter(|message| self.is_stale(message));
        let edits = edits.map(|message| Task::Edit(message.key));
        let (post, ping) = (self.post.as_ref().map(|_| Task::Post), self.ping.as_ref().map(|_| Task::Ping));
        let reaction = self.next_reaction().map(|_| Task::React);
        post.into_iter().chain(edits).chain(ping).chain(reaction).collect()
    }

    /// Call this while the channel is refusing the bot. A clock may be running, so the ping must not wait for the
    /// channel.
    pub fn prefer_token_for_ping(&mut self) {
        if let Some(ping) = self.ping.as_mut().filter(|ping| ping.routes.len() > 1) {
            ping.routes = &[PingRoute::Token, PingRoute::Channel];
        }
    }

    pub fn next_reaction(&self) -> Option<BoardAddress> {
        self.reactions.as_ref()?.first().copied()
    }

    /// What the service has not been told yet, if there is anything.
    pub fn take_progress(&mut self) -> Option<Progress> {
        let shown = self.shown();
        let is_finished = self.ping.is_none() && self.main().is_none_or(|main| !self.is_stale(main));
        let is_settled = is_finished && shown == Some(self.latest) && self.latest.part == Part::Whole;
        let address = self.main().filter(|main| main.at.in_channel).and_then(|main| main.at.address);
        let (records, revision) = (&mut self.records, self.latest.revision);
        let progress = Progress {
            subject: self.subject,
            channel: self.channel,
            abandoned: std::mem::take(&mut records.abandoned),
            pinged: std::mem::take(&mut records.pinged).then_some(revision),
            placed: address.filter(|&address| records.address < Some(address)),
            shown: shown.map(|shown| shown.revision).filter(|&shown| records.shown < Some(shown)),
            settled: (is_settled && records.unsettled).then_some(revision),
        };
        records.address = progress.placed.or(records.address);
        records.shown = progress.shown.or(records.shown);
        records.unsettled &= !is_settled;
        let Progress { abandoned, pinged, placed, shown, settled, .. } = progress;
        (abandoned || placed.is_some() || pinged.or(shown).or(settled).is_some()).then_some(progress)
    }

    pub fn has_work(&self) -> bool {
        let is_busy = |message: &Message| message.is_being_written() || self.is_stale(message);
        let is_waiting = self.awaited_reply.is_some()
            || self.next_reaction().is_some()
            || self.posting > 0
            || self.records.unsettled;
        is_waiting || self.post.is_some() || self.ping.is_some() || self.messages.iter().any(is_busy)
    }

    pub fn expects_new_message(&self) -> bool {
        self.posting > 0
            || self.post.is_some()
            || self.messages.iter().any(|message| message.role == Role::Unplaced)
    }

    pub fn is_stale(&self, message: &Message) -> bool {
        message.needs_touch_up || !message.is_up_to_date(self.latest)
    }

    /// The version that players can see. With no message to reach, there is nothing to wait for.
    pub fn shown(&self) -> Option<Version> {
        if self.awaited_reply.is_some() || self.expects_new_message() {
            return None;
        }
        match self.main() {
            None => Some(self.latest),
            Some(main) if main.is_being_written() => None,
            Some(Message { shows: Some(Content::Subject(version)), .. }) => Some(*version),
            Some(_) => None,
        }
    }
}
