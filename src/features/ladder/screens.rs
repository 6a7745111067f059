//! The idea of a level of the ladder, and what a finished attempt came to.

use std::ops::RangeInclusive;

use crate::engine::Rules;
use crate::game::{Board, Game, Level, Mode, Tag};
use crate::language::say;
use crate::view::{Block, View};

/// The levels whose idea only finds the key numbers. One more sentence says what to do with them.
const FIND_KEY_NUMBERS: RangeInclusive<u8> = 5..=23;

impl View {
    /// The idea of the game's level, until the member has moved. The idea of a twist is needed on every turn, so it stays.
    pub fn opening_idea(&self, game: &Game) -> Option<String> {
        let is_needed = game.twist().is_some() || game.moves_made() <= u32::from(game.went_second());
        if is_needed { self.key_line(game) } else { None }
    }

    /// Says what help would cost, for as long as the attempt could still pass its level.
    pub fn practice_warning(&self, Board { game, coached, .. }: &Board) -> Option<String> {
        let counts = matches!(game.mode, Mode::Solo { tag: Tag::Ladder(_), assisted: false, .. });
        (counts && *coached).then(|| say!(self, level_help_is_practice))
    }

    pub fn level_result(&self, game: &Game, level: Level) -> Vec<Block> {
        let Mode::Solo { assisted, due_level, .. } = game.mode else { return Vec::new() };
        if !game.is_solved() {
            return self.key_line(game).into_iter().map(Block::Text).collect();
        }
        vec![match due_level {
            _ if assisted => Block::Small(say!(self, level_needs_clean_win)),
            Some(due) => Block::Text(say!(self, level_won_ahead, level = level.get(), due = due.get())),
            _ if level == Level::LAST => Block::Text(say!(self, ladder_climbed)),
            _ => Block::Text(say!(self, level_passed, level = level.get())),
        }]
    }

    fn key_line(&self, game: &Game) -> Option<String> {
        let level = game.level()?;
        Some(format!("🔑 {}", self.level_idea(&game.rules()?, level)))
    }

    /// How to win the level, in the numbers of this game.
    pub fn level_idea(&self, rules: &Rules, level: Level) -> String {
        let level = level.get();
        let (min, max, end) = (rules.steps().min().get(), rules.steps().max().get(), rules.last_safe());
        let gap = min + max;
        let (low, before) = (end.offset(1 - min), end.offset(-gap));
        let mut idea = say!(self, level_idea, level, min, max, gap, end, low, before);
        if FIND_KEY_NUMBERS.contains(&level) {
            idea = say!(self, sentences, first = idea, second = say!(self, level_use_key_numbers));
        }
        idea
    }
}
