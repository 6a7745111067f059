//! How menus describe the choices that they offer.

use crate::engine::{Difficulty, Goal, Twist};
use crate::game::{First, Keyword, Preset, Ranking, Switch, Visibility};
use crate::language::{Phrase, phrase};

/// A keyword that players pick from a list.
pub trait Choice: Keyword {
    fn describe(self) -> Phrase<'static>;
}

impl Choice for Preset {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::TwentyOne => phrase!(choice_twenty_one),
            Self::Hundred => phrase!(choice_hundred),
            Self::ThirtyOne => phrase!(choice_thirty_one),
            Self::RaceToTwenty => phrase!(choice_race_to_twenty),
            Self::Random => phrase!(choice_random_rules),
            Self::GotIt => phrase!(choice_got_it),
            Self::ThirtySeven => phrase!(choice_thirty_seven),
            Self::CardsThirtyOne => phrase!(choice_cards_thirty_one),
            Self::Fibonacci => phrase!(choice_fibonacci),
        }
    }
}

impl Choice for Twist {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::NoRepeat => phrase!(choice_no_repeat),
            Self::Double => phrase!(choice_double),
            Self::Cards => phrase!(choice_cards),
        }
    }
}

impl Choice for Goal {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::Avoid => phrase!(choice_avoid),
            Self::Reach => phrase!(choice_reach),
        }
    }
}

impl Choice for Difficulty {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::Easy => phrase!(choice_easy),
            Self::Medium => phrase!(choice_medium),
            Self::Hard => phrase!(choice_hard),
        }
    }
}

/// The difficulty of a daily puzzle, which is described by its rules and not by how the computer plays.
#[derive(Clone, Copy)]
pub struct DailyDifficulty(pub Difficulty);

impl Keyword for DailyDifficulty {
    const ALL: &'static [Self] = &[Self(Difficulty::Easy), Self(Difficulty::Medium), Self(Difficulty::Hard)];

    fn keyword(self) -> &'static str {
        self.0.keyword()
    }
}

impl Choice for DailyDifficulty {
    fn describe(self) -> Phrase<'static> {
        match self.0 {
            Difficulty::Easy => phrase!(choice_daily_easy),
            Difficulty::Medium => phrase!(choice_daily_medium),
            Difficulty::Hard => phrase!(choice_daily_hard),
        }
    }
}

impl Choice for First {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::Me => phrase!(choice_me),
            Self::Opponent => phrase!(choice_opponent),
            Self::Random => phrase!(choice_toss),
        }
    }
}

impl Choice for Ranking {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::Rating => phrase!(choice_rating),
            Self::Daily => phrase!(choice_daily),
            Self::Ladder => phrase!(choice_ladder),
        }
    }
}

impl Choice for Visibility {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::Public => phrase!(choice_public),
            Self::Private => phrase!(choice_private),
        }
    }
}

impl Choice for Switch {
    fn describe(self) -> Phrase<'static> {
        match self {
            Self::On => phrase!(choice_on),
            Self::Off => phrase!(choice_off),
        }
    }
}
