//! Locking a mutex that tasks share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning: every mutex in this crate guards plain data that a panic cannot leave half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
