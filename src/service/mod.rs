//! The games in play: a registry of channels over the store, with their clocks.
//!
//! A request locks its channel, works out a set of changes with [`crate::flow`], commits it, and only
//! then changes memory. [`crate::delivery`] then sees to it that players are shown the change.

mod alarms;
mod cards;
mod channel;
mod chat;
mod clocks;
mod commit;
mod drawing;
mod handlers;
mod held_game;
mod invitation_pings;
mod outbox;
mod purge;
mod recovery;
mod registry;
mod settings;
#[cfg(test)]
mod tests;
mod time;
mod upkeep;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dashmap::DashMap;
use rand::SeedableRng;
use rand::rngs::{SmallRng, StdRng};
use tokio::sync::Notify;

use self::alarms::Alarms;
pub use self::chat::Chat;
pub use self::clocks::{Clocks, Outage};
pub use self::drawing::Drawing;
use self::handlers::RequestContext;
use self::held_game::HeldGame;
use self::invitation_pings::InvitationPings;
use self::outbox::Outbox;
use self::registry::Registry;
use self::time::TimeSource;
use crate::background::Supervisor;
use crate::flow::{
    Board, Caller, ChannelId, Event, Failure, Fault, GameId, Level, MemberId, Reply, Request, ServerId,
    ServerSettings, Share, Suggestion, Timestamp, Uptime, suggest,
};
use crate::store::{self, Store, Transaction};
use crate::sync::locked;

/// A write that takes longer than this counts as an outage, even if it succeeds.
const SLOW_WRITE: Duration = Duration::from_secs(2);

pub type Outcome = Result<Reply, Failure>;

/// What the service takes from outside, so that a test can supply it.
pub struct Environment {
    time: TimeSource,
    dice: StdRng,
    /// How long the computer seems to think.
    pause: RangeInclusive<Duration>,
    /// How long finished games are kept, if not for ever.
    keep: Option<Duration>,
}

impl Environment {
    pub fn real(seed: Option<u64>, pause: RangeInclusive<Duration>) -> Self {
        Self {
            time: time::system(),
            dice: seed.map_or_else(rand::make_rng, StdRng::seed_from_u64),
            pause,
            keep: None,
        }
    }

    pub fn keeping_games_for(self, keep: Option<Duration>) -> Self {
        Self { keep, ..self }
    }
}

pub struct Service {
    channels: Registry<ChannelId, Vec<HeldGame>>,
    /// Serves each member's requests one at a time, so that a member who floods the bot delays only themselves.
    members: Registry<MemberId, ()>,
    store: Store,
    clocks: Clocks,
    alarms: Alarms,
    outbox: Outbox,
    invitation_pings: InvitationPings,
    /// The members who have just downloaded results, each with when they may do so again.
    downloads: DashMap<MemberId, Uptime>,
    settings: DashMap<ServerId, ServerSettings>,
    /// Wakes the cards' worker ahead of its tick, because a tournament may have matches to pair.
    tournament_changed: Notify,
    supervisor: Supervisor,
    keep: Option<Duration>,
    dice: Mutex<StdRng>,
    pause: RangeInclusive<Duration>,
    last_id: AtomicI64,
    /// When the store was last told that the bot is running.
    noted_running: Mutex<Uptime>,
}

impl Service {
    /// Brings back every live game in `store`, each with a fresh clock.
    pub async fn start(store: Store, environment: Environment) -> Result<Arc<Self>, Failure> {
        let Environment { time, dice, pause, keep } = environment;
        let service = Self {
            channels: Registry::default(),
            members: Registry::default(),
            store,
            clocks: Clocks::new(time),
            alarms: Alarms::default(),
            outbox: Outbox::default(),
            invitation_pings: InvitationPings::default(),
            downloads: DashMap::new(),
            settings: DashMap::new(),
            tournament_changed: Notify::new(),
            supervisor: Supervisor::default(),
            keep,
            dice: Mutex::new(dice),
            pause,
            last_id: AtomicI64::new(0),
            noted_running: Mutex::default(),
        };
        service.recover().await?;
        Ok(Arc::new(service))
    }

