//! Games against the computer.

#[cfg(test)]
pub mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::engine::Difficulty;
use crate::game::{Change, Delivery, First, Game, RuleOptions, Slot, Tag, refusal};
use crate::registry::LockedChannel;

impl RequestContext<'_> {
    pub async fn start(
        &mut self,
        options: &RuleOptions,
        difficulty: Option<Difficulty>,
        first: Option<First>,
        private: bool,
    ) -> Outcome {
        let setup = options.resolve(&mut self.dice)?;
        let first = first.unwrap_or(options.game.unwrap_or_default().first());
        let game = Game::solo(self.draft(), setup, difficulty.unwrap_or_default(), first, &mut self.dice);

        let game = game.tagged(if private { Tag::Private } else { Tag::Public });
        let mut channel = self.lock_channel().await;
        let live = channel.board_in(Slot::Start, self.caller.member).await?;
        let replaced = live.and_then(|old| channel.change(old.game.id, Game::discard).ok());
        self.commit(&mut channel, replaced, Change::opening(game), Delivery::Post).await
    }

    /// Starts the same game against a stronger computer, for whoever pressed the button.
    pub async fn harder(&mut self, channel: LockedChannel<'_>, won: &Game) -> Outcome {
        drop(channel);
        let game =
            won.against_stronger(self.draft(), &mut self.dice).ok_or(refusal!(refused_damaged_button))?;

        self.open(game).await
    }
}
