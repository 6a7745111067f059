//! What every game shares: typed moves, buttons, the history, leaving and rematches.

mod buttons;
mod leaving;
#[cfg(test)]
pub mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::{History, Reply, Suggestion, gives_up, suggest};
use crate::delivery::FirstTry;
use crate::game::{
    Board, Caller, Change, ChangeSet, Delivery, Failure, Game, Origin, Ping, Refusal, Slot, refusal,
};
use crate::registry::{LockedChannel, Registry};

impl Registry {
    /// The caller's legal moves that match `typed`; none if they have no move to make.
    pub async fn suggest(&self, caller: Caller, typed: &str) -> Vec<Suggestion> {
        let here = self.lock(caller.place.channel).await;
        let Some(Board { game, .. }) = here.games_of(caller.member).first().and_then(|&id| here.board(id))
        else {
            return Vec::new();
        };
        let position = game.position_for(caller.member).ok().filter(|_| !game.hides_turn());
        position.map(|position| suggest(position, game.notation(), typed)).unwrap_or_default()
    }
}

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
            Some(game) if !game.is_live() => self.copy_of(self.registry.board_at_rest(*game)),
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
        let mut moves = self.read(move |reader| reader.moves(id, History::LONGEST)).await?;
        // During the computer's pause, its move is stored but must not be shown yet.
        moves.retain(|played| played.number <= game.moves_made());
        Ok(Reply::History(History { game, moves }))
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

    pub async fn rematch(&mut self, mut channel: LockedChannel<'_>, old: Game) -> Outcome {
        let (draft, now) = (self.draft(), self.registry.now());
        old.check_rematch(draft.host)?;
        if !old.is_between_people() {
            let next = Change::opening(old.rematch(draft, &mut self.dice));

            return self.commit(&mut channel, None, next, Delivery::Post).await;
        }
        self.check_audience()?;
        // Check for a repeated press before checking that the member is free. Its refusal has the button that
        // withdraws the wish, which a member who has moved on to another game still needs.
        let wish = Change::to(old, |old| old.wish_for_rematch(draft.host, now))?;
        channel.check_free(draft.host, Slot::People, Some(draft.host)).await?;
        let next = wish.after.is_rematched().then(|| wish.after.rematch(draft, &mut self.dice));
        self.agree(&mut channel, wish, next).await
    }

    pub async fn withdraw_wish(&self, mut channel: LockedChannel<'_>, old: Game) -> Outcome {
        let change = Change::to(old, |old| old.withdraw_wish(self.caller.member))?;
        channel.commit(ChangeSet::new(Origin::Unprompted, change)).await?;
        Ok(Reply::WishWithdrawn)
    }

    pub async fn get_ready(&mut self, mut channel: LockedChannel<'_>, game: Game) -> Outcome {
        let (draft, now) = (self.draft(), self.registry.now());
        let ready = Change::to(game, |game| game.get_ready(draft.host, now, &mut self.dice))?;
        let next = ready.after.next_of_match(draft, &mut self.dice);
        self.agree(&mut channel, ready, next).await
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

    /// Shows a player's agreement on the old board. Once everyone has agreed, posts the `next` game instead.
    async fn agree(&self, channel: &mut LockedChannel<'_>, agreement: Change, next: Option<Game>) -> Outcome {
        match next {
            None => self.commit(channel, None, agreement, Delivery::InPlace).await,
            Some(next) => self.commit(channel, Some(agreement), Change::opening(next), Delivery::Post).await,
        }
    }
}
