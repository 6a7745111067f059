//! Resigning, and being stopped by a moderator.

use crate::commands::{Action, Receipt, Reply};
use crate::features::Outcome;
use crate::features::context::RequestContext;
use crate::game::{Board, Delivery, Failure, GameId, MemberId, Origin, Phase, Refusal, refusal};
use crate::registry::LockedChannel;

impl RequestContext<'_> {
    /// Resigns the caller's game in this channel, or asks which if they have several. A caller with no game
    /// leaves the tournament in which they are waiting.
    pub async fn resign(&mut self) -> Outcome {
        let mut channel = self.lock_channel().await;
        let mut boards = games_to_leave(&mut channel, self.caller.member).await?;
        if boards.len() > 1 {
            return Ok(Reply::WhichToResign(boards.into_iter().map(|board| board.game).collect()));
        }
        let Some(board) = boards.pop() else {
            if channel.withdraw_entrant(self.caller.member).await? {
                return Ok(Reply::Receipt(Receipt::Left));
            }
            drop(channel);
            return Err(self.no_game().await?.into());
        };
        let id = self.with_privacy(&mut channel, board).await?.game.id;
        self.leave(&mut channel, id, Delivery::Post).await
    }

    pub async fn stop(&mut self, member: MemberId) -> Outcome {
        let moderator = self.caller.member;
        if !self.caller.moderator {
            return Err(refusal!(refused_not_moderator).into());
        }
        let mut channel = self.lock_channel().await;
        // A public game is the likelier one to have troubled a moderator.
        let board = games_to_leave(&mut channel, member)
            .await?
            .into_iter()
            .min_by_key(|board| board.game.is_private());
        let has_public_game = board.as_ref().is_some_and(|board| !board.game.is_private());
        if !has_public_game && channel.withdraw_entrant(member).await? {
            return Ok(Reply::Receipt(Receipt::PutOut(member)));
        }
        let game = self.registry.as_allowed(board.ok_or(Refusal::NothingToStop(member))?.game);
        if game.is_private() && member != moderator {
            channel.edit(game.id, Origin::Unprompted, |game| game.stop(member, moderator)).await?;
            return Ok(Reply::PrivateGameStopped(member));
        }
        self.edit(&mut channel, game.id, Delivery::Post, |game, _| game.stop(member, moderator)).await
    }

    pub async fn leave(
        &mut self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
        delivery: Delivery,
    ) -> Outcome {
        let member = self.caller.member;
        match self.edit(channel, id, delivery, |game, _| game.leave(member)).await {
            // The computer's move has already ended the game, though the pause still hides it. Show it now.
            Err(Failure::Refused(refusal!(refused_over))) => {
                Ok(Reply::Board { board: channel.end_pause(id).ok_or(refusal!(refused_over))?, delivery })
            }
            outcome => outcome,
        }
    }

    /// Leaves a game by a button that is not on its board. Refuses if the game has entered another phase
    /// since the button was offered.
    pub async fn leave_from_afar(
        &mut self,
        mut channel: LockedChannel<'_>,
        board: Board,
        action: Action,
    ) -> Outcome {
        let (member, game) = (self.caller.member, board.game);
        let was_offered = match action {
            Action::Withdraw => game.phase == Phase::Waiting || game.table().is_some(),
            Action::ConfirmResign => matches!(game.phase, Phase::Playing { .. }),
            Action::ConfirmForfeit => game.has_ready_check(),
            other => other == Action::Abandon,
        };
        match (game.is_live(), was_offered) {
            (false, _) => return Err(refusal!(refused_over).into()),
            (true, false) => return Err(Refusal::AlreadyPlaying(Box::new(game)).into()),
            // A private board can be edited only for a short time, so the result goes in a new message.
            _ if game.is_private() && action == Action::ConfirmResign => {
                return self.leave(&mut channel, game.id, Delivery::Post).await;
            }
            _ => {}
        }
        let left = match channel.edit(game.id, Origin::Unprompted, |game| game.leave(member)).await {
            Err(Failure::Refused(refusal!(refused_over))) => {
                channel.end_pause(game.id).ok_or(refusal!(refused_over))?
            }
            left => left?,
        };
        Ok(Reply::Left(left.game))
    }
}

/// The member's live games in a channel, with a tournament match that still waits for them to get ready.
async fn games_to_leave(channel: &mut LockedChannel<'_>, member: MemberId) -> Result<Vec<Board>, Failure> {
    let mut boards = channel.boards_of(member).await?;
    boards.extend(channel.pairing_of(member).filter(|pairing| !pairing.game.occupies(member)));
    Ok(boards)
}
