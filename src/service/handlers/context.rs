//! One request on its way through the service.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::flow::{
    Board, Caller, Delivery, Draft, Failure, Game, Ping, Press, Refusal, Reply, Request, RuleOptions,
};
use crate::service::channel::LockedChannel;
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
        self.service.lock(self.caller.place.channel).await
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

    /// A new board, which tells the player to move unless that is the caller.
    pub fn post(&self, board: Board) -> Reply {
        Reply::Board { ping: self.turn_ping(&board.game), board, delivery: Delivery::Post }
    }

    pub fn turn_ping(&self, game: &Game) -> Option<Ping> {
        game.mover()?.member().filter(|&mover| mover != self.caller.member).map(Ping::Turn)
    }
}
