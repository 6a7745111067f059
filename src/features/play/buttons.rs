//! Buttons and forms. Any of them may be pressed at any time, by anyone who can see the message.

use crate::commands::{Action, Answer, Reply};
use crate::features::Outcome;
use crate::features::context::RequestContext;
use crate::game::Delivery::{InPlace, Post};
use crate::game::{Board, Failure, Game, GameId, Grade, Revision, refusal};
use crate::registry::LockedChannel;

impl<'a> RequestContext<'a> {
    pub async fn press(&mut self, id: GameId, action: Action) -> Outcome {
        let (mut channel, mut board) = match (self.locate(id, works_from_afar(action)).await, action) {
            // A table deletes its earlier rounds, but a board that could not be edited still has their buttons.
            (
                Err(Failure::Refused(refusal!(refused_unknown_game))),
                Action::Answer(Answer::Join | Answer::Leave),
            ) => {
                return self.change_seat(self.lock_channel().await, None, action).await;
            }
            (located, _) => located?,
        };
        if board.game.table().is_some() && matches!(action, Action::Show | Action::Withdraw) {
            // The others may have played into the next round since this button was offered.
            board = channel.table().await?.unwrap_or(board);
        }
        let (member, game) = (self.caller.member, &board.game);
        if self.is_about_a_seat(game, action) {
            return self.change_seat(channel, Some(board), action).await;
        }
        let delivery = if matches!(action, Action::PlayThere(..)) { Post } else { InPlace };
        if is_out_of_date(action, game) {
            return if delivery == Post { self.copy_of(board) } else { Ok(Reply::in_place(board)) };
        }
        match action {
            Action::Move(offered, step) if game.hides_turn() && offered == game.revision => {
                self.edit(&mut channel, id, InPlace, |game, dice| game.press_number(member, step, dice)).await
            }
            Action::Choose(rule) => self.choose_rule(&mut channel, id, rule).await,
            Action::Move(_, step) | Action::PlayThere(_, step) => {
                board.position_for(member)?;
                self.edit(&mut channel, id, delivery, |game, dice| game.play(member, step, dice)).await
            }
            Action::Undo(_) => self.undo(channel, &board).await,
            Action::Resign => self.leave(&mut channel, id, InPlace).await,
            Action::Refresh => Ok(Reply::in_place(board)),
            Action::Other(_) => Ok(board.position_for(member).map(|_| Reply::Form(board.game))?),
            Action::Hint => self.hint_in(channel, &board, Grade::Aim).await,
            Action::More => self.hint_in(channel, &board, Grade::Move).await,
            Action::Explain => {
                drop(channel);
                self.explain_game(game).await
            }
            Action::Rematch => self.rematch(channel, board.game).await,
            Action::Harder => self.harder(channel, game).await,
            Action::Unwish => self.withdraw_wish(channel, board.game).await,
            Action::Ready => self.get_ready(channel, board.game).await,
            Action::GoSecond(_) => {
                self.edit(&mut channel, id, InPlace, |game, dice| game.go_second(member, dice)).await
            }
            Action::Switch(_, difficulty) if game.is_daily() => {
                drop(channel);
                self.daily(Some(difficulty), InPlace).await
            }
            Action::Switch(..) => Err(refusal!(refused_damaged_button).into()),
            Action::AskResign if game.is_live() => Ok(Reply::ConfirmResignation(board.game)),
            Action::AskResign if game.is_private() => Ok(Reply::posted(board)),
            Action::AskResign => Err(refusal!(refused_over).into()),
            Action::Abandon | Action::Withdraw | Action::ConfirmResign | Action::ConfirmForfeit => {
                self.leave_from_afar(channel, board, action).await
            }
            Action::Show => self.show(channel, board).await,
            Action::Review => self.review(channel, board.game).await,
            Action::Retry => self.retry(channel, game).await,
            Action::Share => self.share(channel, game).await,
            Action::Answer(answer) => self.answer(channel, board, answer).await,
        }
    }

    pub async fn form(&mut self, id: GameId, revision: Revision, text: &str) -> Outcome {
        let (mut channel, board) = self.locate(id, false).await?;
        if is_out_of_date(Action::Other(revision), &board.game) {
            return Ok(Reply::in_place(board));
        }
        self.enter_move(&mut channel, &board, text, InPlace).await
    }

    /// Finds a game, live or over, and locks its channel.
    ///
    /// Only a game's own players may reach it if it is private, or if it is in another channel.
    async fn locate(&self, id: GameId, from_afar: bool) -> Result<(LockedChannel<'a>, Board), Failure> {
        let mut channel_id = self.caller.place.channel;
        loop {
            let mut channel = self.lock(channel_id).await;
            let board = channel.find(id).await?.ok_or(refusal!(refused_unknown_game))?;
            let (game, seated) = (&board.game, board.game.seat_of(self.caller.member).is_some());
            if !seated && (from_afar || game.is_private()) {
                return Err(refusal!(refused_not_your_game).into());
            }
            if game.place.channel == channel_id {
                let board = if seated { self.with_privacy(&mut channel, board).await? } else { board };
                return Ok((channel, board));
            }
            if !(from_afar || game.is_daily()) {
                return Err(refusal!(refused_unknown_game).into());
            }
            // This loop ends: only a daily puzzle's own player can move it to another channel, and that
            // player's requests are served one at a time.
            channel_id = game.place.channel;
        }
    }

    async fn show(&mut self, mut channel: LockedChannel<'_>, board: Board) -> Outcome {
        if board.game.place.channel == self.caller.place.channel {
            return self.post_again(&mut channel, board);
        }
        drop(channel);
        if board.game.is_daily() && board.game.is_live() {
            let id = board.game.id;
            // The board may hide the computer's latest move, so the try is moved as it is stored.
            let stored = self.read(move |reader| reader.game(id)).await?;
            self.resume_try(stored.ok_or(refusal!(refused_over))?).await
        } else {
            Ok(Reply::Glimpse(board))
        }
    }
}

/// Whether the button may be pressed in a channel other than its game's.
const fn works_from_afar(action: Action) -> bool {
    matches!(
        action,
        Action::Show
            | Action::Abandon
            | Action::Withdraw
            | Action::AskResign
            | Action::ConfirmResign
            | Action::ConfirmForfeit
    )
}

/// Whether the button was offered for an earlier state of the game. Such a press only redraws the board.
fn is_out_of_date(action: Action, game: &Game) -> bool {
    match action {
        Action::Move(offered, _)
        | Action::PlayThere(offered, _)
        | Action::Other(offered)
        | Action::Undo(offered)
        | Action::Switch(offered, _)
        | Action::GoSecond(offered) => !game.is_in_turn(offered),
        Action::Hint | Action::Resign => !game.is_live(),
        Action::Choose(rule) => !game.offered_rules().contains(&rule),
        Action::Ready => !game.has_ready_check(),
        Action::AskResign
        | Action::ConfirmResign
        | Action::ConfirmForfeit
        | Action::Abandon
        | Action::Withdraw
        | Action::Answer(_)
        | Action::Refresh
        | Action::Show
        | Action::Rematch
        | Action::Harder
        | Action::Unwish
        | Action::More
        | Action::Explain
        | Action::Review
        | Action::Retry
        | Action::Share => false,
    }
}
