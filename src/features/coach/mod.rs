//! Hints, Undo, reviews and explanations, and when a contest rules them out.

mod queries;
pub mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::Reply;
use crate::engine::Rules;
use crate::game::{
    Board, Delivery, Failure, Game, Grade, Mode, Move, Phase, Refusal, ReviewedGame, RuleOptions, Setup,
    Switch, refusal,
};
use crate::registry::LockedChannel;

impl RequestContext<'_> {
    pub async fn hint(&self) -> Outcome {
        let (channel, board) = self.own_game().await?;
        self.hint_in(channel, &board, Grade::Aim).await
    }

    pub async fn hint_in(&self, mut channel: LockedChannel<'_>, board: &Board, grade: Grade) -> Outcome {
        let (member, game) = (self.caller.member, &board.game);
        game.seat_of(member).ok_or(refusal!(refused_not_your_game))?;
        self.check_coach()?;
        if board.thinking {
            return Err(refusal!(refused_thinking).into());
        }
        let hint = game.hint(member, grade)?;
        self.check_help(*hint.position.rules()).await?;
        self.note_help(&mut channel, *hint.position.rules()).await?;
        Ok(Reply::Hint(hint))
    }

    pub async fn undo(&mut self, mut channel: LockedChannel<'_>, board: &Board) -> Outcome {
        self.check_coach()?;
        let (member, game) = (self.caller.member, &board.game);
        let rules = *board.position_for(member)?.rules();
        if game.traits().has_help {
            self.check_help(rules).await?;
        }
        let reply = self.edit(&mut channel, game.id, Delivery::InPlace, |game, _| game.undo(member)).await?;
        self.note_help(&mut channel, rules).await?;
        Ok(reply)
    }

    /// With no options, explains the caller's live or latest game here.
    pub async fn explain(&mut self, options: &RuleOptions) -> Outcome {
        self.check_coach()?;
        let in_hand = if *options == RuleOptions::default() { self.game_to_explain().await? } else { None };
        match in_hand {
            Some(game) if game.setup.is_some() => self.explain_game(&game).await,
            _ => {
                let setup = options.resolve(&mut self.dice)?;
                self.explain_setup(setup).await
            }
        }
    }

    pub async fn explain_game(&self, game: &Game) -> Outcome {
        self.check_coach()?;
        game.check_card_closed()?;
        self.explain_setup(game.setup.ok_or(refusal!(refused_not_begun))?).await
    }

    pub async fn explain_setup(&self, setup: Setup) -> Outcome {
        Ok(Reply::Explanation { setup, assisted: self.grant_help(setup.rules).await? })
    }

    pub async fn review(&self, channel: LockedChannel<'_>, game: Game) -> Outcome {
        drop(channel);
        self.check_coach()?;
        game.check_card_closed()?;
        if !game.has_review() {
            return Err(refusal!(refused_nothing_to_review).into());
        }
        let moves = self.moves_of_finished(&game).await?;
        let retry = game.seat_of(self.caller.member).is_some() && game.retry_point(&moves).is_some();
        let reviewed = ReviewedGame::new(game, moves).ok_or(refusal!(refused_not_over))?;
        let assisted = self.grant_help(reviewed.rules).await?;
        Ok(Reply::Review(ReviewedGame { retry, assisted, ..reviewed }))
    }

    pub async fn retry(&self, channel: LockedChannel<'_>, game: &Game) -> Outcome {
        drop(channel);
        self.check_coach()?;
        let moves = self.moves_of_finished(game).await?;
        let retry = game.retry(self.draft(), &moves)?;
        self.grant_help(game.rules().ok_or(refusal!(refused_not_over))?).await?;
        self.open(retry).await
    }

    pub fn check_coach(&self) -> Result<(), Refusal> {
        if self.settings.coach == Switch::On { Ok(()) } else { Err(refusal!(refused_coach_off)) }
    }

    pub async fn moves_of_finished(&self, game: &Game) -> Result<Vec<Move>, Failure> {
        let (id, Phase::Ended { .. }) = (game.id, game.phase) else {
            return Err(refusal!(refused_not_over).into());
        };
        self.read(move |reader| reader.moves(id, usize::MAX)).await
    }

    /// Refuses help with `rules` while the caller plays a duel, a match or a daily puzzle on them.
    pub async fn check_help(&self, rules: Rules) -> Result<(), Failure> {
        let member = self.caller.member;
        self.read(move |reader| reader.check_help(member, &rules)).await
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
        self.registry.write(move |transaction| transaction.note_help(member, &rules)).await?;
        let mut boards = channel.boards_of(member).await?;
        boards.retain(|Board { game, .. }| {
            matches!(game.mode, Mode::Solo { assisted: false, .. }) && game.is_playing(&rules)
        });
        for board in &boards {
            channel.update(board.game.id, Game::mark_assisted).await?;
        }
        Ok(!boards.is_empty())
    }

    /// The caller's live or latest game here, skipping an invitation or lobby whose rules are not drawn yet.
    async fn game_to_explain(&self) -> Result<Option<Game>, Failure> {
        match self.game_in_hand().await? {
            Some(offer) if offer.setup.is_none() => self.latest_game().await,
            in_hand => Ok(in_hand),
        }
    }
}
