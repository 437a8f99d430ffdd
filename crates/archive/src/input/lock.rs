//! Locking for the state that workers share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks even a poisoned mutex. The job that panicked fails the whole read anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
