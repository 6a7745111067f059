//! The commands that act on a game in the caller's channel, or read their record.

use super::RequestContext;
use crate::delivery::FirstTry;
use crate::flow::{
    Audience, Board, Delivery, Failure, Game, History, MemberId, Ping, Ranking, Refusal, Reply, Venue,
    gives_up, refusal,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn typed_move(&mut self, text: &str) -> Outcome {
        if gives_up(text) {
            return self.resign().await;
        }
        let (mut channel, board) = match self.own_game().await {
            Err(Failure::Refused(Refusal::NoGame(latest))) => {
                return Err(self.why_no_move(latest).await?.into());
            }
            found => found?,
        };
        match self.enter_move(&mut channel, &board, text, Delivery::Post).await {
            Err(Failure::Refused(cause)) => {
                Err(self.offer_other_game(&mut channel, text, cause).await?.into())
            }
            outcome => outcome,
        }
    }

    /// Adds to a refused move the caller's other game in which it can be played, if they have one.
    async fn offer_other_game(
        &self,
        channel: &mut LockedChannel<'_>,
        text: &str,
        cause: Refusal,
    ) -> Result<Refusal, Failure> {
        let member = self.caller.member;
        let fitting = channel.boards_of(member).await?.into_iter().skip(1).find_map(|board| {
            let step = board.game.notation().read(text, &board.position_for(member).ok()?).ok()?;
            Some((Box::new(board.game), step))
        });
        Ok(match fitting {
            Some((game, step)) => Refusal::FitsOtherGame { cause: Box::new(cause), game, step },
            None => cause,
        })
    }

    async fn why_no_move(&self, latest: Option<Box<Game>>) -> Result<Refusal, Failure> {
        let (member, mut channel) = (self.caller.member, self.lock_channel().await);
        Ok(match channel.challenger_of(member) {
            Some(host) => Refusal::Invited(host),
            None if channel.pairing_of(member).is_some() => refusal!(refused_not_ready),
            None if channel.table().await?.is_some() => refusal!(refused_not_seated),
            None if latest.as_ref().is_some_and(|party| party.is_live()) => refusal!(refused_out),
            None => Refusal::NoGame(latest),
        })
    }

    pub async fn repost(&self) -> Outcome {
        let latest = match self.own_game().await {
            Ok((mut channel, board)) => return self.post_again(&mut channel, board),
            Err(Failure::Refused(Refusal::NoGame(latest))) => latest,
            Err(failure) => return Err(failure),
        };
        let mut channel = self.lock_channel().await;
        if let Some(board) = channel.pairing_of(self.caller.member).or(channel.table().await?) {
            return self.copy_of(board);
        }
        drop(channel);
        let games = self.games_everywhere().await?;
        match latest {
            latest if !games.is_empty() => Ok(Reply::GamesElsewhere { games, latest }),
            Some(game) if !game.is_live() => self.copy_of(self.service.board_at_rest(*game)),
            latest => Err(Refusal::NoGame(latest).into()),
        }
    }

    /// Replies with a new copy of a board. Pings the player to move, unless they were already pinged for this
    /// turn.
    pub fn post_again(&self, channel: &mut LockedChannel<'_>, board: Board) -> Outcome {
        let (id, ping) = (board.game.id, Ping::turn(&board.game, Some(self.caller.member)));
        let reply = self.copy_of(board)?;
        if let Some(ping) = ping {
            channel.ping_once(id, ping, FirstTry::Reply);
        }
        Ok(reply)
    }

    pub async fn history(&self) -> Outcome {
        let game = self.game_in_hand().await?.ok_or(Refusal::NoGame(None))?;
        let id = game.id;
        let mut moves = self.service.store.read(move |reader| reader.moves(id, History::LONGEST)).await?;
        // During the computer's pause, its move is stored but must not be shown yet.
        moves.retain(|played| played.number <= game.moves_made());
        Ok(Reply::History(History { game, moves }))
    }

    pub async fn stats(&self, member: Option<MemberId>) -> Outcome {
        let (member, server, now) =
            (member.unwrap_or(self.caller.member), self.caller.place.server, self.service.now());
        self.service
            .store
            .read(move |reader| reader.stats(member, server, now))
            .await
            .map(|stats| Reply::Stats(stats, self.records_audience()))
    }

    pub async fn leaderboard(&self, ranking: Ranking) -> Outcome {
        let (member, now) = (self.caller.member, self.service.now());
        let server = self.caller.place.server.ok_or(refusal!(refused_needs_server))?;
        self.service
            .store
            .read(move |reader| reader.leaderboard(ranking, server, member, now))
            .await
            .map(|leaderboard| Reply::Leaderboard(leaderboard, self.records_audience()))
    }

    fn records_audience(&self) -> Audience {
        if self.caller.venue == Venue::ReadOnly { Audience::Caller } else { self.settings.solo_audience() }
    }

    /// Plays a typed move, or resigns if the text is a word for giving up.
    pub async fn enter_move(
        &mut self,
        channel: &mut LockedChannel<'_>,
        board: &Board,
        text: &str,
        delivery: Delivery,
    ) -> Outcome {
        let (member, id, notation) = (self.caller.member, board.game.id, board.game.notation());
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
}
