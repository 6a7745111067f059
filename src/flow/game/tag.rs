//! What a game against the computer is played for.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::engine::Difficulty;
use crate::flow::{CardId, Draft, First, Game, Level, Mode, Setup, Slot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tag {
    #[default]
    Public,
    Private,
    Ladder(Level),
    /// A try at a card's puzzle. No help is allowed while the card is `open`.
    Puzzle {
        card: CardId,
        open: bool,
    },
}

impl Tag {
    pub const fn slot(self) -> Slot {
        match self {
            Self::Public | Self::Private => Slot::Start,
            Self::Ladder(_) => Slot::Ladder,
            Self::Puzzle { .. } => Slot::Card,
        }
    }
}

impl Game {
    /// A game against Hard, in which the member moves first or presses Go second.
    pub fn against_hard(draft: Draft, setup: Setup, tag: Tag, rng: &mut impl Rng) -> Self {
        Self::solo(draft, setup, Difficulty::Hard, First::Me, rng).tagged(tag)
    }

    pub const fn tagged(mut self, new: Tag) -> Self {
        if let Mode::Solo { tag, .. } = &mut self.mode {
            *tag = new;
        }
        self
    }

    pub const fn tag(&self) -> Option<Tag> {
        if let Mode::Solo { tag, .. } = self.mode { Some(tag) } else { None }
    }

    pub const fn level(&self) -> Option<Level> {
        if let Some(Tag::Ladder(level)) = self.tag() { Some(level) } else { None }
    }

    /// The card whose puzzle this game is a try at, as long as that card is open.
    pub const fn open_card(&self) -> Option<CardId> {
        if let Some(Tag::Puzzle { card, open: true }) = self.tag() { Some(card) } else { None }
    }

    pub fn note_card_closed(&mut self, closed: CardId) {
        if let Mode::Solo { tag: Tag::Puzzle { card, open }, .. } = &mut self.mode {
            *open &= *card != closed;
        }
    }

    /// Makes a public game against the computer private, and forgets its public board.
    pub const fn make_private(&mut self) {
        if let Mode::Solo { tag: tag @ Tag::Public, .. } = &mut self.mode {
            (*tag, self.address) = (Tag::Private, None);
        }
    }

    /// Whether the member has beaten the computer with no help.
    pub fn is_clean_win(&self) -> bool {
        self.is_solved() && matches!(self.mode, Mode::Solo { assisted: false, .. })
    }
}
