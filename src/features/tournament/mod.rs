//! Knockout tournaments, single or weekly.

mod queries;
mod screens;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::Outcome;
use super::context::{RequestContext, read_clock};
use crate::commands::{CardAction, Receipt, Reply, TournamentOptions};
use crate::game::{
    Caller, Card, Clock, Event, Failure, MatchLength, MemberId, Place, Progress, Refusal, Schedule,
    Tournament, Weekly, refusal,
};
use crate::registry::LockedChannel;

impl LockedChannel<'_> {
    pub async fn open_tournaments(&self) -> Result<Vec<(Card, Tournament)>, Failure> {
        let channel = self.id;
        self.registry.store.read(move |reader| reader.open_tournaments(channel)).await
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
        let begun = self.registry.store.read(move |reader| {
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

impl RequestContext<'_> {
    /// Posts a tournament's card. With no options, that is the card of the channel's tournament, if it has one.
    pub async fn tournament(&self, options: TournamentOptions) -> Outcome {
        self.check_card_allowed()?;
        let (has_options, schedule) = (options != TournamentOptions::default(), self.schedule(&options)?);
        let new = |usual: &Tournament| {
            let clock = read_clock(options.clock.clone(), usual.clock)?;
            Ok::<_, Refusal>(Tournament {
                schedule,
                ..Tournament::new(options.length.unwrap_or(usual.length), clock)
            })
        };
        let fresh = new(&Tournament::new(MatchLength::default(), Clock::FOR_MATCHES))?;
        let mut channel = self.lock_channel().await;
        for (card, open) in channel.open_tournaments().await? {
            match (fresh.weekly(), open.weekly(), &open.progress) {
                _ if !has_options => return Ok(Reply::Card(card)),
                (Some(_), Some(_), Progress::Joining) => {
                    let changed = Tournament { entrants: open.entrants.clone(), ..new(&open)? };
                    return channel.edit_tournament(card, changed).await.map(Reply::Card);
                }
                // The series moves to a new card, and the tournament that is running finishes as a single one.
                (Some(_), Some(_), _) => {
                    let next = Event::Tournament(new(&open)?);
                    channel.edit_tournament(card, Tournament { schedule: None, ..open }).await?;
                    return self.post_card(&mut channel, next).await;
                }
                (Some(_), None, _) | (None, Some(_), Progress::Joining) => {}
                (None, ..) => return Err(Refusal::TournamentHere(card.id).into()),
            }
        }
        self.post_card(&mut channel, Event::Tournament(fresh)).await
    }

    fn schedule(&self, options: &TournamentOptions) -> Result<Option<Schedule>, Refusal> {
        let weekly = (options.weekly == Some(true)).then(Weekly::default);
        match (options.begins.clone(), weekly) {
            (_, Some(_)) if !self.caller.manager => Err(refusal!(refused_weekly_needs_manager)),
            (None, Some(_)) => Err(refusal!(refused_weekly_needs_begins)),
            (None, None) => Ok(None),
            (Some(typed), _) => Ok(Some(Schedule {
                weekly,
                ..Schedule::read(&typed, self.settings.zone, self.registry.now())?
            })),
        }
    }

    pub async fn press_tournament(
        &self,
        mut channel: LockedChannel<'_>,
        card: Card,
        mut tournament: Tournament,
        action: CardAction,
    ) -> Outcome {
        let Caller { member, languages, .. } = self.caller;
        let receipt = match action {
            CardAction::Bracket if tournament.bracket().is_some() => return Ok(Reply::Bracket(card)),
            CardAction::Join => tournament.join(member).map(|()| Receipt::Joined)?,
            CardAction::Leave => tournament.leave(member).map(|()| Receipt::Left)?,
            CardAction::Begin => {
                card.check_host(&self.caller)?;
                if !self.caller.can_post {
                    return Err(refusal!(refused_cannot_post).into());
                }
                channel.begin_tournament(&card, &mut tournament).await?;
                Receipt::Begun
            }
            _ => return Err(refusal!(refused_damaged_button).into()),
        };
        let edited = channel.edit_card(card, |card| {
            card.event = Event::Tournament(tournament);
            if receipt == Receipt::Joined {
                card.note_languages(languages);
            }
            Ok(())
        });
        edited.await.map(|_| Reply::Receipt(receipt))
    }
}
