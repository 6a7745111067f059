//! Opening the channel's table, and the buttons on its board.

use super::RequestContext;
use super::starts::read_clock;
use crate::flow::{Action, Answer, Board, Change, Clock, Delivery, Game, Phase, Reply, RuleOptions, refusal};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    /// With no options, a table that is already here is only posted again.
    pub async fn open_table(&mut self, options: &RuleOptions, clock: Option<String>) -> Outcome {
        self.check_audience()?;
        let has_options = *options != RuleOptions::default() || clock.is_some();
        let (setup, clock) = (options.resolve(&mut self.dice)?, read_clock(clock, Clock::FOR_TABLES)?);
        if clock > Clock::LONGEST_AT_TABLE {
            return Err(refusal!(refused_table_clock).into());
        }
        let mut channel = self.lock_channel().await;
        let replaced = match channel.table().await? {
            Some(board) if !has_options => return self.post_again(&mut channel, board),
            Some(board) if self.may_replace(&board.game) => {
                Some(channel.change(board.game.id, Game::call_off)?)
            }
            Some(_) => return Err(refusal!(refused_table_in_use).into()),
            None => None,
        };
        let table = Game::open_table(self.draft(), setup, clock, &mut self.dice);

        self.commit(&mut channel, replaced, Change::opening(table), Delivery::Post).await
    }

    /// Whether the press comes from somebody who wants a seat, or wants to give one up.
    pub fn is_about_a_seat(&self, game: &Game, action: Action) -> bool {
        let has_seat = game.seat_of(self.caller.member).is_some_and(|(_, seat)| seat.is_in());
        match action {
            Action::Answer(_) => game.table().is_some(),
            Action::Move(..) | Action::Other(_) => game.table().is_some() && !has_seat,
            _ => false,
        }
    }

    /// Seats or unseats the caller. A button on the board of an earlier round acts on the present one.
    pub async fn change_seat(
        &mut self,
        mut channel: LockedChannel<'_>,
        pressed: Option<Board>,
        action: Action,
    ) -> Outcome {
        let member = self.caller.member;
        let Some(Board { game: table, .. }) = channel.table().await? else {
            return Ok(Reply::in_place(pressed.ok_or(refusal!(refused_unknown_game))?));
        };
        let is_current = pressed.is_some_and(|pressed| pressed.game.id == table.id);
        let delivery = if is_current { Delivery::InPlace } else { Delivery::Post };
        self.edit(&mut channel, table.id, delivery, |game, dice| match action {
            Action::Answer(Answer::Leave) => game.leave(member),
            Action::Move(offered, step)
                if is_current && game.phase == Phase::Waiting && game.is_in_turn(offered) =>
            {
                game.join(member)?;
                game.play(member, step, dice)
            }
            _ => game.join(member),
        })
        .await
    }

    fn may_replace(&self, table: &Game) -> bool {
        self.caller.moderator || table.occupants().all(|member| member == self.caller.member)
    }
}
