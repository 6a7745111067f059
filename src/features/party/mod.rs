//! A party: up to ten members in one game, until one is left.

mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::{RequestContext, read_clock};
use crate::game::{Clock, Game, RuleOptions};

impl RequestContext<'_> {
    pub async fn party(&self, options: &RuleOptions, clock: Option<String>) -> Outcome {
        self.check_audience()?;
        let game = Game::lobby(self.draft(), options.chosen()?, read_clock(clock, Clock::DEFAULT)?);
        self.open(game.drawing_with(options.twist)).await
    }
}
