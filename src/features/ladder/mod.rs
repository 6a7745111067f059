//! The ladder: levels against Hard, each of which teaches one idea.

mod queries;
mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::Reply;
use crate::game::{Failure, Game, Level, MemberId, Slot, Tag};
use crate::registry::Registry;

impl Registry {
    /// Counts the levels below `level` as passed, for a terminal that stores nothing.
    pub async fn skip_to_level(&self, member: MemberId, level: Level) -> Result<(), Failure> {
        let Some(below) = Level::new(level.get() - 1) else { return Ok(()) };
        self.write(move |transaction| transaction.pass_level(member, below)).await
    }
}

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
        let passed = self.read(move |reader| reader.level_passed(member)).await?;
        let level = wanted.unwrap_or(Level::due_after(passed));
        let game =
            Game::against_hard(self.draft(), level.draw(&mut self.dice), Tag::Ladder(level), &mut self.dice);
        self.open(game).await
    }
}
