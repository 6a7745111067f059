//! The games in play: a map of channels over the store, with their clocks.
//!
//! A request locks its channel, works out a set of changes with [`crate::game`], commits it, and only then
//! changes memory. [`crate::delivery`] then sees to it that players are shown the change.

mod alarms;
mod cards;
mod channel;
mod clocks;
mod commit;
mod drawing;
mod held_game;
mod invitation_pings;
mod locks;
mod outbox;
mod recovery;
#[cfg(test)]
mod tests;
mod upkeep;

pub use self::channel::LockedChannel;
#[cfg(test)]
pub use self::clocks::Reading;
pub use self::clocks::{Clocks, Outage, TimeSource};
pub use self::drawing::Drawing;
#[cfg(test)]
pub use self::outbox::Sending;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dashmap::DashMap;
use rand::SeedableRng;
use rand::rngs::{SmallRng, StdRng};
use tokio::sync::Notify;

use self::alarms::Alarms;
use self::held_game::HeldGame;
use self::invitation_pings::InvitationPings;
use self::locks::Locks;
use self::outbox::Outbox;
use crate::game::{
    Board, Caller, Card, ChannelId, Event, Failure, Fault, Game, GameId, Languages, MemberId, ServerId,
    ServerSettings, Timestamp, Uptime, Visibility,
};
use crate::store::{self, Store, Transaction};
use crate::sync::locked;

/// A write that takes longer than this counts as an outage, even if it succeeds.
const SLOW_WRITE: Duration = Duration::from_secs(2);

/// What the registry takes from outside, so that a test can supply it.
pub struct Environment {
    pub time: TimeSource,
    pub dice: StdRng,
    /// How long the computer seems to think.
    pub pause: RangeInclusive<Duration>,
    /// How long finished games are kept, if not for ever.
    pub keep: Option<Duration>,
}

pub struct Registry {
    pub channels: Locks<ChannelId, HeldGame>,
    /// Serves each member's requests one at a time, so that a member who floods the bot delays only themselves.
    pub members: Locks<MemberId, ()>,
    pub store: Store,
    pub clocks: Clocks,
    alarms: Alarms,
    outbox: Outbox,
    pub invitation_pings: InvitationPings,
    /// The members who have just downloaded results, each with when they may do so again.
    pub downloads: DashMap<MemberId, Uptime>,
    pub settings: DashMap<ServerId, ServerSettings>,
    /// Wakes the cards' worker ahead of its tick, because a tournament may have matches to pair.
    tournament_changed: Notify,
    pub keep: Option<Duration>,
    dice: Mutex<StdRng>,
    pause: RangeInclusive<Duration>,
    last_id: AtomicI64,
    /// When the store was last told that the bot is running.
    noted_running: Mutex<Uptime>,
}

impl Environment {
    pub fn real(seed: Option<u64>, pause: RangeInclusive<Duration>) -> Self {
        Self {
            time: clocks::system(),
            dice: seed.map_or_else(rand::make_rng, StdRng::seed_from_u64),
            pause,
            keep: None,
        }
    }
}

impl Registry {
    /// Brings back every live game in `store`, each with a fresh clock.
    pub async fn start(store: Store, environment: Environment) -> Result<Arc<Self>, Failure> {
        let Environment { time, dice, pause, keep } = environment;
        let registry = Self {
            channels: Locks::default(),
            members: Locks::default(),
            store,
            clocks: Clocks::new(time),
            alarms: Alarms::default(),
            outbox: Outbox::default(),
            invitation_pings: InvitationPings::default(),
            downloads: DashMap::new(),
            settings: DashMap::new(),
            tournament_changed: Notify::new(),
            keep,
            dice: Mutex::new(dice),
            pause,
            last_id: AtomicI64::new(0),
            noted_running: Mutex::default(),
        };
        registry.recover().await?;
        Ok(Arc::new(registry))
    }

    pub async fn takes_writes(&self) -> bool {
        self.write(|transaction| transaction.probe()).await.is_ok()
    }

    pub fn uptime(&self) -> Uptime {
        self.clocks.now().up
    }

    /// How many games are in memory. Each has exactly one alarm set.
    pub fn live_games(&self) -> usize {
        self.alarms.count()
    }

    pub fn now(&self) -> Timestamp {
        self.clocks.now().wall
    }

    /// The caller's languages, with their server's own choice ahead of its locale.
    pub fn languages_for(&self, caller: &Caller) -> Languages {
        let chosen = self.settings_in(caller.place.server).language.0;
        Languages { server: chosen.or(caller.languages.server), ..caller.languages }
    }

    pub fn settings_in(&self, server: Option<ServerId>) -> ServerSettings {
        server.and_then(|server| self.settings.get(&server).map(|settings| *settings)).unwrap_or_default()
    }

    /// The board of a game with no clock running. Every other board is built on this one.
    pub fn board_at_rest(&self, game: Game) -> Board {
        let settings = self.settings_in(game.place.server);
        Board::new(game, settings)
    }

    pub fn card_under_settings(&self, card: Card) -> Card {
        Card { language: self.settings_in(card.place.server).language.0.unwrap_or(card.language), ..card }
    }

    /// Makes a game against the computer private if the game's own server requires that. The caller's server
    /// does not count, because some buttons reach a game from another server.
    pub fn as_allowed(&self, mut game: Game) -> Game {
        if self.keeps_solo_private(game.place.server) {
            game.make_private();
        }
        game
    }

    pub fn keeps_solo_private(&self, server: Option<ServerId>) -> bool {
        self.settings_in(server).solo == Visibility::Private
    }

    /// Every write goes through here, so that nobody loses on time while the store would not take a move.
    pub async fn write<T: Send + 'static>(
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
    pub fn own_dice(&self) -> SmallRng {
        SmallRng::from_rng(&mut *locked(&self.dice))
    }

    /// Ids follow the time, so that after a restore no old button can name a new game.
    pub fn next_id(&self) -> GameId {
        self.last_id.fetch_max(GameId::last_before(self.now()).0, Ordering::Relaxed);
        GameId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1)
    }
}
