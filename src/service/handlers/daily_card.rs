//! Starting and stopping a server's daily card, and the card's buttons.

use super::RequestContext;
use crate::engine::Difficulty;
use crate::flow::{
    AdminReply, Attempt, Card, CardAction, CardChange, CardId, ChangeSet, DailyCard, Day, DayRun, Delivery,
    Event, Fault, Player, Reply, ServerId, refusal,
};
use crate::service::Outcome;
use crate::store::{self, Transaction};

impl RequestContext<'_> {
    pub async fn administer_daily_card(&self, server: ServerId, post: Option<bool>) -> Outcome {
        let channel = match post {
            Some(true) => return self.post_daily_card(server).await,
            Some(false) => {
                self.service.write(move |transaction| stop(transaction, server)).await.map(|()| None)?
            }
            None => {
                let latest = self.service.store.read(move |reader| reader.latest_daily_card(server)).await?;
                latest.filter(Card::is_open).map(|card| card.place.channel)
            }
        };
        Ok(Reply::Admin(AdminReply::DailyChannel(channel)))
    }

    pub async fn press_daily_card(&mut self, id: CardId, day: Day, action: CardAction) -> Outcome {
        match action {
            // A card that has closed counts nobody, but its button still leads to today's puzzles.
            CardAction::Play => {
                let member = self.caller.member;
                self.service.write(move |transaction| transaction.join_daily_card(id, day, member)).await?;
                self.daily(None, Delivery::Post).await
            }
            CardAction::Explain => self.explain_daily(id, day, Difficulty::Easy).await,
            CardAction::ExplainDaily(difficulty) => self.explain_daily(id, day, difficulty).await,
            _ => Err(refusal!(refused_damaged_button).into()),
        }
    }

    /// Posts today's card here. One transaction also stops the card of any other channel, so that a server
    /// never has two.
    async fn post_daily_card(&self, server: ServerId) -> Outcome {
        self.check_card_allowed()?;
        let (id, caller, now) = (CardId(self.service.next_id().0), self.caller, self.service.now());
        let posted = self.service.write(move |transaction| {
            let (latest, cutoff) =
                (transaction.latest_daily_card(server)?, transaction.cutoff(now.day(), now)?);
            let daily = match &latest {
                Some(card) if card.is_open() && card.place == caller.place && now < card.closes() => {
                    return Ok(card.clone());
                }
                Some(Card { event: Event::Daily(latest), .. }) => {
                    DailyCard::new(now.day(), latest.streak().alive_at(cutoff))
                }
                _ => DailyCard::new(now.day(), DayRun::default()),
            };
            stop(transaction, server)?;
            // The card belongs to the server, so the admin who started it is not stored.
            let card = Card { host: Player::Forgotten, ..Card::new(id, &caller, now, Event::Daily(daily)) };
            transaction.apply(ChangeSet::of_card(CardChange { before: None, after: card.clone() }))?;
            // The stored card has the players of any earlier card of the same day.
            Ok(transaction.card(id)?.unwrap_or(card))
        });
        posted.await.map(|card| Reply::Card(self.service.card_under_settings(card)))
    }

    /// Explains the first try of a puzzle. Its other tries have the same steps.
    async fn explain_daily(&self, card: CardId, day: Day, difficulty: Difficulty) -> Outcome {
        let setup = Attempt::first(difficulty).setup_on(day).ok_or(Fault::Bug)?;
        let assisted = self.grant_help(setup.rules).await?;
        Ok(Reply::DailyExplanation { card, difficulty, setup, assisted })
    }
}

/// Closes the server's daily card, if it has one that is open. No card follows it.
fn stop(transaction: &Transaction<'_>, server: ServerId) -> store::Result<()> {
    if let Some(mut card) = transaction.latest_daily_card(server)?
        && card.close().is_ok()
    {
        transaction.apply(ChangeSet::of_card(CardChange { before: Some(card.revision), after: card }))?;
    }
    Ok(())
}
