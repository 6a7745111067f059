//! The commands that act on a game in the caller's channel, or read their record.

use super::RequestContext;
use crate::flow::{
    Board, Delivery, Failure, Game, GameId, History, MemberId, Origin, Ping, Ranking, Refusal, Reply,
    gives_up,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn typed_move(&mut self, text: &str) -> Outcome {
        let (mut channel, board) = match self.own_game().await {
            Err(Failure::Refused(Refusal::NoGame(latest))) => {
                return Err(self.why_no_move(latest).await.into());
            }
            found => found?,
        };
        self.enter(&mut channel, &board, text, Delivery::Post).await
    }

    async fn why_no_move(&self, latest: Option<Box<Game>>) -> Refusal {
        match self.lock_channel().await.challenger_of(self.caller.member) {
            Some(host) => Refusal::Invited(host),
            None if latest.as_ref().is_some_and(|party| party.is_live()) => Refusal::YouAreOut,
            None => Refusal::NoGame(latest),
        }
    }

    pub async fn repost(&self) -> Outcome {
        match self.own_game().await {
            Ok((mut channel, board)) => Ok(self.post_again(&mut channel, board)),
            Err(Failure::Refused(Refusal::NoGame(Some(game)))) if !game.is_live() => {
                Ok(Reply::posted(Board::at_rest(*game)))
            }
            Err(failure) => Err(failure),
        }
    }

    /// A new copy of a board, which pings the player to move if this turn has not yet.
    pub fn post_again(&self, channel: &mut LockedChannel<'_>, board: Board) -> Reply {
        let ping = Ping::turn(&board.game, Some(self.caller.member))
            .filter(|_| channel.claim_turn_ping(board.game.id));
        Reply::Board { board, delivery: Delivery::Post, ping }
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

    pub async fn resign(&mut self) -> Outcome {
        let (mut channel, board) = self.own_game().await?;
        self.leave(&mut channel, board.game.id, Delivery::Post).await
    }

    pub async fn stop(&mut self, member: MemberId) -> Outcome {
        let moderator = self.caller.member;
        if !self.caller.moderator {
            return Err(Refusal::NotModerator.into());
        }
        let mut channel = self.lock_channel().await;
        let game = channel.board_of(member).await?.ok_or(Refusal::NothingToStop(member))?.game;
        if game.is_private() && member != moderator {
            channel.edit(game.id, Origin::Unprompted, |game| game.stop(moderator)).await?;
            return Ok(Reply::PuzzleStopped(member));
        }
        self.edit(&mut channel, game.id, Delivery::Post, |game, _| game.stop(moderator)).await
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
        delivery: Delivery,
    ) -> Outcome {
        let (member, id, notation) = (self.caller.member, board.game.id, board.game.setup.notation());
        if gives_up(text) {
            return self.leave(channel, id, delivery).await;
        }
        let position = board.position_for(member)?;
        let step = notation.read(text, &position).map_err(|mistake| Refusal::Move {
            mistake,
            position,
            notation,
        })?;
        self.edit(channel, id, delivery, |game, dice| game.play(member, step, dice)).await
    }

    pub async fn leave(
        &mut self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
        delivery: Delivery,
    ) -> Outcome {
        let member = self.caller.member;
        match self.edit(channel, id, delivery, |game, _| game.leave(member)).await {
            // The move that a pause is holding back has already ended the game.
            Err(Failure::Refused(Refusal::Over)) => {
                Ok(Reply::Board { board: channel.end_pause(id).ok_or(Refusal::Over)?, delivery, ping: None })
            }
            outcome => outcome,
        }
    }

    /// Leaves a game whose board the reply will not show.
    pub async fn leave_from_afar(
        &self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
    ) -> Result<Board, Failure> {
        let member = self.caller.member;
        match channel.edit(id, Origin::Unprompted, |game| game.leave(member)).await {
            Err(Failure::Refused(Refusal::Over)) => Ok(channel.end_pause(id).ok_or(Refusal::Over)?),
            left => Ok(left?.board),
        }
    }
}
