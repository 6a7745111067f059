//! When help with one game would be unfair in another.

use crate::engine::Steps;
use crate::flow::{Game, Mode, Phase, StepSet};

impl Game {
    /// Whether the game's players are refused all help, in any channel, because it would be unfair to others.
    pub const fn forbids_help(&self) -> bool {
        let is_playing = matches!(self.phase, Phase::Playing { .. });
        match self.mode {
            Mode::Duel { .. } | Mode::Daily { .. } => is_playing,
            Mode::Match(_) => is_playing || self.has_ready_check(),
            Mode::Solo { .. } | Mode::Party { .. } | Mode::Table(_) => false,
        }
    }

    /// Whether help with a game that has these steps would mark this game as assisted.
    pub fn is_spoiled_by_help_with(&self, steps: &Steps) -> bool {
        let (Phase::Playing { position, .. }, Mode::Solo { assisted: false, .. }) = (self.phase, self.mode)
        else {
            return false;
        };
        StepSet::of(position.rules().steps()) == StepSet::of(steps)
    }
}
