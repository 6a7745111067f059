//! A queue in which an item that cannot be finished holds up no other.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use crate::back_off::BackOff;
use crate::sync::locked;

const BACK_OFF: BackOff = BackOff { first: Duration::from_millis(250), longest: Duration::from_secs(30) };

/// What an attempt at an item came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    Finished,
    /// The attempt failed, or something else has to happen first.
    NotYet,
}

/// Items that wait for one worker, in order of arrival. An item waits once, however often it is added.
pub struct FairQueue<T> {
    state: Mutex<State<T>>,
    changed: Notify,
}

struct State<T> {
    waiting: BTreeMap<Turn, T>,
    /// The inverse of `waiting`.
    turns: HashMap<T, Turn>,
    /// How many attempts in a row have left each item unfinished.
    failures: HashMap<T, u32>,
    arrivals: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    due: Instant,
    /// Orders the items that are due at the same instant.
    arrival: u64,
}

impl<T: Copy + Eq + Hash> FairQueue<T> {
    /// Puts an item at the back, unless it is already due. This cuts short any back-off that it is in.
    pub fn add(&self, item: T) {
        self.schedule(item, Duration::ZERO);
    }

    pub fn extend(&self, items: impl IntoIterator<Item = T>) {
        for item in items {
            self.add(item);
        }
    }

    /// Takes the item that has been due for longest, if any is due.
    pub fn try_take(&self) -> Option<T> {
        let mut state = locked(&self.state);
        let item = state.waiting.first_entry().filter(|first| first.key().due <= Instant::now())?.remove();
        state.turns.remove(&item);
        Some(item)
    }

    /// Waits until an item is due, and takes it. Dropping this future loses no item.
    pub async fn take(&self) -> T {
        loop {
            if let Some(item) = self.try_take() {
                return item;
            }
            let next = locked(&self.state).waiting.keys().next().copied();
            match next {
                Some(turn) => drop(timeout_at(turn.due, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    /// Records an attempt at an item that was taken. An unfinished item comes back after its back-off.
    pub fn report(&self, item: T, completion: Completion) {
        let earlier = locked(&self.state).failures.remove(&item).unwrap_or(0);
        if completion == Completion::NotYet {
            locked(&self.state).failures.insert(item, earlier.saturating_add(1));
            self.schedule(item, BACK_OFF.wait(earlier));
        }
    }

    /// An item that is already waiting keeps the earlier of its two turns.
    fn schedule(&self, item: T, delay: Duration) {
        let State { waiting, turns, arrivals, .. } = &mut *locked(&self.state);
        *arrivals += 1;
        let offered = Turn { due: Instant::now() + delay, arrival: *arrivals };
        let turn = turns.entry(item).or_insert(offered);
        waiting.remove(turn);
        *turn = offered.min(*turn);
        waiting.insert(*turn, item);
        self.changed.notify_one();
    }
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        let state =
            State { waiting: BTreeMap::new(), turns: HashMap::new(), failures: HashMap::new(), arrivals: 0 };
        Self { state: Mutex::new(state), changed: Notify::new() }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn take_all_due(queue: &FairQueue<char>) -> String {
        iter::from_fn(|| queue.try_take()).collect()
    }

    /// Reports an unfinished attempt, and returns how many milliseconds pass until the item is back.
    async fn next_back_off(queue: &FairQueue<char>, item: char) -> u128 {
        let began = Instant::now();
        queue.report(item, Completion::NotYet);
        assert_eq!(queue.take().await, item);
        began.elapsed().as_millis()
    }

    #[tokio::test(start_paused = true)]
    async fn items_leave_once_each_in_order_of_arrival() {
        let queue = FairQueue::default();
        queue.extend("cabca".chars());
        assert_eq!(take_all_due(&queue), "cab");
    }

    #[tokio::test(start_paused = true)]
    async fn others_pass_an_unfinished_item_until_it_is_added_again() {
        let queue = FairQueue::default();
        queue.report('a', Completion::NotYet);
        queue.add('b');
        assert_eq!(take_all_due(&queue), "b");

        queue.extend("ca".chars());
        assert_eq!(take_all_due(&queue), "ca");
        tokio::time::sleep(BACK_OFF.longest).await;
        assert_eq!(take_all_due(&queue), "");
    }

    #[tokio::test(start_paused = true)]
    async fn each_item_has_its_own_back_off_which_doubles_until_the_item_is_finished() {
        let queue = FairQueue::default();
        for expected in [250, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 30_000, 30_000] {
            assert_eq!(next_back_off(&queue, 'a').await, expected);
        }
        assert_eq!(next_back_off(&queue, 'b').await, 250);
        queue.report('a', Completion::Finished);
        assert_eq!(next_back_off(&queue, 'a').await, 250);
    }
}
