//! Waking games when their time comes, and holding clocks while nobody can reach the bot.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::JoinSet;

use super::Service;
use crate::flow::{ChannelId, GameId, Timestamp};
use crate::sync::locked;

/// Deadlines are by the wall clock, which can jump, so it is read at least this often.
const LONGEST_NAP: Duration = Duration::from_secs(1);
/// How many games are woken at once, to share their syncs.
const AT_ONCE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alarm {
    pub at: Timestamp,
    pub channel: ChannelId,
    pub game: GameId,
}

#[derive(Default)]
pub struct Alarms {
    pending: Mutex<BTreeSet<Alarm>>,
    earlier: Notify,
    held_since: Mutex<Option<Timestamp>>,
}

impl Alarms {
    pub fn set(&self, alarm: Alarm) {
        let mut pending = locked(&self.pending);
        if pending.first().is_none_or(|first| alarm < *first) {
            self.earlier.notify_one();
        }
        pending.insert(alarm);
    }

    pub fn cancel(&self, alarm: Alarm) {
        locked(&self.pending).remove(&alarm);
    }

    pub fn count(&self) -> usize {
        locked(&self.pending).len()
    }

    pub fn clocks_run(&self) -> bool {
        locked(&self.held_since).is_none()
    }

    fn take_due(&self, now: Timestamp) -> Option<Alarm> {
        let mut pending = locked(&self.pending);
        pending.first().filter(|first| first.at <= now)?;
        pending.pop_first()
    }
}

impl Service {
    /// Wakes games for as long as it is polled.
    pub async fn keep_time(self: Arc<Self>) {
        let mut waking = JoinSet::new();
        loop {
            self.wake_due(&mut waking).await;
            let next = locked(&self.alarms.pending).first().map(|alarm| self.now().until(alarm.at));
            let nap = next.map_or(LONGEST_NAP, |next| next.min(LONGEST_NAP));
            drop(tokio::time::timeout(nap, self.alarms.earlier.notified()).await);
        }
    }

    /// Stops every clock: players cannot reach the bot, and have not been able to for `already`.
    pub fn hold_clocks(&self, already: Duration) {
        let mut held_since = locked(&self.alarms.held_since);
        let since = self.now().earlier_by(already);
        *held_since = Some(held_since.map_or(since, |held| held.min(since)));
    }

    /// Restarts the clocks, giving back the time for which they were held.
    pub async fn release_clocks(&self) {
        let Some(stopped) = *locked(&self.alarms.held_since) else { return };
        let now = self.now();
        for channel in self.channels.keys() {
            for held in self.lock(channel).await.games.iter_mut() {
                held.since = held.since + held.since.max(stopped).until(now);
            }
        }
        *locked(&self.alarms.held_since) = None;
    }

    /// Shows every move that a pause is holding back, ahead of a shutdown.
    pub async fn end_pauses(&self) {
        let horizon = self.now() + *self.pause.end();
        let soon: Vec<_> =
            locked(&self.alarms.pending).iter().copied().take_while(|alarm| alarm.at <= horizon).collect();
        for alarm in soon {
            if let Some(board) = self.lock(alarm.channel).await.end_pause(alarm.game) {
                self.announce(board);
            }
        }
    }

    /// Starts a task for each alarm that is due, so that a slow channel delays no other.
    pub(super) async fn wake_due(self: &Arc<Self>, waking: &mut JoinSet<()>) {
        while waking.try_join_next().is_some() {}
        while let Some(alarm) = self.alarms.take_due(self.now()) {
            let service = Arc::clone(self);
            waking.spawn(async move { service.lock(alarm.channel).await.wake(alarm).await });
            if waking.len() >= AT_ONCE {
                waking.join_next().await;
            }
        }
    }
}
