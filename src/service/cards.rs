//! Changing a card, and what cards do by themselves: closing on time, and pairing matches.

use super::Service;
use super::channel::LockedChannel;
use crate::flow::{Card, CardChange, CardId, CardRefusal, Change, ChangeSet, Failure, Game, Phase};

impl LockedChannel<'_> {
    /// A card of this channel, once all that is due on it has been done.
    pub async fn card(&mut self, id: CardId) -> Result<Card, Failure> {
        let service = self.service;
        let stored = service.store.read(move |reader| reader.card(id)).await?;
        let stored = stored.filter(|card| card.place.channel == self.id).ok_or(CardRefusal::Gone)?;
        self.edit_card(stored, |_| Ok(())).await
    }

    /// Applies `action` to a copy of a card, and commits the result with the matches that it pairs.
    pub async fn edit_card(
        &mut self,
        before: Card,
        action: impl FnOnce(&mut Card) -> Result<(), CardRefusal>,
    ) -> Result<Card, Failure> {
        let (service, mut card) = (self.service, before.clone());
        action(&mut card)?;
        let paired = card.settle(service.now(), || service.next_id());
        if card == before {
            return Ok(card);
        }
        // Matches in play go on as any others do, so that cancelling voids nobody's loss.
        let unbegun = self.games.iter().map(|held| &held.game).filter(|game| {
            !card.is_open()
                && game.phase == Phase::Waiting
                && game.pairing().is_some_and(|pairing| pairing.card == card.id)
        });
        let called_off = unbegun.filter_map(|game| Change::to(game.clone(), Game::call_off).ok());
        let changes = ChangeSet::of_card(CardChange { before: Some(before.revision), after: card.clone() });
        self.commit_all(changes.with_side(called_off).with_side(paired.into_iter().map(Change::opening)))
            .await?;
        Ok(Card { revision: before.revision.next(), ..card })
    }
}

impl Service {
    /// Does what is due on a card. There is nothing to do for one that has gone.
    pub(super) async fn settle_card(&self, id: CardId) -> Result<(), Failure> {
        let Some((mut channel, card)) = self.lock_card(id).await? else { return Ok(()) };
        channel.edit_card(card, |_| Ok(())).await.map(drop)
    }

    /// A card as it is stored once its channel has been locked.
    pub(super) async fn lock_card(&self, id: CardId) -> Result<Option<(LockedChannel<'_>, Card)>, Failure> {
        let read = || self.store.read(move |reader| reader.card(id));
        let Some(card) = read().await? else { return Ok(None) };
        let channel = self.lock(card.place.channel).await;
        Ok(read().await?.map(|card| (channel, card)))
    }

    pub(super) async fn find_cards_to_settle(&self) -> Result<(), Failure> {
        let now = self.now();
        self.unsettled_cards.extend(self.store.read(move |reader| reader.cards_to_settle(now)).await?);
        Ok(())
    }
}
