//! Changing a card, and what cards do by themselves: beginning and closing on time, pairing matches, and
//! posting a successor.

use super::{LockedChannel, Registry};
use crate::game::{
    Card, CardChange, CardId, Change, ChangeSet, Event, Failure, Game, Phase, Refusal, refusal,
};

impl LockedChannel<'_> {
    /// A card of this channel, once all that is due on it has been done.
    pub async fn card(&mut self, id: CardId) -> Result<Card, Failure> {
        let registry = self.registry;
        let stored = registry.store.read(move |reader| reader.card(id)).await?;
        let stored =
            stored.filter(|card| card.place.channel == self.id).ok_or(refusal!(refused_card_gone))?;
        self.edit_card(stored, |_| Ok(())).await
    }

    /// Applies `action` to a copy of a card, and commits the result with the matches that it pairs.
    ///
    /// A card that closes by itself is committed with its successor. One that `action` closes has none.
    pub async fn edit_card(
        &mut self,
        before: Card,
        action: impl FnOnce(&mut Card) -> Result<(), Refusal>,
    ) -> Result<Card, Failure> {
        let (registry, mut card) = (self.registry, before.clone());
        action(&mut card)?;
        let (now, was_open) = (registry.now(), card.is_open());
        if let Event::Tournament(tournament) = &mut card.event
            && tournament.is_due(now)
            && before.host.member().is_some()
        {
            match self.begin_tournament(&before, tournament).await {
                Err(Failure::Refused(_)) => tournament.delay(),
                begun => begun?,
            }
        }
        let paired = card.settle(now, || registry.next_id());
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
        let mut successor = None;
        if was_open && !card.is_open() {
            let today = registry.store.read(move |reader| reader.today(before.place.server, now)).await?;
            successor = card.successor(now, today, || CardId(registry.next_id().0)).map(Box::new);
        }
        let changes = ChangeSet {
            successor,
            ..ChangeSet::of_card(CardChange { before: Some(before.revision), after: card.clone() })
        };
        self.commit_all(changes.with_side(called_off).with_side(paired.into_iter().map(Change::opening)))
            .await?;
        Ok(Card { revision: before.revision.next(), ..card })
    }
}

impl Registry {
    /// Does what is due on a card. There is nothing to do for one that has gone.
    pub async fn settle_card(&self, id: CardId) -> Result<(), Failure> {
        let Some((mut channel, card)) = self.lock_card(id).await? else { return Ok(()) };
        channel.edit_card(card, |_| Ok(())).await.map(drop)
    }

    /// A card as it is stored once its channel has been locked.
    pub async fn lock_card(&self, id: CardId) -> Result<Option<(LockedChannel<'_>, Card)>, Failure> {
        let read = || self.store.read(move |reader| reader.card(id));
        let Some(card) = read().await? else { return Ok(None) };
        let channel = self.lock(card.place.channel).await;
        Ok(read().await?.map(|card| (channel, card)))
    }
}
