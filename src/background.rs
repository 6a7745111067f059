//! Work that no request waits for: keeping workers running when one panics, and trying again what has failed.

use std::collections::HashMap;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

/// Without this delay, a worker that panics as it starts would fill the log and the thread.
const RESTART_DELAY: Duration = Duration::from_secs(1);
const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(1), longest: Duration::from_secs(30) };

/// Runs `work` in a task of its own until it returns, and starts it again whenever it panics.
///
/// Every line that the worker logs carries its name.
pub fn supervise<S, F>(name: &'static str, state: &Arc<S>, work: fn(Arc<S>) -> F)
where
    S: Send + Sync + 'static,
    F: Future<Output = ()> + Send + 'static,
{
    let state = Arc::clone(state);
    let restarting = async move {
        while catch_panic(work(Arc::clone(&state))).await.is_none() {
            sleep(RESTART_DELAY).await;
        }
    };
    // The span has the highest level so that it also labels a log that shows only errors.
    tokio::spawn(restarting.instrument(tracing::error_span!(parent: None, "worker", %name)));
}

/// Runs one job of a worker, so that it holds up no other if it panics. A panic is logged, and gives `None`.
pub async fn catch_panic<F: Future>(job: F) -> Option<F::Output> {
    let outcome = AssertUnwindSafe(job).catch_unwind().await;
    outcome
        .inspect_err(|_| tracing::error!("a job panicked, and will be tried again. This is a bug in ngame"))
        .ok()
}

/// Waits that begin at `first`, and double with each failure until they reach `longest`.
#[derive(Clone, Copy, Debug)]
pub struct BackOff {
    pub first: Duration,
    pub longest: Duration,
}

impl BackOff {
    /// The wait after a failure, when `earlier_failures` came before it in a row.
    pub fn wait(self, earlier_failures: u32) -> Duration {
        self.first.saturating_mul(2_u32.saturating_pow(earlier_failures)).min(self.longest)
    }
}

/// The jobs that a worker has left unfinished, each with its failures in a row and the time of its next try.
pub struct Setbacks<T>(HashMap<T, (u32, Instant)>);

impl<T: Copy + Eq + Hash> Setbacks<T> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    /// Tries each job that is due and is not backing off. `attempt` says whether it has finished its job.
    pub async fn try_each<F: Future<Output = bool>>(&mut self, due: Vec<T>, attempt: impl Fn(T) -> F) {
        let earlier = std::mem::take(&mut self.0);
        for job in due {
            let (failures, next_try) = earlier.get(&job).copied().unwrap_or((0, Instant::now()));
            if Instant::now() < next_try {
                self.0.insert(job, (failures, next_try));
            } else if !attempt(job).await {
                self.0.insert(job, (failures.saturating_add(1), Instant::now() + BACK_OFF.wait(failures)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::sync::locked;

    #[test]
    fn the_wait_doubles_up_to_the_longest_and_stays_there() {
        let back_off = BackOff { first: Duration::from_secs(1), longest: Duration::from_secs(5) };
        let waits = [0, 1, 2, 3, 32, u32::MAX].map(|failures| back_off.wait(failures).as_secs());
        assert_eq!(waits, [1, 2, 4, 5, 5, 5]);
    }

    async fn panic_twice(starts: Arc<AtomicU32>) {
        assert!(starts.fetch_add(1, Ordering::Relaxed) >= 2, "on purpose");
        std::future::pending::<()>().await;
    }

    #[tokio::test(start_paused = true)]
    async fn a_worker_that_panics_is_restarted() {
        let starts = Arc::default();
        supervise("fragile", &starts, panic_twice);
        sleep(10 * RESTART_DELAY).await;
        assert_eq!(starts.load(Ordering::Relaxed), 3);
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_that_fails_is_tried_ever_less_often_and_holds_up_no_other() {
        let (mut setbacks, tries) = (Setbacks::new(), Mutex::new(Vec::new()));
        for second in 0..100 {
            let attempt = |job| {
                locked(&tries).push((job, second));
                std::future::ready(job == "sound")
            };
            setbacks.try_each(vec!["failing", "sound"], attempt).await;
            sleep(Duration::from_secs(1)).await;
        }
        let seconds =
            |job| locked(&tries).iter().filter(|one| one.0 == job).map(|one| one.1).collect::<Vec<_>>();
        assert_eq!((seconds("failing"), seconds("sound").len()), (vec![0, 1, 3, 7, 15, 31, 61, 91], 100));
    }

    #[tokio::test(start_paused = true)]
    async fn a_worker_that_has_finished_is_not_restarted() {
        let starts = Arc::new(AtomicU32::new(0));
        supervise("brief", &starts, |starts| async move {
            starts.fetch_add(1, Ordering::Relaxed);
        });
        sleep(10 * RESTART_DELAY).await;
        assert_eq!(starts.load(Ordering::Relaxed), 1);
    }
}
