//! Limits how many interactions the bot works on at once.
//!
//! Past a limit, a member is told at once that the bot is busy, instead of waiting in a long queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use strum::EnumCount;

use crate::flow::{Failure, Fault, MemberId, Refusal};
use crate::sync::locked;

/// How many unanswered interactions one member may have, so that their flood leaves room for everyone else.
const PLACES_PER_MEMBER: usize = 32;

/// Each queue has its own places, so that one kind of work cannot crowd out another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Queue {
    Play,
    /// Answers that wait for a picture to be drawn.
    Pictures,
    /// Interactions that are only being told why they were not admitted.
    Refusals,
}

#[derive(Default)]
pub struct Admission(Arc<Mutex<Load>>);

#[derive(Default)]
struct Load {
    by_member: HashMap<Option<MemberId>, usize>,
    by_queue: [usize; Queue::COUNT],
    closed: bool,
}

/// A place in a queue, given back when dropped.
pub struct Pass {
    load: Arc<Mutex<Load>>,
    member: Option<MemberId>,
    queue: Queue,
    /// Set if the interaction was not admitted. The member is told this reason, and nothing else is done.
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

impl Load {
    const fn is_full(&self, queue: Queue) -> bool {
        self.by_queue[queue as usize] >= queue.places()
    }
}

impl Admission {
    /// Returns `None` only if the queue of refusals is full too. That bound keeps memory finite.
    pub fn admit(&self, member: Option<MemberId>, wanted: Queue) -> Option<Pass> {
        let mut load = locked(&self.0);
        let refusal = match load.by_member.get(&member) {
            _ if load.closed => Some(Fault::ShuttingDown.into()),
            Some(PLACES_PER_MEMBER..) => Some(Refusal::Flooding.into()),
            _ if load.is_full(wanted) => Some(Fault::Busy.into()),
            _ => None,
        };
        let queue = if refusal.is_some() { Queue::Refusals } else { wanted };
        if load.is_full(queue) {
            return None;
        }
        load.by_queue[queue as usize] += 1;
        if refusal.is_none() {
            *load.by_member.entry(member).or_default() += 1;
        }
        Some(Pass { load: Arc::clone(&self.0), member, queue, refusal })
    }

    /// Refuses every later interaction, because the bot is shutting down.
    pub fn close(&self) {
        locked(&self.0).closed = true;
    }

    /// Whether every admitted interaction that could make a move has been answered.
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

        assert_eq!(flood.iter().filter(|pass| pass.refusal.is_none()).count(), PLACES_PER_MEMBER);
        assert_eq!(flood[PLACES_PER_MEMBER].refusal, Some(Refusal::Flooding.into()));
        assert_eq!(admission.admit(Some(ANN), Pictures).unwrap().refusal, Some(Refusal::Flooding.into()));
        assert_eq!(admission.admit(Some(BOB), Play).unwrap().refusal, None);
        flood.remove(0);
        assert_eq!(admission.admit(Some(ANN), Play).unwrap().refusal, None);
    }

    #[test]
    fn a_crowd_is_told_busy_and_both_queues_are_bounded() {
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
