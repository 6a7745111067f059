//! Who asks for something and where, who sees the answer, and in which language.

use super::{Game, MemberId, Place};
use crate::language::Language;

/// Who is asking, and from where.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub member: MemberId,
    pub place: Place,
    pub venue: Venue,
    /// Whether the member has Manage Messages here.
    pub moderator: bool,
    /// Whether the member has Manage Server.
    pub manager: bool,
    /// Whether the bot can post a message of its own here, with no interaction to answer.
    pub can_post: bool,
    pub languages: Languages,
}

/// Who else can see a reply here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Shared,
    /// Nobody else is here: a DM with the bot.
    Alone,
    /// Others are here, but every reply is forced to be private.
    Hidden,
    /// Others are here, but the caller may not send them messages, so the bot starts and shares nothing for them.
    ReadOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Only the member who asked.
    Caller,
    /// Everyone in the channel.
    Channel,
}

/// The languages of the member and the server that a request comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages {
    pub member: Language,
    /// The language that the server's admins chose, or else the server's locale. An English locale is
    /// ignored, because it is Discord's default and so says nothing about the server.
    pub server: Option<Language>,
}

impl Languages {
    /// The language of a public message that involves no other player.
    pub fn in_public(self) -> Language {
        self.server.unwrap_or(self.member)
    }
}

impl Game {
    /// The language of this game's boards: the server's, or else one that all players share, or else English.
    pub fn language(&self) -> Language {
        let present = self.seats.iter().filter(|seat| seat.is_in() || self.table().is_none());
        let mut spoken = present.filter_map(|seat| seat.language);
        let shared = spoken.next().filter(|&first| spoken.all(|other| other == first));
        self.server_language.filter(|_| !self.is_private()).or(shared).unwrap_or_default()
    }

    pub fn note_languages(&mut self, member: MemberId, languages: Languages) {
        if let Some(seat) = self.seat_mut(member) {
            seat.language = Some(languages.member);
        }
        // A tournament match begins in the language of its card, and keeps that language until both players
        // have acted. Otherwise the first player to press would choose for both.
        let unheard = self.seats.iter().any(|seat| seat.player.member().is_some() && seat.language.is_none());
        self.server_language = languages.server.or(self.server_language.filter(|_| unheard));
    }
}
