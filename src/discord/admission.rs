//! How much work the bot takes on. Past that, people get a quick refusal instead of a long queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use strum::EnumCount;
use tokio::time::Instant;

use crate::flow::{Failure, Fault, MemberId, Refusal};
use crate::sync::locked;

/// The most that one member may have in hand, so that a flood leaves room for everyone else.
const EACH: usize = 32;
/// How often the pressure is judged.
const WINDOW: Duration = Duration::from_secs(1);
/// So many refusals in a window cost too little to be worth saving.
const CHEAP_REFUSALS: u32 = 2_000;
/// The percentage turned away past which the bot is swamped, and that at which it no longer is.
/// They are far apart because dropping interactions lets more be served.
const SWAMPED_OVER: u32 = 70;
const RELIEVED_AT: u32 = 35;

/// Each has its own places, so that none can crowd out another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Queue {
    Play,
    /// Answers that wait for a picture to be drawn.
    Pictures,
    Refusals,
}

#[derive(Default)]
pub struct Admission(Arc<Mutex<Load>>);

#[derive(Default)]
struct Load {
    by_member: HashMap<Option<MemberId>, usize>,
    by_queue: [usize; Queue::COUNT],
    pressure: Pressure,
    closed: bool,
}

/// Whether most interactions are being turned away.
///
/// Saying "busy" costs half as much as serving a move. Saying it to most would leave time for little else.
#[derive(Default)]
struct Pressure {
    window_ends: Option<Instant>,
    taken: u32,
    turned_away: u32,
    /// As the last window had it.
    is_swamped: bool,
}

/// A place in a queue, given back when dropped.
pub struct Pass {
    load: Arc<Mutex<Load>>,
    member: Option<MemberId>,
    queue: Queue,
    /// Why the interaction is only to be refused.
    pub refusal: Option<Failure>,
}

impl Queue {
    /// A longer queue would only make each answer slower.
    const fn places(self) -> usize {
        match self {
            Self::Play => 1_024,
            Self::Pictures => 2_048,
            Self::Refusals => 4_096,
        }
    }
}

impl Pressure {
    fn note(&mut self, is_turned_away: bool) {
        let now = Instant::now();
        if self.window_ends.is_none_or(|end| end <= now) {
            let is_recent = self.window_ends.is_some_and(|end| now < end + WINDOW);
            let percent = if self.is_swamped { RELIEVED_AT } else { SWAMPED_OVER };
            let most = CHEAP_REFUSALS.max((self.taken + self.turned_away) * percent / 100);
            let is_swamped = is_recent && self.turned_away > most;
            *self = Self { window_ends: Some(now + WINDOW), is_swamped, ..Self::default() };
        }
        *(if is_turned_away { &mut self.turned_away } else { &mut self.taken }) += 1;
    }
}

impl Load {
    const fn is_full(&self, queue: Queue) -> bool {
        self.by_queue[queue as usize] >= queue.places()
    }
}

impl Admission {
    /// `None` means that there is not even room or time to refuse.
    pub fn admit(&self, member: Option<MemberId>, wanted: Queue) -> Option<Pass> {
        let mut load = locked(&self.0);
        let refusal = match load.by_member.get(&member) {
            _ if load.closed => Some(Fault::ShuttingDown.into()),
            Some(EACH..) => Some(Refusal::Flooding.into()),
            _ if load.is_full(wanted) => Some(Fault::Busy.into()),
            _ => None,
        };
        let queue = if refusal.is_some() { Queue::Refusals } else { wanted };
        let is_busy = refusal == Some(Fault::Busy.into());
        load.pressure.note(is_busy);
        if load.is_full(queue) || (is_busy && load.pressure.is_swamped) {
            return None;
        }
        load.by_queue[queue as usize] += 1;
        if refusal.is_none() {
            *load.by_member.entry(member).or_default() += 1;
        }
        Some(Pass { load: Arc::clone(&self.0), member, queue, refusal })
    }

    pub fn close(&self) {
        locked(&self.0).closed = true;
    }

    /// Whether nothing is in hand that could still make a move.
    pub fn is_idle(&self) -> bool {
        locked(&self.0).by_queue[Queue::Play as usize] == 0
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut load = locked(&self.load);
        load.by_queue[self.queue as usize] -= 1;
        match load.by_member.get_mut(&self.member) {
            _ if self.refusal.is_some() => {}
            Some(count @ 2..) => *count -= 1,
            _ => drop(load.by_member.remove(&self.member)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Queue::*;
    use super::*;
    use crate::testing::{ANN, BOB, member};

    fn crowd(admission: &Admission, wanted: Queue) -> Vec<Pass> {
        (0..10_000).filter_map(|number| admission.admit(Some(member(number)), wanted)).collect()
    }

    #[test]
    fn a_flood_uses_only_its_own_share() {
        let admission = Admission::default();
        let mut flood: Vec<_> = (0..100).map(|_| admission.admit(Some(ANN), Play).unwrap()).collect();

        assert_eq!(flood.iter().filter(|pass| pass.refusal.is_none()).count(), EACH);
        assert_eq!(flood[EACH].refusal, Some(Refusal::Flooding.into()));
        assert_eq!(admission.admit(Some(ANN), Pictures).unwrap().refusal, Some(Refusal::Flooding.into()));
        assert_eq!(admission.admit(Some(BOB), Play).unwrap().refusal, None);
        flood.remove(0);
        assert_eq!(admission.admit(Some(ANN), Play).unwrap().refusal, None);
    }

    #[tokio::test(start_paused = true)]
    async fn refusals_stop_only_while_they_would_be_many_and_most_of_the_work() {
        let admission = Admission::default();
        let admit = |number| admission.admit(Some(member(number)), Play);
        let mut in_hand: Vec<_> = (1..=1_024).map(admit).collect();
        tokio::time::advance(WINDOW).await;

        // Each row is a window, and whether those whom it turns away are told.
        for (taken, turned_away, are_told, lasts) in [
            (0, 2_000, true, WINDOW),
            (3_000, 7_000, true, WINDOW),
            (2_999, 7_001, true, WINDOW),
            (6_499, 3_501, false, WINDOW),
            (6_500, 3_500, false, WINDOW),
            (0, 2_001, true, WINDOW),
            (0, 9_000, false, 2 * WINDOW),
            (0, 1, true, WINDOW),
        ] {
            for _ in 0..taken {
                in_hand.pop();
                in_hand.push(admit(0).filter(|pass| pass.refusal.is_none()));
            }
            assert!(in_hand.iter().all(Option::is_some));
            assert!((0..turned_away).all(|_| admit(0).is_some() == are_told), "{taken} and {turned_away}");
            tokio::time::advance(lasts).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_crowd_is_told_busy_and_both_queues_are_bounded() {
        let admission = Admission::default();
        let crowd = crowd(&admission, Play);

        assert_eq!(crowd.len(), Play.places() + Refusals.places());
        assert_eq!(
            (&crowd[Play.places() - 1].refusal, &crowd[Play.places()].refusal),
            (&None, &Some(Fault::Busy.into()))
        );
        drop(crowd);
        assert!(admission.is_idle() && locked(&admission.0).by_member.is_empty());
    }

    #[test]
    fn a_crowd_that_waits_for_pictures_takes_no_place_from_a_move() {
        let admission = Admission::default();
        let crowd = crowd(&admission, Pictures);

        assert_eq!(crowd.iter().filter(|pass| pass.refusal.is_none()).count(), Pictures.places());
        assert_eq!(admission.admit(Some(ANN), Play).unwrap().refusal, None);
    }
}