    /// Serves one request. This future must be polled to its end, or the request could stop between its commit
    /// and the matching change in memory.
    pub async fn handle(&self, caller: Caller, request: Request) -> Outcome {
        let _turn = self.members.lock(caller.member).await;
        // This future is large, and unboxed it would make even the task of a "busy" as large.
        Box::pin(RequestContext::new(self, caller).serve(request)).await
    }

    /// The caller's legal moves that match `typed`; none if they have no move to make.
    pub async fn suggest(&self, caller: Caller, typed: &str) -> Vec<Suggestion> {
        let here = self.lock(caller.place.channel).await;
        let Some(Board { game, .. }) = here.games_of(caller.member).first().and_then(|&id| here.board(id))
        else {
            return Vec::new();
        };
        let position = game.position_for(caller.member);
        position.map(|position| suggest(position, game.notation(), typed)).unwrap_or_default()
    }

    /// Discord has not taken this share, so its player may try again.
    pub async fn withdraw_share(&self, share: &Share) -> Result<(), Failure> {
        let (id, channel) = (share.game, share.channel);
        self.write(move |transaction| transaction.delete_share(id, channel)).await
    }

    /// Counts the levels below `level` as passed, for a terminal that stores nothing.
    pub async fn skip_to_level(&self, member: MemberId, level: Level) -> Result<(), Failure> {
        let Some(below) = Level::new(level.get() - 1) else { return Ok(()) };
        self.write(move |transaction| transaction.pass_level(member, below)).await
    }

    pub async fn takes_writes(&self) -> bool {
        self.write(|transaction| transaction.probe()).await.is_ok()
    }

    pub const fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn uptime(&self) -> Uptime {
        self.clocks.now().up
    }

    /// Runs the background workers, both the service's and those of its front end.
    pub const fn supervisor(&self) -> &Supervisor {
        &self.supervisor
    }

    /// How many games are in memory. Each has exactly one alarm set.
    pub fn live_games(&self) -> usize {
        self.alarms.count()
    }

    /// Every write goes through here, so that nobody loses on time while the store would not take a move.
    async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Transaction<'_>) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let began = self.clocks.now();
        let written = self
            .store
            .write(began.wall, |transaction| Ok((change(transaction)?, transaction.take_changed_cards()?)))
            .await;
        let is_outage = match written {
            Err(Failure::Fault(Fault::Storage)) => self.fails_for_all().await,
            Err(Failure::Fault(_)) => true,
            Ok(_) | Err(Failure::Refused(_)) => false,
        };
        let waited = began.up.until(self.clocks.now().up);
        if is_outage {
            self.clocks.hold(Outage::Store, waited);
        } else if waited >= SLOW_WRITE {
            self.clocks.note_past_outage(waited);
        }
        let (value, cards) = written?;
        for pending in cards {
            self.show_card(&pending, false);
            if matches!(pending.card.event, Event::Tournament(_)) {
                self.tournament_changed.notify_one();
            }
        }
        Ok(value)
    }

    /// Whether the store refuses every write. A failure of one game's rows must not stop everyone's clocks.
    async fn fails_for_all(&self) -> bool {
        self.clocks.is_held_by(Outage::Store)
            || self.store.write(self.now(), |transaction| transaction.probe()).await.is_err()
    }

    /// A random generator for one task, so that the task need not keep the shared one locked.
    fn own_dice(&self) -> SmallRng {
        SmallRng::from_rng(&mut *locked(&self.dice))
    }

    pub fn now(&self) -> Timestamp {
        self.clocks.now().wall
    }

    /// Ids follow the time, so that after a restore no old button can name a new game.
    fn next_id(&self) -> GameId {
        self.last_id.fetch_max(GameId::last_before(self.now()).0, Ordering::Relaxed);
        GameId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1)
    }
}
