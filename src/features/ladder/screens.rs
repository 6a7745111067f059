//! The idea of a level of the ladder, and what a finished attempt came to.

use std::ops::RangeInclusive;

use crate::game::{Game, Level, Mode, Remark};
use crate::language::say;
use crate::view::{Block, View};

/// The levels whose idea only finds the key numbers. One more sentence says what to do with them.
const FIND_KEY_NUMBERS: RangeInclusive<u8> = 5..=23;

impl View {
    /// The idea of the game's level, until the member has moved.
    pub fn opening_idea(&self, game: &Game) -> Option<String> {
        let level = game.level().filter(|_| game.moves_made() <= u32::from(game.went_second()))?;
        self.level_idea(game, level)
    }

    pub fn level_result(&self, game: &Game, level: Level) -> Vec<Block> {
        let Mode::Solo { assisted, remark, .. } = game.mode else { return Vec::new() };
        if !game.is_solved() {
            return self.level_idea(game, level).into_iter().map(Block::Text).collect();
        }
        vec![match remark {
            _ if assisted => Block::Small(say!(self, level_needs_clean_win)),
            Some(Remark::Ahead(due)) => {
                Block::Text(say!(self, level_won_ahead, level = level.get(), due = due.get()))
            }
            _ if level == Level::LAST => Block::Text(say!(self, ladder_climbed)),
            _ => Block::Text(say!(self, level_passed, level = level.get())),
        }]
    }

    /// How to win the level, in the numbers of this game.
    pub fn level_idea(&self, game: &Game, level: Level) -> Option<String> {
        let (rules, level) = (game.rules()?, level.get());
        let (min, max, end) = (rules.steps().min().get(), rules.steps().max().get(), rules.last_safe());
        let gap = min + max;
        let (low, before) = (end.offset(1 - min), end.offset(-gap));
        let mut idea = say!(self, level_idea, level, min, max, gap, end, low, before);
        if FIND_KEY_NUMBERS.contains(&level) {
            idea = say!(self, sentences, first = idea, second = say!(self, level_use_key_numbers));
        }
        Some(format!("🔑 {idea}"))
    }
}
