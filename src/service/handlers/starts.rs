//! The requests that make a new game.

use super::RequestContext;
use crate::engine::Difficulty;
use crate::flow::{
    Change, Clock, Delivery, First, Game, MatchLength, Opponent, Player, Refusal, Reply, RuleOptions, Tag,
    Terms, Venue, refusal,
};
use crate::service::Outcome;

impl RequestContext<'_> {
    pub async fn start(
        &mut self,
        options: &RuleOptions,
        difficulty: Option<Difficulty>,
        first: Option<First>,
        private: bool,
    ) -> Outcome {
        let setup = options.resolve(&mut self.dice)?;
        let first = first.unwrap_or(options.game.unwrap_or_default().first());
        let game = Game::solo(self.draft(), setup, difficulty.unwrap_or_default(), first, &mut self.dice);

        self.open(game.tagged(if private { Tag::Private } else { Tag::Public })).await
    }

    pub async fn challenge(
        &mut self,
        opponent: Opponent,
        options: &RuleOptions,
        first: Option<First>,
        clock: Option<String>,
    ) -> Outcome {
        let (first, clock) = (first.unwrap_or(First::Random), read_clock(clock, Clock::DEFAULT)?);
        let opponent = match opponent {
            Opponent::ThisBot => return self.start(options, None, Some(first), false).await,
            Opponent::OtherBot => return Err(refusal!(refused_challenged_bot).into()),
            Opponent::Member(member) => Some(member),
            Opponent::Anyone => None,
        };
        self.check_audience()?;
        let game = Game::invitation(self.draft(), options.chosen()?, Terms { opponent, first, clock })?;
        self.invite(game.drawing_with(options.twist)).await
    }

    pub async fn offer_match(
        &self,
        opponent: Opponent,
        length: Option<MatchLength>,
        clock: Option<String>,
    ) -> Outcome {
        let clock = read_clock(clock, Clock::FOR_MATCHES)?;
        let opponent = match opponent {
            Opponent::ThisBot | Opponent::OtherBot => return Err(refusal!(refused_challenged_bot).into()),
            Opponent::Member(member) => Some(member),
            Opponent::Anyone => None,
        };
        self.check_audience()?;
        let invitation = Game::match_invitation(self.draft(), opponent, length.unwrap_or_default(), clock)?;
        self.invite(invitation).await
    }

    /// Posts an invitation, and pings the invitee unless the caller has recently sent too many pings.
    async fn invite(&self, invitation: Game) -> Outcome {
        let (sender, id, pings) = (self.caller.member, invitation.id, &self.service.invitation_pings);
        let (now, delivery) = (self.service.clocks.now().up, Delivery::Post);
        let invitee = invitation.invitee().and_then(Player::member);
        let mut changes = self.changes(Change::opening(invitation), delivery);
        if let (Some(main), Some(invitee)) = (&mut changes.main, invitee) {
            main.ping.take_if(|_| !pings.allows(sender, invitee, now));
        }
        let ping = changes.main.as_ref().and_then(|main| main.ping);
        let board = self.lock_channel().await.commit(changes).await?;
        if let Some(invitee) = ping.and(invitee) {
            pings.note_sent(sender, invitee, id, now);
        }
        Ok(Reply::Board { board, delivery })
    }

    pub async fn party(&self, options: &RuleOptions, clock: Option<String>) -> Outcome {
        self.check_audience()?;
        let game = Game::lobby(self.draft(), options.chosen()?, read_clock(clock, Clock::DEFAULT)?);
        self.open(game.drawing_with(options.twist)).await
    }

    pub fn check_audience(&self) -> Result<(), Refusal> {
        match self.caller.venue {
            Venue::Shared => Ok(()),
            venue => Err(Refusal::NoAudience(venue)),
        }
    }
}

pub fn read_clock(typed: Option<String>, usual: Clock) -> Result<Clock, Refusal> {
    typed.map_or(Ok(usual), |typed| typed.parse().map_err(|error| Refusal::Clock { typed, error }))
}
