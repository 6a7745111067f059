//! A Discord for the model test: messages, nonces, each channel's limit, and a permission that can be lost.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use super::*;

const LIMIT: u32 = 5;
const WINDOW: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Network {
    /// Each message's subject, and the revision that it shows unless it is retired. Its address is its index plus one.
    pub messages: Vec<(Subject, Option<Revision>)>,
    pub pings: Vec<Notice>,
    pub forbidden: Option<ChannelId>,
    nonces: HashMap<Nonce, Option<BoardAddress>>,
    /// For a channel's posts or its edits: how many requests are left, and until when.
    buckets: HashMap<(ChannelId, Discriminant<Errand>), (u32, Uptime)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Nonce {
    Post(Subject, Option<BoardAddress>),
    Ping(Notice),
}

impl Network {
    /// Counts a request through a channel's own route, or refuses it.
    pub fn admit(&mut self, channel: ChannelId, lane: Errand, now: Uptime) -> Result<RateLimit, Fate> {
        if self.forbidden == Some(channel) {
            return Err(Fate::Forbidden(Obstacle::NoPermission));
        }
        let (left, resets) = self.buckets.entry((channel, discriminant(&lane))).or_default();
        if *resets <= now {
            (*left, *resets) = (LIMIT, now + WINDOW);
        }
        *left = left.checked_sub(1).ok_or(Fate::Limited(now.until(*resets)))?;
        Ok(RateLimit { remaining: *left, resets_in: now.until(*resets) })
    }

    /// Makes a message that shows `content`, pings, or both. A nonce that has been seen makes nothing new.
    pub fn post(
        &mut self,
        content: Option<(Subject, Revision)>,
        notice: Option<Notice>,
        nonce: Option<Nonce>,
    ) -> Option<BoardAddress> {
        if let Some(&earlier) = nonce.and_then(|nonce| self.nonces.get(&nonce)) {
            return earlier;
        }
        self.pings.extend(notice);
        let made = content.map(|(subject, revision)| {
            self.messages.push((subject, Some(revision)));
            address(self.messages.len() as u64)
        });
        self.nonces.extend(nonce.map(|nonce| (nonce, made)));
        made
    }

    pub fn edit(&mut self, message: BoardAddress, content: Option<Revision>) {
        self.messages[usize::try_from(message.0.get()).unwrap() - 1].1 = content;
    }

    /// The subject's messages, oldest first.
    pub fn messages_of(&self, subject: Subject) -> Vec<(BoardAddress, Option<Revision>)> {
        let numbered = (1..).map(address).zip(&self.messages);
        numbered.filter(|(_, message)| message.0 == subject).map(|(at, message)| (at, message.1)).collect()
    }
}
