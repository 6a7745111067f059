//! The table: a game in a channel that anyone may join or leave, round after round.

mod queries;
mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::{RequestContext, read_clock};
use crate::commands::{Action, Answer, Reply, numbers_in};
use crate::game::{
    Board, BoardAddress, Change, ChangeSet, ChannelId, Clock, Delivery, Failure, Game, GameId, HouseRule,
    MemberId, Origin, Phase, RuleOptions, refusal,
};
use crate::language::numerals::read_number;
use crate::registry::{LockedChannel, Registry};

/// An ordinary message in a channel.
pub struct Chat {
    pub member: MemberId,
    pub channel: ChannelId,
    pub message: BoardAddress,
    pub text: String,
}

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
        let draft = self.draft();
        let (replaced, table) = match channel.table().await? {
            Some(board) if !has_options => return self.post_again(&mut channel, board),
            Some(Board { game: old, .. }) => {
                let longest = old.seated_members().next();
                if !self.caller.moderator && longest.is_some_and(|member| member != self.caller.member) {
                    return Err(refusal!(refused_table_in_use).into());
                }
                let table = longest.map(|_| old.under_new_rules(draft.id, setup, clock, &mut self.dice));
                (Some(channel.change(old.id, Game::call_off)?), table)
            }
            None => (None, None),
        };
        let table = table.unwrap_or_else(|| Game::open_table(draft, setup, clock, &mut self.dice));
        self.commit(&mut channel, replaced, Change::opening(table), Delivery::Post).await
    }

    /// The reply to choosing a mine tells the secret, so the delivery machine changes the board.
    pub async fn choose_rule(
        &mut self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
        rule: HouseRule,
    ) -> Outcome {
        let (member, mut mine) = (self.caller.member, None);
        let change = channel.change(id, |game| {
            mine = game.choose_rule(member, rule, &mut self.dice)?;
            Ok(())
        })?;
        let Some(mine) = mine else { return self.commit(channel, None, change, Delivery::InPlace).await };
        channel.commit(ChangeSet::new(Origin::Unprompted, change)).await?;
        Ok(Reply::Mine(mine))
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
}

impl Registry {
    /// A quick test that lets most messages be ignored with no lock and no task.
    pub fn has_games_in(&self, channel: ChannelId) -> bool {
        self.channels.contains(channel)
    }

    /// Plays the message if it is the mover's move, and marks it if it is any other seated member's number.
    ///
    /// This waits for the channel alone, and not for the member's other requests, so that messages are played in
    /// the order in which they were typed.
    pub async fn hear(&self, Chat { member, channel, message, text }: Chat) -> Result<(), Failure> {
        let mut here = self.lock(channel).await.heard_from(channel);
        let Some(board) = here.table().await?.filter(|board| board.game.occupies(member)) else {
            return Ok(());
        };
        let (id, Some(text)) = (board.game.id, numbers_in(&text)) else { return Ok(()) };
        let is_owed =
            board.game.number_owed_by(member).is_some_and(|owed| read_number(&text) == Ok(owed.get()));
        let read = |position| {
            let step = board.game.notation().read(&text, &position).ok()?;
            // In a very short game, the last round's number is also a first move that loses.
            (!is_owed || board.game.moves_made() > 0 || position.is_safe(step)).then_some(step)
        };
        let Some(step) = board.position_for(member).ok().and_then(read) else {
            self.react(&board, message, if is_owed { '💥' } else { '❌' });
            return Ok(());
        };
        let mut dice = self.own_dice();
        let change = here.change(id, |game| game.play(member, step, &mut dice))?;
        let changes =
            ChangeSet::new(Origin::Chat { member }, change).with_next_round(|| self.next_id(), &mut dice);
        let played = here.commit(changes).await?;
        here.focus_on(played.game.id, member).await
    }
}
