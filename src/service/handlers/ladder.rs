//! Attempts at the ladder's levels.

use super::RequestContext;
use crate::flow::{Game, Level, Reply, Slot, Tag};
use crate::service::Outcome;

impl RequestContext<'_> {
    /// Starts an attempt at a level. If the caller has a live attempt in this channel, shows that instead,
    /// unless they asked for a different level.
    pub async fn climb(&mut self, wanted: Option<Level>) -> Outcome {
        let member = self.caller.member;
        let live = self.lock_channel().await.board_in(Slot::Ladder, member).await?;
        if let Some(board) =
            live.filter(|board| board.game.level().is_some_and(|level| wanted.unwrap_or(level) == level))
        {
            return Ok(Reply::posted(board));
        }
        let passed = self.service.store.read(move |reader| reader.level_passed(member)).await?;
        let level = wanted.unwrap_or(Level::due_after(passed));
        let game =
            Game::against_hard(self.draft(), level.draw(&mut self.dice), Tag::Ladder(level), &mut self.dice);
        self.open(game).await
    }
}
