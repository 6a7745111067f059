//! What a finished attempt at the ladder came to, and the idea of its level.

use crate::engine::Position;
use crate::game::{Game, Level, Mode, Remark};
use crate::language::say;
use crate::view::{Block, View};

/// The levels whose idea is that of their twist, which hints and explanations also give.
const TEACH_A_TWIST: [u8; 4] = [21, 23, 24, 25];

impl View {
    pub fn level_result(&self, game: &Game, level: Level) -> Vec<Block> {
        let Mode::Solo { assisted, remark, .. } = game.mode else { return Vec::new() };
        let won = game.is_solved();
        let idea = self.level_idea(game, level);
        let standing = match remark {
            Some(Remark::Stuck) => return vec![Block::Text(format!("💡 {idea}"))],
            _ if !won => return Vec::new(),
            _ if assisted => Block::Small(say!(self, level_needs_clean_win)),
            Some(Remark::Ahead(due)) => {
                Block::Text(say!(self, level_won_ahead, level = level.get(), due = due.get()))
            }
            None if level == Level::LAST => Block::Text(say!(self, ladder_climbed)),
            None => Block::Text(say!(self, level_passed, level = level.get())),
        };
        vec![standing, Block::Text(idea)]
    }

    fn level_idea(&self, game: &Game, level: Level) -> String {
        let rules = game.rules().filter(|_| TEACH_A_TWIST.contains(&level.get()));
        let of_twist = rules.and_then(|rules| self.twist_idea(&Position::start(rules)));
        of_twist.unwrap_or_else(|| say!(self, level_idea, level = level.get()))
    }
}
