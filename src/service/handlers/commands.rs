//! The commands that act on a game in the caller's channel, or read their record.

use super::RequestContext;
use crate::engine::Step;
use crate::flow::{Board, Failure, GameId, History, MemberId, Ranking, Refusal, Reply, gives_up};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn typed_move(&mut self, text: &str) -> Outcome {
        let (mut channel, board) = match self.own_game().await {
            Err(Failure::Refused(none @ Refusal::NoGame(_))) => {
                return Err(self
                    .lock_channel()
                    .await
                    .challenger_of(self.caller.member)
                    .map_or(none, Refusal::Invited)
                    .into());
            }
            found => found?,
        };
        let board = self.enter(&mut channel, &board, text).await?;
        Ok(self.post(board))
    }

    pub async fn repost(&self) -> Outcome {
        match self.own_game().await {
            Ok((_, board)) => Ok(self.post(board)),
            Err(Failure::Refused(Refusal::NoGame(Some(game)))) if !game.is_live() => {
                Ok(self.post(Board::at_rest(*game)))
            }
            Err(failure) => Err(failure),
        }
    }

    pub async fn history(&self) -> Outcome {
        let game = match self.own_game().await {
            Ok((_, board)) => board.game,
            Err(Failure::Refused(Refusal::NoGame(Some(game)))) => *game,
            Err(failure) => return Err(failure),
        };
        let id = game.id;
        let mut moves = self.service.store.read(move |reader| reader.moves(id, History::LONGEST)).await?;
        // A pause may be holding the last one back.
        moves.retain(|played| played.number <= game.moves_made());
        Ok(Reply::History(History { game, moves }))
    }

    pub async fn resign(&self) -> Outcome {
        let (mut channel, board) = self.own_game().await?;
        Ok(self.post(self.leave(&mut channel, board.game.id).await?))
    }

    pub async fn stop(&self, member: MemberId) -> Outcome {
        let moderator = self.caller.member;
        if !self.caller.moderator {
            return Err(Refusal::NotModerator.into());
        }
        let mut channel = self.lock_channel().await;
        let id = channel.board_of(member).await?.ok_or(Refusal::NothingToStop(member))?.game.id;
        let (board, ()) = channel.edit(id, Some(moderator), |game| game.stop(moderator)).await?;
        if board.game.is_private() && member != moderator {
            self.service.announce(board);
            return Ok(Reply::PuzzleStopped(member));
        }
        Ok(self.post(board))
    }

    pub async fn stats(&self, member: Option<MemberId>) -> Outcome {
        let (member, server, today) =
            (member.unwrap_or(self.caller.member), self.caller.place.server, self.service.now().day());
        self.service.store.read(move |reader| reader.stats(member, server, today)).await.map(Reply::Stats)
    }

    pub async fn leaderboard(&self, ranking: Ranking) -> Outcome {
        let (member, today) = (self.caller.member, self.service.now().day());
        let server = self.caller.place.server.ok_or(Refusal::NeedsServer)?;
        self.service
            .store
            .read(move |reader| reader.leaderboard(ranking, server, member, today))
            .await
            .map(Reply::Leaderboard)
    }

    /// Plays a typed move, or leaves the game if that is what was typed.
    pub async fn enter(
        &mut self,
        channel: &mut LockedChannel<'_>,
        board: &Board,
        text: &str,
    ) -> Result<Board, Failure> {
        let (id, notation) = (board.game.id, board.game.setup.notation());
        if gives_up(text) {
            return self.leave(channel, id).await;
        }
        let position = board.position_for(self.caller.member)?;
        let step = notation.read(text, &position).map_err(|mistake| Refusal::Move {
            mistake,
            position,
            notation,
        })?;
        self.play(channel, id, step).await
    }

    pub async fn play(
        &mut self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
        step: Step,
    ) -> Result<Board, Failure> {
        let member = self.caller.member;
        Ok(channel.edit(id, Some(member), |game| game.play(member, step, &mut self.dice)).await?.0)
    }

    pub async fn leave(&self, channel: &mut LockedChannel<'_>, id: GameId) -> Result<Board, Failure> {
        let member = self.caller.member;
        match channel.edit(id, Some(member), |game| game.leave(member)).await {
            // The move that a pause is holding back has already ended the game.
            Err(Failure::Refused(Refusal::Over)) => Ok(channel.end_pause(id).ok_or(Refusal::Over)?),
            edited => Ok(edited?.0),
        }
    }
}
