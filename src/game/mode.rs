//! The modes of play, and all that a mode must decide.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Attempt, Audience, CardId, Clock, Day, First, Game, Level, Match, Stakes, Table, Tag};
use crate::engine::{Computer, Difficulty};

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// Against the computer.
    Solo {
        computer: Computer,
        assisted: bool,

        /// Whether the member was offered the first move, and passed it to the computer.
        went_second: bool,
        tag: Tag,
        /// The earlier level that the member must win to move up. It is filled in when a win on the ladder is stored.
        due_level: Option<Level>,
    },
    /// A try at a daily puzzle. `streak` is filled in when the result is stored.
    Daily {
        day: Day,
        attempt: Attempt,
        streak: u32,
    },
    /// Two people. `first` is what the challenger chose, and a rematch inherits it.
    Duel {
        clock: Clock,
        first: First,
        stakes: Stakes,
    },
    Party {
        clock: Clock,
    },
    Match(Match),
    /// One round at a table. It is boxed, or its house rules would make every game in memory larger.
    Table(Box<Table>),
}

/// What differs between modes. Shared code asks this, and not which mode a game has.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate question that a mode must answer")]
pub struct Traits {
    /// Who sees the game's boards.
    pub audience: Audience,
    pub slot: Slot,
    /// The time for each move. Only games between people have one.
    pub clock: Option<Clock>,
    /// `None` if the mode is never rated.
    pub stakes: Option<Stakes>,
    /// The card that follows the game's result.
    pub card: Option<CardId>,
    /// Whether the game offers hints and undoing.
    pub has_help: bool,
    /// Whether the same players can play again once the game has ended.
    pub has_rematch: bool,
    /// Whether the member may pass the first move to the computer.
    pub has_choice_of_start: bool,
    /// Whether its players are refused help on its rules while they play it.
    pub is_contest: bool,
    /// Whether play begins when an opponent accepts.
    pub is_by_invitation: bool,
}

/// The kinds of game. A member can have one game of each kind in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Against the computer, from `/ngame start`.
    Start,
    Ladder,
    Daily,
    Card,
    /// A duel, a match or a party.
    People,
    Table,
}

impl Game {
    pub fn traits(&self) -> Traits {
        let between_people = |clock| Traits {
            audience: Audience::Channel,
            slot: Slot::People,
            clock: Some(clock),
            stakes: None,
            card: None,
            has_help: false,
            has_rematch: true,
            has_choice_of_start: false,
            is_contest: false,
            is_by_invitation: false,
        };
        match self.mode {
            Mode::Solo { tag, .. } => Traits {
                audience: if tag == Tag::Public { Audience::Channel } else { Audience::Caller },
                slot: tag.slot(),
                clock: None,
                stakes: None,
                card: if let Tag::Puzzle { card, .. } = tag { Some(card) } else { None },
                has_help: true,
                has_rematch: tag.slot() == Slot::Start,
                has_choice_of_start: true,
                is_contest: false,
                is_by_invitation: false,
            },
            Mode::Daily { attempt, .. } => Traits {
                audience: Audience::Caller,
                slot: Slot::Daily,
                clock: None,
                stakes: None,
                card: None,
                has_help: false,
                has_rematch: false,
                has_choice_of_start: attempt.difficulty != Difficulty::Hard,
                is_contest: true,
                is_by_invitation: false,
            },
            Mode::Duel { clock, stakes, .. } => Traits {
                stakes: Some(stakes),
                is_contest: true,
                is_by_invitation: true,
                ..between_people(clock)
            },
            Mode::Match(Match { clock, stakes, stage, pairing, .. }) => Traits {
                stakes: Some(stakes),
                card: pairing.map(|pairing| pairing.card),
                has_rematch: stage.is_final() && pairing.is_none(),
                is_contest: true,
                is_by_invitation: pairing.is_none(),
                ..between_people(clock)
            },
            Mode::Party { clock } => between_people(clock),
            Mode::Table(ref table) => {
                Traits { slot: Slot::Table, has_rematch: false, ..between_people(table.clock) }
            }
        }
    }

    /// Whether only the game's player may see its boards.
    pub fn is_private(&self) -> bool {
        self.traits().audience == Audience::Caller
    }

    pub fn is_between_people(&self) -> bool {
        self.traits().clock.is_some()
    }
}
