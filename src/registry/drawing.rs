//! A board or a card, for the code that delivers either.

use crate::delivery::{Notice, Snapshot, SubjectKind, Version};
use crate::game::{Announcement, Audience, Board, Card, Game, MemberId, Subject};
use crate::language::Language;

/// A board or a card as it should be shown now.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    Board(Board),
    Card(Card),
}

impl Drawing {
    pub fn snapshot(&self) -> Snapshot {
        match self {
            Self::Board(board) => Snapshot::of_board(board),
            Self::Card(card) => Snapshot::of_card(card),
        }
    }

    pub fn audience(&self) -> Audience {
        match self {
            Self::Board(board) => board.game.traits().audience,
            Self::Card(_) => Audience::Channel,
        }
    }

    pub fn is_private(&self) -> bool {
        self.audience() == Audience::Caller
    }

    pub fn language(&self) -> Language {
        match self {
            Self::Board(board) => board.game.language(),
            Self::Card(card) => card.language,
        }
    }

    /// Those whom a notice is for. There are none if it has come too late to matter.
    pub fn members_for(&self, notice: Notice) -> Vec<MemberId> {
        match (self, notice) {
            (Self::Board(board), Notice::Game(ping)) if ping.still_matters(&board.game) => {
                ping.members(&board.game)
            }
            (Self::Card(card), Notice::Card(Announcement::Champion)) => card.champion().into_iter().collect(),
            (Self::Card(card), Notice::Card(reminder)) if card.announcement() == Some(reminder) => card
                .tournament()
                .iter()
                .flat_map(|cup| &cup.entrants)
                .filter_map(|entrant| entrant.member())
                .collect(),
            (Self::Board(_) | Self::Card(_), _) => Vec::new(),
        }
    }
}

impl Snapshot {
    pub fn of_game(game: &Game) -> Self {
        let kind = match game.pairing() {
            Some(_) => SubjectKind::Event,
            None if game.is_live() && game.is_private() => SubjectKind::Private,
            None if game.is_live() || game.rematch_lapses().is_some() => SubjectKind::Live,
            None if game.table().is_some() => SubjectKind::Past,
            None => SubjectKind::Finished,
        };
        let (channel, version) = (game.place.channel, Version::whole(game.revision));
        Self { subject: Subject::Game(game.id), channel, version, address: game.address, kind }
    }

    pub fn of_board(board: &Board) -> Self {
        let mut snapshot = Self::of_game(&board.game);
        snapshot.version.is_whole = !board.thinking;
        snapshot
    }

    pub const fn of_card(card: &Card) -> Self {
        let (channel, version) = (card.place.channel, Version::whole(card.revision));
        Self {
            subject: Subject::Card(card.id),
            channel,
            version,
            address: card.address,
            kind: SubjectKind::Event,
        }
    }
}
