//! The games in play: a registry of channels over the store, with their clocks.
//!
//! A request locks its channel, works out the next state with [`crate::flow`], commits it, and only
//! then changes memory. What happens with nobody asking (a clock runs out, a pause ends) is sent as
//! a notice: the board as it now stands.

mod alarms;
mod channel;
mod handlers;
mod recovery;
mod registry;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::mpsc;

use self::alarms::Alarms;
use self::channel::HeldGame;
use self::handlers::RequestContext;
use self::registry::Registry;
use crate::flow::{
    Board, BoardAddress, Caller, ChannelId, Failure, Fault, GameId, MemberId, Reply, Request, Suggestion,
    Timestamp, suggest,
};
use crate::store::Store;

pub type Outcome = Result<Reply, Failure>;
/// Boards that changed by themselves. There are never more waiting than a few for each game.
pub type Notices = mpsc::UnboundedReceiver<Board>;

/// What the service takes from outside, so that a test can supply it.
pub struct Environment {
    pub now: Box<dyn Fn() -> Timestamp + Send + Sync>,
    pub dice: StdRng,
    /// How long the computer seems to think.
    pub pause: RangeInclusive<Duration>,
}

impl Environment {
    pub fn real(seed: Option<u64>, pause: RangeInclusive<Duration>) -> Self {
        let dice = seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        Self { now: Box::new(|| SystemTime::now().into()), dice, pause }
    }
}

pub struct Service {
    channels: Registry<ChannelId, Vec<HeldGame>>,
    /// Serves each member's requests one at a time, so a flood queues behind itself.
    members: Registry<MemberId, ()>,
    store: Store,
    alarms: Alarms,
    notices: mpsc::UnboundedSender<Board>,
    now: Box<dyn Fn() -> Timestamp + Send + Sync>,
    dice: Mutex<StdRng>,
    pause: RangeInclusive<Duration>,
    last_id: AtomicI64,
}

impl Service {
    /// Brings back every live game in `store`, each with a fresh clock.
    pub async fn start(store: Store, environment: Environment) -> Result<(Arc<Self>, Notices), Failure> {
        let Environment { now, dice, pause } = environment;
        let (notices, receiver) = mpsc::unbounded_channel();
        let service = Self {
            channels: Registry::default(),
            members: Registry::default(),
            store,
            alarms: Alarms::default(),
            notices,
            now,
            dice: Mutex::new(dice),
            pause,
            last_id: AtomicI64::new(0),
        };
        service.recover().await?;
        Ok((Arc::new(service), receiver))
    }

    /// Serves one request, in a task of its own: dropping this future cannot part memory from disk.
    pub async fn handle(self: &Arc<Self>, caller: Caller, request: Request) -> Outcome {
        let service = Arc::clone(self);
        let task = tokio::spawn(async move {
            let _turn = service.members.lock(caller.member).await;
            RequestContext::new(&service, caller).serve(request).await
        });
        task.await.unwrap_or(Err(Fault::Bug.into()))
    }

    /// The caller's legal moves that match `typed`; none if they have no move to make.
    pub async fn suggest(&self, caller: Caller, typed: &str) -> Vec<Suggestion> {
        let here = self.lock(caller.place.channel).await;
        let Some(Board { game, .. }) = here.game_of(caller.member).and_then(|id| here.board(id)) else {
            return Vec::new();
        };
        let position = game.position_for(caller.member);
        position.map(|position| suggest(position, game.setup.notation(), typed)).unwrap_or_default()
    }

    /// Remembers where a game's board is, for the notices that follow a restart.
    pub async fn place_board(
        &self,
        channel: ChannelId,
        id: GameId,
        address: BoardAddress,
    ) -> Result<(), Failure> {
        let mut here = self.lock(channel).await;
        match here.board(id) {
            Some(board) if board.game.address >= Some(address) => Ok(()),
            Some(_) => here.edit(id, None, |game| Ok(game.address.replace(address))).await.map(drop),
            None => {
                self.store.write(self.now(), move |transaction| transaction.place_finished(id, address)).await
            }
        }
    }

    pub async fn takes_writes(&self) -> bool {
        self.store.write(self.now(), |transaction| transaction.probe()).await.is_ok()
    }

    /// Leaves the database as one file, for whoever copies it after a shutdown.
    pub async fn tidy(&self) -> Result<(), Failure> {
        self.store.tidy().await
    }

    /// Games in memory: each has one alarm set.
    pub fn live_games(&self) -> usize {
        self.alarms.count()
    }

    fn now(&self) -> Timestamp {
        (self.now)()
    }

    /// Ids follow the time, so that after a restore no old button can name a new game.
    fn next_id(&self) -> GameId {
        self.last_id.fetch_max(self.now().0.saturating_mul(100), Ordering::Relaxed);
        GameId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1)
    }

    fn announce(&self, board: Board) {
        // Nobody listens once the adapter has shut down.
        drop(self.notices.send(board));
    }
}
