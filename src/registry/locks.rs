//! A map of async locks around lists. An entry exists only while it is locked, or its list holds something.

use std::hash::Hash;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct Locks<K, V>(DashMap<K, Arc<Mutex<Vec<V>>>>);

pub struct Locked<'a, K: Copy + Eq + Hash, V> {
    // Declared first, so that it lets go before the sweep looks.
    guard: OwnedMutexGuard<Vec<V>>,
    _sweep: Sweep<'a, K, V>,
}

struct Sweep<'a, K: Copy + Eq + Hash, V> {
    locks: &'a Locks<K, V>,
    key: K,
}

impl<K: Copy + Eq + Hash, V> Locks<K, V> {
    pub async fn lock(&self, key: K) -> Locked<'_, K, V> {
        let sweep = Sweep { locks: self, key };
        // Cloned out, so that the map's own guard is not held across the await.
        let mutex = Arc::clone(&self.0.entry(key).or_default());
        Locked { guard: mutex.lock_owned().await, _sweep: sweep }
    }

    pub fn contains(&self, key: K) -> bool {
        self.0.contains_key(&key)
    }

    pub fn keys(&self) -> Vec<K> {
        self.0.iter().map(|entry| *entry.key()).collect()
    }
}

impl<K: Eq + Hash, V> Default for Locks<K, V> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Copy + Eq + Hash, V> Drop for Sweep<'_, K, V> {
    /// While anyone else holds the entry it must stay, or they would fill a lock that is in no map.
    fn drop(&mut self) {
        self.locks.0.remove_if(&self.key, |_, mutex| {
            Arc::strong_count(mutex) == 1 && mutex.try_lock().is_ok_and(|list| list.is_empty())
        });
    }
}

impl<K: Copy + Eq + Hash, V> Deref for Locked<'_, K, V> {
    type Target = Vec<V>;

    fn deref(&self) -> &Vec<V> {
        &self.guard
    }
}

impl<K: Copy + Eq + Hash, V> DerefMut for Locked<'_, K, V> {
    fn deref_mut(&mut self) -> &mut Vec<V> {
        &mut self.guard
    }
}
