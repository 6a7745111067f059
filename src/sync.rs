//! Small tools for sharing between tasks.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

/// Ignores poisoning: every mutex in this crate guards plain data that a panic cannot leave half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Things that wait for one worker, each at most once however often it is added.
pub struct WorkSet<T> {
    items: Mutex<BTreeSet<T>>,
    added: Notify,
}

impl<T: Ord> WorkSet<T> {
    pub fn add(&self, item: T) {
        self.extend([item]);
    }

    pub fn extend(&self, items: impl IntoIterator<Item = T>) {
        locked(&self.items).extend(items);
        self.added.notify_one();
    }

    pub fn try_take(&self) -> Option<T> {
        locked(&self.items).pop_first()
    }

    /// Waits for an item. Dropping this future loses none.
    pub async fn take(&self) -> T {
        loop {
            if let Some(item) = self.try_take() {
                return item;
            }
            self.added.notified().await;
        }
    }
}

impl<T> Default for WorkSet<T> {
    fn default() -> Self {
        Self { items: Mutex::default(), added: Notify::new() }
    }
}
