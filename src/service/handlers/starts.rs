//! The requests that make a new game.

use super::RequestContext;
use crate::engine::Difficulty;
use crate::flow::{
    Board, Clock, Delivery, Failure, First, Game, Opponent, Ping, Refusal, Reply, RuleOptions, Terms, Venue,
};
use crate::service::Outcome;
use crate::service::channel::LockedChannel;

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
        Ok(self.post(self.open(game).await?))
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
        Ok(Reply::Board {
            board: self.open(game).await?,
            delivery: Delivery::Post,
            ping: opponent.map(Ping::Challenged),
        })
    }

    pub async fn party(&mut self, options: &RuleOptions, clock: Option<String>) -> Outcome {
        self.check_audience()?;
        let game = Game::lobby(self.draft(), options.resolve(&mut self.dice)?, read_clock(clock)?);
        Ok(self.post(self.open(game).await?))
    }

    /// A finished game lives only in the store, so it is read and changed in one transaction.
    pub async fn rematch(&mut self, mut channel: LockedChannel<'_>, old: &Game) -> Outcome {
        let (id, draft, asker) = (old.id, self.draft(), Some(self.caller.member));
        old.check_rematch(draft.host)?;
        if old.is_between_people() {
            self.check_audience()?;
        }
        channel.check_free(draft.host, asker).await?;
        let mut busy = None;
        for member in old.seats.iter().filter_map(|seat| seat.player.member()) {
            busy = busy.or(channel.board_of(member).await?.map(|_| member));
        }

        let (now, mut dice) = (self.service.now(), self.dice.clone());
        let stored = self.service.store.write(now, move |transaction| {
            let before = transaction.read.game(id)?.ok_or(Refusal::UnknownGame)?;
            let mut old = before.clone();
            let new = match (old.rematch(draft, now, &mut dice)?, busy) {
                (Some(_), Some(member)) => return Err(Refusal::PlayerBusy(member).into()),
                (new, _) => new.map(|new| transaction.save(None, new, asker)).transpose()?,
            };
            Ok((transaction.save(Some(&before), old, asker)?, new))
        });
        let (old, new) = stored.await?;

        let Some(new) = new else { return Ok(Reply::in_place(Board::at_rest(old))) };
        if old.is_between_people() {
            // Its board still says who was being waited for.
            self.service.announce(Board::at_rest(old));
        }
        Ok(self.post(channel.install(new, true)))
    }

    pub async fn open(&self, game: Game) -> Result<Board, Failure> {
        self.lock_channel().await.commit(None, game, Some(self.caller.member)).await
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
