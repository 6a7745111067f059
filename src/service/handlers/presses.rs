//! Buttons and forms. Any of them may be pressed at any time, by anyone who can see the message.

use super::Visit;
use crate::flow::{Action, Board, Clock, Delivery, Failure, Game, GameId, Phase, Refusal, Reply, Revision};
use crate::service::Outcome;
use crate::service::room::Room;

impl<'a> Visit<'a> {
    pub async fn press(&mut self, id: GameId, action: Action) -> Outcome {
        let from_afar = matches!(action, Action::Show | Action::Abandon | Action::Withdraw);
        let (mut room, board) = self.locate(id, from_afar).await?;
        let (member, game) = (self.caller.member, &board.game);
        if is_out_of_date(action, game) {
            return Ok(Reply::in_place(board));
        }
        let after = match action {
            Action::Move(_, step) => {
                board.position_for(member)?;
                self.play(&mut room, id, step).await?
            }
            Action::Undo(_) => {
                board.position_for(member)?;
                room.edit(id, Some(member), |game| game.undo(member)).await?.0
            }
            Action::Resign => self.leave(&mut room, id).await?,
            Action::Refresh => board.clone(),
            Action::Other(_) => return Ok(board.position_for(member).map(|_| Reply::Form(board.game))?),
            Action::Hint => return self.hint_in(room, &board).await,
            Action::Rematch => return self.rematch(room, game).await,
            Action::Withdraw if matches!(game.phase, Phase::Playing { .. }) => {
                return Err(Refusal::AlreadyPlaying(Box::new(board.game)).into());
            }
            Action::Abandon | Action::Withdraw => {
                let board = self.leave(&mut room, id).await?;
                self.service.announce(board.clone());
                return Ok(Reply::Left(board.game));
            }
            Action::Show => return self.show(room, board).await,
            Action::Review => return self.review(room, board.game).await,
            Action::Retry => return self.retry(room, game).await,
            Action::Share => return self.share(room, game).await,
            Action::Answer(answer) => return self.answer(room, board, answer).await,
        };
        Ok(self.update(game, after))
    }

    pub async fn form(&mut self, id: GameId, revision: Revision, text: &str) -> Outcome {
        let (mut room, board) = self.locate(id, false).await?;
        if is_out_of_date(Action::Other(revision), &board.game) {
            return Ok(Reply::in_place(board));
        }
        let after = self.enter(&mut room, &board, text).await?;
        Ok(self.update(&board.game, after))
    }

    /// Finds a game, live or over, and locks its channel.
    ///
    /// Only its own players reach a puzzle, or a game in another channel.
    async fn locate(&self, id: GameId, from_afar: bool) -> Result<(Room<'a>, Board), Failure> {
        let mut channel = self.caller.place.channel;
        loop {
            let mut room = self.service.room(channel).await;
            let board = room.find(id).await?.ok_or(Refusal::UnknownGame)?;
            let (game, seated) = (&board.game, board.game.seat_of(self.caller.member).is_some());
            if !seated && (from_afar || game.is_private()) {
                return Err(Refusal::NotYourGame.into());
            }
            if game.place.channel == channel {
                return Ok((room, board));
            }
            if !(from_afar || game.is_private()) {
                return Err(Refusal::UnknownGame.into());
            }
            // Only its player can move a game, and their requests come one at a time.
            channel = game.place.channel;
        }
    }

    async fn show(&mut self, room: Room<'_>, board: Board) -> Outcome {
        drop(room);
        if board.game.place.channel == self.caller.place.channel {
            Ok(self.post(board))
        } else if board.game.is_private() && board.game.is_live() {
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
