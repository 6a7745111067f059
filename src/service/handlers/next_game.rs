//! Agreeing on another game: a rematch, or the next of a match.

use super::RequestContext;
use crate::flow::{Change, ChangeSet, Delivery, Game, Origin, Reply, Slot};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

impl RequestContext<'_> {
    pub async fn rematch(&mut self, mut channel: LockedChannel<'_>, old: Game) -> Outcome {
        let (draft, now) = (self.draft(), self.service.now());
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
        let (draft, now) = (self.draft(), self.service.now());
        let ready = Change::to(game, |game| game.get_ready(draft.host, now, &mut self.dice))?;
        let next = ready.after.next_of_match(draft, &mut self.dice);
        self.agree(&mut channel, ready, next).await
    }

    /// Shows a player's agreement on the old board. Once everyone has agreed, posts the `next` game instead.
    async fn agree(&self, channel: &mut LockedChannel<'_>, agreement: Change, next: Option<Game>) -> Outcome {
        match next {
            None => self.commit(channel, None, agreement, Delivery::InPlace).await,
            Some(next) => self.commit(channel, Some(agreement), Change::opening(next), Delivery::Post).await,
        }
    }
}
