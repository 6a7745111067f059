//! When help is refused, and what it marks.

use super::RequestContext;
use crate::engine::Rules;
use crate::flow::{Board, Failure, Game, Mode, Origin, Refusal};
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    /// Refuses help with `rules` while the caller plays a duel, a match or a daily puzzle on them.
    pub async fn check_help(&self, rules: Rules) -> Result<(), Failure> {
        self.refuse_if(|game| game.traits().is_contest && game.is_playing(&rules)).await
    }

    /// Refuses a new game in which the computer would show the moves of the caller's game of a match.
    pub async fn check_practice(&self, new: &Game) -> Result<(), Failure> {
        let Some(rules) = new.rules().filter(|_| new.has_computer()) else { return Ok(()) };
        self.refuse_if(|game| game.in_match().is_some() && game.is_playing(&rules)).await
    }

    /// Refuses help with `rules` if it is not allowed, and otherwise [notes](Self::note_help) it.
    pub async fn grant_help(&self, rules: Rules) -> Result<bool, Failure> {
        self.check_help(rules).await?;
        self.note_help(&mut self.lock_channel().await, rules).await
    }

    /// Records help with `rules` for puzzle cards, and marks the caller's games on them in this channel as
    /// assisted. Returns whether any game was marked.
    pub async fn note_help(&self, channel: &mut LockedChannel<'_>, rules: Rules) -> Result<bool, Failure> {
        let member = self.caller.member;
        self.service.write(move |transaction| transaction.note_help(member, &rules)).await?;
        let mut boards = channel.boards_of(member).await?;
        boards.retain(|Board { game, .. }| {
            matches!(game.mode, Mode::Solo { assisted: false, .. }) && game.is_playing(&rules)
        });
        for board in &boards {
            let marked = channel.edit(board.game.id, Origin::Unprompted, |game| {
                game.mark_assisted();
                Ok(())
            });
            marked.await?;
        }
        Ok(!boards.is_empty())
    }

    async fn refuse_if(&self, is_in_the_way: impl Fn(&Game) -> bool) -> Result<(), Failure> {
        let member = self.caller.member;
        let live = self.service.store.read(move |reader| reader.games_of(member)).await?;
        live.into_iter()
            .find(is_in_the_way)
            .map_or(Ok(()), |game| Err(Refusal::HelpWithheld(Box::new(game)).into()))
    }
}
