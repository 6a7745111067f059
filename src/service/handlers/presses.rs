//! Buttons and forms. Any of them may be pressed at any time, by anyone who can see the message.

use super::RequestContext;
use crate::flow::{Action, Board, Clock, Delivery, Failure, Game, GameId, Phase, Refusal, Reply, Revision};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl<'a> RequestContext<'a> {
    pub async fn press(&mut self, id: GameId, action: Action) -> Outcome {
        let from_afar = matches!(action, Action::Show | Action::Abandon | Action::Withdraw);
        let (mut channel, board) = self.locate(id, from_afar).await?;
        let (member, game) = (self.caller.member, &board.game);
        if is_out_of_date(action, game) {
            return Ok(Reply::in_place(board));
        }
        let after = match action {
            Action::Move(_, step) => {
                board.position_for(member)?;
                self.play(&mut channel, id, step).await?
            }
            Action::Undo(_) => {
                board.position_for(member)?;
                channel.edit(id, Some(member), |game| game.undo(member)).await?.0
            }
            Action::Resign => self.leave(&mut channel, id).await?,
            Action::Refresh => board.clone(),
            Action::Other(_) => return Ok(board.position_for(member).map(|_| Reply::Form(board.game))?),
            Action::Hint => return self.hint_in(channel, &board).await,
            Action::Rematch => return self.rematch(channel, game).await,
            Action::Withdraw if matches!(game.phase, Phase::Playing { .. }) => {
                return Err(Refusal::AlreadyPlaying(Box::new(board.game)).into());
            }
            Action::Abandon | Action::Withdraw => {
                let board = self.leave(&mut channel, id).await?;
                self.service.announce(board.clone());
                return Ok(Reply::Left(board.game));
            }
            Action::Show => return self.show(channel, board).await,
            Action::Review => return self.review(channel, board.game).await,
            Action::Retry => return self.retry(channel, game).await,
            Action::Share => return self.share(channel, game).await,
            Action::Answer(answer) => return self.answer(channel, board, answer).await,
        };
        Ok(self.update(game, after))
    }

    pub async fn form(&mut self, id: GameId, revision: Revision, text: &str) -> Outcome {
        let (mut channel, board) = self.locate(id, false).await?;
        if is_out_of_date(Action::Other(revision), &board.game) {
            return Ok(Reply::in_place(board));
        }
        let after = self.enter(&mut channel, &board, text).await?;
        Ok(self.update(&board.game, after))
    }

    /// Finds a game, live or over, and locks its channel.
    ///
    /// Only its own players reach a puzzle, or a game in another channel.
    async fn locate(&self, id: GameId, from_afar: bool) -> Result<(LockedChannel<'a>, Board), Failure> {
        let mut channel_id = self.caller.place.channel;
        loop {
            let mut channel = self.service.lock(channel_id).await;
            let board = channel.find(id).await?.ok_or(Refusal::UnknownGame)?;
            let (game, seated) = (&board.game, board.game.seat_of(self.caller.member).is_some());
            if !seated && (from_afar || game.is_private()) {
                return Err(Refusal::NotYourGame.into());
            }
            if game.place.channel == channel_id {
                return Ok((channel, board));
            }
            if !(from_afar || game.is_daily()) {
                return Err(Refusal::UnknownGame.into());
            }
            // Only its player can move a game, and their requests come one at a time.
            channel_id = game.place.channel;
        }
    }

    async fn show(&mut self, channel: LockedChannel<'_>, board: Board) -> Outcome {
        drop(channel);
        if board.game.place.channel == self.caller.place.channel {
            Ok(self.post(board))
        } else if board.game.is_daily() && board.game.is_live() {
            self.daily().await
        } else {
            Ok(Reply::Glimpse(board))
        }
    }

    /// The board in place. On a slow clock, a player whose turn has come is told.
    fn update(&self, before: &Game, board: Board) -> Reply {
        let is_news = board.game.clock().is_some_and(Clock::is_slow) && board.game.phase != before.phase;
        Reply::Board {
            ping: self.turn_ping(&board.game).filter(|_| is_news),
            board,
            delivery: Delivery::InPlace,
        }
    }
}

/// Whether the button belongs to a state that has passed, so that its board only needs redrawing.
fn is_out_of_date(action: Action, game: &Game) -> bool {
    match action {
        Action::Move(offered, _) | Action::Other(offered) | Action::Undo(offered) => {
            offered != game.revision || !game.is_live()
        }
        Action::Hint | Action::Resign => !game.is_live(),
        _ => false,
    }
}
