//! Who may see a reply, and which language it is in. Both are settled before the reply is put into words.

use super::{Failure, Reply};
use crate::flow::{Game, MemberId};
use crate::language::Language;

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

impl Languages {
    pub fn of(self, outcome: &Result<Reply, Failure>) -> Language {
        match (Audience::of(outcome), outcome) {
            (Audience::Caller, _) => self.member,
            (_, Ok(Reply::Board { board, .. })) => board.game.language(),
            (_, Ok(Reply::Card(card))) => card.language,
            (Audience::Channel, _) => self.in_public(),
        }
    }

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
