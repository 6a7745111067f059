//! The daily puzzles, sharing a result, and a server's daily card.

mod queries;
mod screens;
#[cfg(test)]
pub mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::{AdminReply, CardAction, Reply};
use crate::engine::Difficulty;
use crate::game::{
    Attempt, Card, CardChange, CardId, Change, ChangeSet, DailyCard, Day, DayRun, Delivery, Event, Failure,
    Fault, Game, Keyword, Mode, Player, Refusal, ServerId, Share, SharedTry, refusal,
};
use crate::registry::{LockedChannel, Registry};
use crate::store::{self, Transaction};

impl Registry {
    /// Discord has not taken this share, so its player may try again.
    pub async fn withdraw_share(&self, share: &Share) -> Result<(), Failure> {
        let (id, channel) = (share.game, share.channel);
        self.write(move |transaction| transaction.delete_share(id, channel)).await
    }
}

impl RequestContext<'_> {
    /// Starts or resumes a try at one of today's puzzles, by default the easiest that is left. If the puzzle
    /// cannot be played again, shows how it ended.
    ///
    /// A member has one try in play. One that has had no move gives way, and one of another date ends.
    pub async fn daily(&mut self, chosen: Option<Difficulty>, delivery: Delivery) -> Outcome {
        let (member, server, now) = (self.caller.member, self.caller.place.server, self.registry.now());
        let read = self.read(move |reader| {
            Ok((reader.games_of(member)?, reader.daily_record(member, reader.today(server, now)?.day)?))
        });
        let (games, record) = read.await?;
        let today = record.day;
        let mut live = games.into_iter().find(Game::is_daily);
        let next = chosen.map_or(record.tries_left().next(), |difficulty| record.next_try(difficulty));
        if let Some(game) = live.take_if(|game| {
            game.daily_date() == Some(today) && (game.attempt() == next || game.moves_made() > 0)
        }) {
            if chosen.is_some() && game.attempt() != next {
                return Err(Refusal::AlreadyPlaying(Box::new(game)).into());
            }
            return self.resume_try(game).await;
        }
        let Some(attempt) = next else { return self.show_finished(today, chosen).await };
        let game = Game::daily(self.draft(), today, attempt, &mut self.dice).ok_or(Fault::Bug)?;
        match live {
            Some(unmoved) if unmoved.moves_made() == 0 => {
                return self.replace_here(&unmoved, unmoved.switched_to(&game), delivery).await;
            }
            Some(old) => self.lock(old.place.channel).await.update(old.id, Game::expire).await.map(drop)?,
            None => {}
        }
        self.open(game).await
    }

    pub async fn share(&self, channel: LockedChannel<'_>, game: &Game) -> Outcome {
        drop(channel);
        let Mode::Daily { day, streak, .. } = game.mode else {
            return Err(refusal!(refused_damaged_button).into());
        };
        if game.is_live() {
            return Err(refusal!(refused_not_over).into());
        }
        let (id, member, here) = (game.id, self.caller.member, self.caller.place);
        let games = self.read(move |reader| reader.tries_on(member, day)).await?;
        self.registry.write(move |transaction| transaction.note_share(id, here)).await?;
        // A later try of the same day may have changed the streak.
        let streak = match games.iter().rfind(|game| !game.is_live()).map(|game| &game.mode) {
            Some(&Mode::Daily { streak, .. }) => streak,
            _ => streak,
        };
        let mut tries: Vec<_> = games.iter().filter_map(SharedTry::of).collect();
        tries.sort_by_key(|shared| {
            Difficulty::ALL.iter().position(|&other| other == shared.attempt.difficulty)
        });
        Ok(Reply::Share(Share { game: id, channel: here.channel, member, day, streak, tries }))
    }

    /// Posts the board of a live try, which moves to the caller's channel.
    pub async fn resume_try(&self, game: Game) -> Outcome {
        if game.place == self.caller.place {
            return Ok(Reply::posted(
                self.lock_channel().await.board(game.id).ok_or(refusal!(refused_over))?,
            ));
        }
        self.replace_here(&game, Game { place: self.caller.place, ..game.clone() }, Delivery::Post).await
    }

    pub async fn administer_daily_card(&self, server: ServerId, post: Option<bool>) -> Outcome {
        let channel = match post {
            Some(true) => return self.post_daily_card(server).await,
            Some(false) => {
                self.registry.write(move |transaction| stop(transaction, server)).await.map(|()| None)?
            }
            None => {
                let latest = self.read(move |reader| reader.latest_daily_card(server)).await?;
                latest.filter(Card::is_open).map(|card| card.place.channel)
            }
        };
        Ok(Reply::Admin(AdminReply::DailyChannel(channel, self.settings.zone)))
    }

    pub async fn press_daily_card(&mut self, id: CardId, day: Day, action: CardAction) -> Outcome {
        match action {
            // A card that has closed counts nobody, but its button still leads to today's puzzles.
            CardAction::Play => {
                let member = self.caller.member;
                self.registry.write(move |transaction| transaction.join_daily_card(id, day, member)).await?;
                self.daily(None, Delivery::Post).await
            }
            CardAction::Explain => self.explain_daily(id, day, Difficulty::Easy).await,
            CardAction::ExplainDaily(difficulty) => self.explain_daily(id, day, difficulty).await,
            _ => Err(refusal!(refused_damaged_button).into()),
        }
    }

    /// Stores a try's next state in the caller's channel. If it was in another channel, that one keeps its
    /// copy in memory for a moment, but the store rejects any change to that copy as a conflict.
    async fn replace_here(&self, before: &Game, after: Game, delivery: Delivery) -> Outcome {
        let (id, from) = (before.id, before.place.channel);
        let change = Change { before: Some(before.clone()), after, ping: None };
        let reply = self.commit(&mut self.lock_channel().await, None, change, delivery).await?;
        if from != self.caller.place.channel {
            self.lock(from).await.evict(id);
        }
        Ok(reply)
    }

    /// Shows the last board of a puzzle that is over.
    async fn show_finished(&self, day: Day, puzzle: Option<Difficulty>) -> Outcome {
        let member = self.caller.member;
        let finished = self.read(move |reader| reader.finished_try(member, day, puzzle));
        let finished = finished.await?.ok_or(refusal!(refused_no_tries_left))?;
        Ok(Reply::posted(self.registry.board(finished.place.channel, finished.id).await?.ok_or(Fault::Bug)?))
    }

    /// Posts today's card here. One transaction also stops the card of any other channel, so that a server
    /// never has two.
    async fn post_daily_card(&self, server: ServerId) -> Outcome {
        self.check_card_allowed()?;
        let (id, caller, now) = (CardId(self.registry.next_id().0), self.caller, self.registry.now());
        let posted = self.registry.write(move |transaction| {
            let (latest, today) =
                (transaction.latest_daily_card(server)?, transaction.today(Some(server), now)?);
            let daily = match &latest {
                Some(card) if card.is_open() && card.place == caller.place && now < card.closes() => {
                    return Ok(card.clone());
                }
                Some(Card { event: Event::Daily(latest), .. }) => DailyCard::new(today, latest.streak()),
                _ => DailyCard::new(today, DayRun::default()),
            };
            stop(transaction, server)?;
            // The card belongs to the server, so the admin who started it is not stored.
            let card = Card { host: Player::Forgotten, ..Card::new(id, &caller, now, Event::Daily(daily)) };
            transaction.apply(ChangeSet::of_card(CardChange { before: None, after: card.clone() }))?;
            // The stored card has the players of any earlier card of the same day.
            Ok(transaction.card(id)?.unwrap_or(card))
        });
        posted.await.map(|card| Reply::Card(self.registry.card_under_settings(card)))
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
