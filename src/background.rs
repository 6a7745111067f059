//! Work that no request waits for: keeping workers running when one panics, and trying again what has failed.

use std::collections::HashMap;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use crate::back_off::BackOff;
use crate::sync::locked;

/// Without this delay, a worker that panics as it starts would fill the log and the thread.
const RESTART_DELAY: Duration = Duration::from_secs(1);
/// How long a panic is reported, so that even an infrequent health check sees it.
const REPORTED_FOR: Duration = Duration::from_mins(5);
const BACK_OFF: BackOff = BackOff { first: Duration::from_secs(1), longest: Duration::from_secs(30) };

/// Starts workers, and remembers the latest panic among them. Clones share that memory.
#[derive(Clone, Default)]
pub struct Supervisor {
    latest_panic: Arc<Mutex<Option<Panic>>>,
}

#[derive(Clone, Copy)]
struct Panic {
    worker: &'static str,
    at: Instant,
}

impl Supervisor {
    /// Runs `work` in a task of its own until it returns, and starts it again whenever it panics.
    ///
    /// Every line that the worker logs carries its name.
    pub fn spawn<S, F>(&self, name: &'static str, state: &Arc<S>, work: fn(Arc<S>) -> F)
    where
        S: Send + Sync + 'static,
        F: Future<Output = ()> + Send + 'static,
    {
        let (supervisor, state) = (self.clone(), Arc::clone(state));
        let restarting = async move {
            while supervisor.catch_panic(name, work(Arc::clone(&state))).await.is_none() {
                sleep(RESTART_DELAY).await;
            }
        };
        // The span has the highest level so that it also labels a log that shows only errors.
        tokio::spawn(restarting.instrument(tracing::error_span!(parent: None, "worker", %name)));
    }

    /// Runs one job of a worker. If the job panics, this reports the panic and returns `None`.
    ///
    /// A worker uses this so that one job that panics holds up no other.
    pub fn catch_panic<F: Future>(
        &self,
        worker: &'static str,
        job: F,
    ) -> impl Future<Output = Option<F::Output>> {
        AssertUnwindSafe(job).catch_unwind().map(move |outcome| {
            if outcome.is_err() {
                tracing::error!("the {worker} worker panicked, and will try again. This is a bug in ngame");
                *locked(&self.latest_panic) = Some(Panic { worker, at: Instant::now() });
            }
            outcome.ok()
        })
    }

    /// The name of the worker that panicked last, if that was in the past few minutes.
    pub fn recent_panic(&self) -> Option<&'static str> {
        locked(&self.latest_panic).filter(|panic| panic.at.elapsed() < REPORTED_FOR).map(|panic| panic.worker)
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
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    async fn panic_twice(starts: Arc<AtomicU32>) {
        assert!(starts.fetch_add(1, Ordering::Relaxed) >= 2, "on purpose");
        std::future::pending::<()>().await;
    }

    #[tokio::test(start_paused = true)]
    async fn a_worker_that_panics_is_restarted_and_reported_for_a_while() {
        let (supervisor, starts) = (Supervisor::default(), Arc::default());
        supervisor.spawn("fragile", &starts, panic_twice);
        sleep(10 * RESTART_DELAY).await;
        assert_eq!((starts.load(Ordering::Relaxed), supervisor.recent_panic()), (3, Some("fragile")));

        sleep(REPORTED_FOR).await;
        assert_eq!((starts.load(Ordering::Relaxed), supervisor.recent_panic()), (3, None));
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
        let (supervisor, starts) = (Supervisor::default(), Arc::new(AtomicU32::new(0)));
        supervisor.spawn("brief", &starts, |starts| async move {
            starts.fetch_add(1, Ordering::Relaxed);
        });
        sleep(10 * RESTART_DELAY).await;
        assert_eq!((starts.load(Ordering::Relaxed), supervisor.recent_panic()), (1, None));
    }
}
