//! Waking games when their time comes.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::JoinSet;
use tracing::Instrument;

use super::Registry;
use crate::background::catch_panic;
use crate::game::{ChannelId, GameId, Uptime};
use crate::sync::locked;

/// How many games are woken at once, so that their commits share a sync of the disk.
const AT_ONCE: usize = 128;
/// How soon a game is woken again if waking it panicked.
const RETRY_AFTER_PANIC: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alarm {
    pub at: Uptime,
    pub channel: ChannelId,
    pub game: GameId,
}

#[derive(Default)]
pub struct Alarms {
    pending: Mutex<BTreeSet<Alarm>>,
    /// Notified when an alarm is set that rings before all the others.
    earlier: Notify,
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

    fn take_due(&self, now: Uptime) -> Option<Alarm> {
        let mut pending = locked(&self.pending);
        pending.first().filter(|first| first.at <= now)?;
        pending.pop_first()
    }
}

impl Registry {
    /// Wakes games for as long as it is polled.
    pub async fn ring_alarms(self: Arc<Self>) {
        let mut waking = JoinSet::new();
        loop {
            self.wake_due(&mut waking).await;
            let next = locked(&self.alarms.pending).first().map(|alarm| alarm.at);
            let nap = next.map_or(Duration::MAX, |next| self.uptime().until(next));
            drop(tokio::time::timeout(nap, self.alarms.earlier.notified()).await);
        }
    }

    /// Shows every move that a pause is holding back, ahead of a shutdown.
    pub async fn end_pauses(&self) {
        let horizon = self.uptime() + *self.pause.end();
        let soon: Vec<_> =
            locked(&self.alarms.pending).iter().copied().take_while(|alarm| alarm.at <= horizon).collect();
        for alarm in soon {
            self.lock(alarm.channel).await.end_pause(alarm.game);
        }
    }

    /// Starts a task for each alarm that is due, so that a slow channel delays no other.
    pub async fn wake_due(self: &Arc<Self>, waking: &mut JoinSet<()>) {
        while waking.try_join_next().is_some() {}
        let now = self.uptime();
        while let Some(alarm) = self.alarms.take_due(now) {
            waking.spawn(Arc::clone(self).ring(alarm).in_current_span());
            if waking.len() >= AT_ONCE {
                waking.join_next().await;
            }
        }
    }

    async fn ring(self: Arc<Self>, alarm: Alarm) {
        let waking = async { self.lock(alarm.channel).await.wake(alarm).await };
        if catch_panic(waking).await.is_none() {
            self.alarms.set(Alarm { at: self.uptime() + RETRY_AFTER_PANIC, ..alarm });
        }
    }
}
