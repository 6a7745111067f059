//! The requests that make a new game.

use super::RequestContext;
use crate::engine::Difficulty;
use crate::flow::{
    Change, ChangeSet, Clock, Delivery, First, Game, Opponent, Refusal, Reply, RuleOptions, Terms, Venue,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;
use crate::service::commit::Committed;

impl RequestContext<'_> {
    pub async fn start(
        &mut self,
        options: &RuleOptions,
        difficulty: Option<Difficulty>,
        first: Option<First>,
    ) -> Outcome {
        let setup = options.resolve(&mut self.dice)?;
        let first = first.unwrap_or(setup.preset.first());
        let game = Game::solo(self.draft(), setup, difficulty.unwrap_or_default(), first, &mut self.dice);
        self.open(game).await
    }

    pub async fn challenge(
        &mut self,
        opponent: Opponent,
        options: &RuleOptions,
        first: Option<First>,
        clock: Option<String>,
    ) -> Outcome {
        let (first, clock) = (first.unwrap_or(First::Random), read_clock(clock)?);
        let opponent = match opponent {
            Opponent::ThisBot => return self.start(options, None, Some(first)).await,
            Opponent::OtherBot => return Err(Refusal::ChallengedBot.into()),
            Opponent::Member(member) => Some(member),
            Opponent::Anyone => None,
        };
        self.check_audience()?;
        let game = Game::invitation(
            self.draft(),
            options.resolve(&mut self.dice)?,
            Terms { opponent, first, clock },
        )?;
        self.invite(game).await
    }

    /// Posts an invitation, with a ping unless the caller has sent too many.
    async fn invite(&self, invitation: Game) -> Outcome {
        let (sender, id, pings) = (self.caller.member, invitation.id, &self.service.invitation_pings);
        let (now, delivery) = (self.service.clocks.now().up, Delivery::Post);
        let mut changes = ChangeSet::new(self.origin(delivery), Change::opening(invitation));
        changes.main.ping.take_if(|ping| !pings.allows(sender, ping.member(), now));
        let Committed { board, ping } = self.lock_channel().await.commit(changes).await?;
        if let Some(ping) = ping {
            pings.note_sent(sender, ping.member(), id, now);
        }
        Ok(Reply::Board { board, delivery, ping })
    }

    pub async fn party(&mut self, options: &RuleOptions, clock: Option<String>) -> Outcome {
        self.check_audience()?;
        let game = Game::lobby(self.draft(), options.resolve(&mut self.dice)?, read_clock(clock)?);
        self.open(game).await
    }

    pub async fn rematch(&mut self, mut channel: LockedChannel<'_>, old: Game) -> Outcome {
        let (draft, now) = (self.draft(), self.service.now());
        old.check_rematch(draft.host)?;
        if !old.is_between_people() {
            let next = Change::opening(old.successor(draft, &mut self.dice));
            return self.commit(&mut channel, None, next, Delivery::Post).await;
        }
        self.check_audience()?;
        channel.check_free(draft.host, Some(draft.host)).await?;
        let wish = Change::to(old, |old| old.wish_for_rematch(draft.host, now))?;
        if !wish.after.is_rematched() {
            return self.commit(&mut channel, None, wish, Delivery::InPlace).await;
        }
        let next = Change::opening(wish.after.successor(draft, &mut self.dice));
        self.commit(&mut channel, Some(wish), next, Delivery::Post).await
    }

    fn check_audience(&self) -> Result<(), Refusal> {
        match self.caller.venue {
            Venue::Shared => Ok(()),
            venue => Err(Refusal::NoAudience(venue)),
        }
    }
}

fn read_clock(typed: Option<String>) -> Result<Clock, Refusal> {
    typed.map_or(Ok(Clock::DEFAULT), |typed| typed.parse().map_err(|error| Refusal::Clock { typed, error }))
}
