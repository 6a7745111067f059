//! Changing a card, and what cards do by themselves: beginning and closing on time, pairing matches, and
//! posting a successor.

use std::collections::HashMap;

use super::Service;
use super::channel::LockedChannel;
use crate::flow::{
    Card, CardChange, CardId, Change, ChangeSet, Event, Failure, Game, MemberId, Phase, Place, Refusal,
    Tournament, refusal,
};

impl LockedChannel<'_> {
    /// A card of this channel, once all that is due on it has been done.
    pub async fn card(&mut self, id: CardId) -> Result<Card, Failure> {
        let service = self.service;
        let stored = service.store.read(move |reader| reader.card(id)).await?;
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
        let (service, mut card) = (self.service, before.clone());
        action(&mut card)?;
        let (now, was_open) = (service.now(), card.is_open());
        if let Event::Tournament(tournament) = &mut card.event
            && tournament.is_due(now)
            && before.host.member().is_some()
        {
            match self.begin_tournament(&before, tournament).await {
                Err(Failure::Refused(_)) => tournament.delay(),
                begun => begun?,
            }
        }
        let paired = card.settle(now, || service.next_id());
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
            let cutoff = service.store.read(move |reader| reader.cutoff(now.day(), now)).await?;
            successor = card.successor(now, cutoff, || CardId(service.next_id().0));
        }
        let changes = ChangeSet {
            successor,
            ..ChangeSet::of_card(CardChange { before: Some(before.revision), after: card.clone() })
        };
        self.commit_all(changes.with_side(called_off).with_side(paired.into_iter().map(Change::opening)))
            .await?;
        Ok(Card { revision: before.revision.next(), ..card })
    }

    pub async fn open_tournaments(&self) -> Result<Vec<(Card, Tournament)>, Failure> {
        let channel = self.id;
        self.service.store.read(move |reader| reader.open_tournaments(channel)).await
    }

    pub async fn edit_tournament(&mut self, card: Card, tournament: Tournament) -> Result<Card, Failure> {
        let edited = self.edit_card(card, |card| {
            card.event = Event::Tournament(tournament);
            Ok(())
        });
        edited.await
    }

    /// Takes the member out of a tournament here in which they are waiting. Says whether there was one.
    pub async fn withdraw_entrant(&mut self, member: MemberId) -> Result<bool, Failure> {
        for (card, mut tournament) in self.open_tournaments().await? {
            if tournament.withdraw(member).is_ok() {
                return self.edit_tournament(card, tournament).await.map(|_| true);
            }
        }
        Ok(false)
    }

    /// Seeds and begins a copy of the card's tournament, unless another one is running in its channel.
    pub async fn begin_tournament(&self, card: &Card, tournament: &mut Tournament) -> Result<(), Failure> {
        let (Place { channel, server }, mut begun) = (card.place, tournament.clone());
        let begun = self.service.store.read(move |reader| {
            let mut ranks = HashMap::new();
            for (member, server) in begun.entrants.iter().filter_map(|entrant| entrant.member().zip(server)) {
                ranks.insert(member, reader.rating(member, server)?.rank());
            }
            begun.begin(|member| ranks.get(&member))?;
            match reader.open_tournaments(channel)?.first() {
                Some((other, running)) if running.bracket().is_some() => {
                    Err(Refusal::TournamentHere(other.id).into())
                }
                _ => Ok(begun),
            }
        });
        *tournament = begun.await?;
        Ok(())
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
}
