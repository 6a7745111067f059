//! One message on Discord: what it is for, what it is known to show, and the writes on their way to it.

use super::protocol::{Disposal, Serial, Token, Version, Whereabouts};
use super::retry::Retry;
use crate::flow::Uptime;

#[derive(Debug)]
pub struct Message {
    /// Tells the messages of one subject apart, even before their addresses are known.
    pub key: Serial,
    pub role: Role,
    pub at: Whereabouts,
    /// Until when Discord has asked for the token to be left alone.
    pub token_limited_until: Uptime,
    /// `None` if what the message shows is not known.
    pub shows: Option<Content>,
    /// Whether the message needs an edit although it shows the right version.
    pub needs_touch_up: bool,
    pub retry: Retry,
    writes: Option<Writes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The message that players watch.
    Main,
    /// An older message that somebody has pressed, or a private copy. It is kept up to date as a courtesy.
    Extra,
    /// A newer message has replaced this one.
    Retired(Disposal),
    /// The response that named this message was lost. The response to an edit will name it, and decide its role.
    Unplaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Subject(Version),
    /// What is left of a retired message: one line, or nothing.
    Stub,
}

/// Writes that overlap in time.
///
/// A reply cannot wait for an edit that is on its way, and Discord may apply the two in either order. So if
/// their contents differ, what the message shows afterwards is unknown, and it is edited once more.
#[derive(Debug)]
struct Writes {
    open: u32,
    /// `None` if the writes' contents differ.
    content: Option<Content>,
    any_landed: bool,
}

impl Message {
    pub fn new(key: Serial, role: Role, at: Whereabouts) -> Self {
        let (token_limited_until, retry) = Default::default();
        Self { key, role, at, token_limited_until, shows: None, needs_touch_up: false, retry, writes: None }
    }

    /// What the message should show, while its subject is at version `latest`.
    pub fn wanted(&self, latest: Version) -> Content {
        if matches!(self.role, Role::Retired(_)) { Content::Stub } else { Content::Subject(latest) }
    }

    pub fn is_up_to_date(&self, latest: Version) -> bool {
        self.shows == Some(self.wanted(latest))
    }

    pub const fn is_being_written(&self) -> bool {
        self.writes.is_some()
    }

    pub fn begin_write(&mut self, content: Content) {
        let writes = self.writes.get_or_insert(Writes { open: 0, content: Some(content), any_landed: false });
        writes.open += 1;
        writes.content.take_if(|earlier| *earlier != content);
        self.needs_touch_up = false;
    }

    pub fn end_write(&mut self, landed: bool) {
        if let Some(writes) = &mut self.writes {
            writes.open -= 1;
            writes.any_landed |= landed;
        }
        if let Some(writes) = self.writes.take_if(|writes| writes.open == 0) {
            self.shows = writes.content.filter(|_| writes.any_landed);
        }
    }

    /// Forgets what the message shows, because a post has written to it before its address was known.
    pub const fn doubt_content(&mut self) {
        self.shows = None;
        if let Some(writes) = &mut self.writes {
            writes.content = None;
        }
    }

    /// Takes in what a press or a response has told about this message.
    pub fn learn(&mut self, news: Whereabouts) {
        self.at.is_private |= news.is_private;
        self.at.in_channel |= news.in_channel;
        if news.token.is_some() {
            (self.at.token, self.token_limited_until) = (news.token, Uptime::default());
        }
    }

    pub fn token(&self, now: Uptime) -> Option<&Token> {
        self.at.token.as_ref().filter(|token| now < token.expires)
    }

    pub const fn is_in_channel(&self) -> bool {
        self.at.in_channel && self.at.address.is_some()
    }

    /// Message ids grow with time.
    pub fn is_newer_than(&self, other: &Whereabouts) -> bool {
        self.at.address.zip(other.address).is_some_and(|(own, other)| own > other)
    }
}
