//! What the buttons of every kind of card share.

use super::Outcome;
use super::context::RequestContext;
use crate::commands::{CardAction, Receipt, Reply};
use crate::game::{Card, CardChange, CardId, ChangeSet, Event, Refusal, refusal};
use crate::registry::LockedChannel;

impl RequestContext<'_> {
    pub async fn press_card(&mut self, id: CardId, action: CardAction) -> Outcome {
        let mut channel = self.lock_channel().await;
        let card = channel.card(id).await?;
        match (action, card.event.clone()) {
            (action, Event::Daily(daily)) => {
                drop(channel);
                self.press_daily_card(id, daily.day, action).await
            }
            (CardAction::Show, _) if self.caller.can_post => Ok(Reply::Card(card)),
            (CardAction::Show, _) => Err(refusal!(refused_cannot_post).into()),
            (CardAction::Close, event) => {
                card.check_host_or_moderator(&self.caller)?;
                channel.edit_card(card, Card::close).await?;
                Ok(Reply::Receipt(if matches!(event, Event::Puzzle(_)) {
                    Receipt::Closed
                } else {
                    Receipt::Cancelled
                }))
            }
            (action, Event::Puzzle(puzzle)) => self.press_puzzle(channel, &card, puzzle, action).await,
            (action, Event::Tournament(tournament)) => {
                self.press_tournament(channel, card, tournament, action).await
            }
            (_, Event::Season(_)) => Err(refusal!(refused_damaged_button).into()),
        }
    }

    /// Refuses a card where nobody else could see it, or where the bot could not keep it up to date.
    pub fn check_card_allowed(&self) -> Result<(), Refusal> {
        self.check_audience()?;
        if self.caller.can_post { Ok(()) } else { Err(refusal!(refused_cannot_post)) }
    }

    pub async fn post_card(&self, channel: &mut LockedChannel<'_>, event: Event) -> Outcome {
        let card = Card::new(CardId(self.registry.next_id().0), &self.caller, self.registry.now(), event);
        channel.commit_all(ChangeSet::of_card(CardChange { before: None, after: card.clone() })).await?;
        Ok(Reply::Card(card))
    }
}
