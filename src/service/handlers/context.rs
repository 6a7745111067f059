//! One request on its way through the service.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::flow::{
    Board, Caller, Change, ChangeSet, ChannelId, Delivery, Draft, Failure, Game, GameId, Origin, Press,
    Refusal, Reply, Request, RuleOptions,
};
use crate::service::channel::LockedChannel;
use crate::service::commit::Committed;
use crate::service::{Outcome, Service};
use crate::sync::locked;

/// The methods that serve each kind of request are in the files beside this one.
pub struct RequestContext<'a> {
    pub service: &'a Service,
    pub caller: Caller,
    pub dice: SmallRng,
}

impl<'a> RequestContext<'a> {
    pub fn new(service: &'a Service, caller: Caller) -> Self {
        Self { service, caller, dice: SmallRng::from_rng(&mut *locked(&service.dice)) }
    }

    pub async fn serve(&mut self, request: Request) -> Outcome {
        match request {
            Request::Start { options, difficulty, first } => self.start(&options, difficulty, first).await,
            Request::Challenge { opponent, options, first, clock } => {
                self.challenge(opponent, &options, first, clock).await
            }
            Request::Party { options, clock } => self.party(&options, clock).await,
            Request::Daily | Request::Press(Press::Daily) => self.daily().await,
            Request::Move(text) => self.typed_move(&text).await,
            Request::Board => self.repost().await,
            Request::History => self.history().await,
            Request::Resign => self.resign().await,
            Request::Stop(member) => self.stop(member).await,
            Request::Hint => self.hint().await,
            Request::Explain(options) => self.explain(&options).await,
            Request::Stats(member) => self.stats(member).await,
            Request::Leaderboard(ranking) => self.leaderboard(ranking).await,
            Request::Forget => Ok(Reply::ConfirmForget),
            Request::Help => Ok(Reply::Help),
            Request::Press(Press::Play) => self.start(&RuleOptions::default(), None, None).await,
            Request::Press(Press::DeleteMyData) => self.forget().await,
            Request::Press(Press::Game(id, action)) => self.press(id, action).await,
            Request::Form { game, revision, text } => self.form(game, revision, &text).await,
        }
    }

    pub async fn lock_channel(&self) -> LockedChannel<'a> {
        self.lock(self.caller.place.channel).await
    }

    pub async fn lock(&self, channel: ChannelId) -> LockedChannel<'a> {
        self.service.lock(channel).await.heard_from(self.caller.place.channel)
    }

    /// The caller's live game here. Without one, the refusal tells them how the last one ended.
    pub async fn own_game(&self) -> Result<(LockedChannel<'a>, Board), Failure> {
        let mut channel = self.lock_channel().await;
        if let Some(board) = channel.board_of(self.caller.member).await? {
            return Ok((channel, board));
        }
        drop(channel);
        Err(Refusal::NoGame(self.latest_game().await?.map(Box::new)).into())
    }

    pub async fn latest_game(&self) -> Result<Option<Game>, Failure> {
        let Caller { member, place, .. } = self.caller;
        self.service.store.read(move |reader| reader.latest_game(member, place.channel)).await
    }

    pub fn draft(&self) -> Draft {
        Draft { id: self.service.next_id(), place: self.caller.place, host: self.caller.member }
    }

    /// For a change that this request's reply will show.
    pub const fn origin(&self, delivery: Delivery) -> Origin {
        Origin::Request { member: self.caller.member, delivery, can_post: self.caller.can_post }
    }

    /// Changes a game with this request's dice, and replies with its board.
    pub async fn edit(
        &mut self,
        channel: &mut LockedChannel<'_>,
        id: GameId,
        delivery: Delivery,
        action: impl FnOnce(&mut Game, &mut SmallRng) -> Result<(), Refusal>,
    ) -> Outcome {
        let change = channel.change(id, |game| action(game, &mut self.dice))?;
        self.commit(channel, None, change, delivery).await
    }

    /// Replies with the board of the `main` change.
    pub async fn commit(
        &self,
        channel: &mut LockedChannel<'_>,
        side: Option<Change>,
        main: Change,
        delivery: Delivery,
    ) -> Outcome {
        let Committed { board, ping } =
            channel.commit(ChangeSet::new(self.origin(delivery), main).after(side)).await?;
        Ok(Reply::Board { board, delivery, ping })
    }

    /// Stores a new game in the caller's channel, and posts its board.
    pub async fn open(&self, game: Game) -> Outcome {
        self.commit(&mut self.lock_channel().await, None, Change::opening(game), Delivery::Post).await
    }
}
