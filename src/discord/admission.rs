//! How much work the bot takes on. Past that, people get a quick refusal instead of a long queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::flow::{Failure, Fault, MemberId, Refusal};
use crate::sync::locked;

/// Interactions that are being served or answered.
const IN_HAND: usize = 1_024;
/// One member's share of them, so that a flood leaves room for everyone else.
const EACH: usize = 32;
/// Refusals that are waiting to be sent. A longer queue would only make each of them slower.
const TURNED_AWAY: usize = 2_048;

#[derive(Default)]
pub struct Admission(Arc<Mutex<Load>>);

#[derive(Default)]
struct Load {
    by_member: HashMap<Option<MemberId>, usize>,
    in_hand: usize,
    turned_away: usize,
    closed: bool,
}

/// A place in the bot's hands, given back when dropped.
pub struct Pass {
    load: Arc<Mutex<Load>>,
    member: Option<MemberId>,
    /// Why the interaction is only to be refused.
    pub refusal: Option<Failure>,
}

impl Admission {
    /// `None` means that there is not even room to refuse.
    pub fn admit(&self, member: Option<MemberId>) -> Option<Pass> {
        let mut load = locked(&self.0);
        let refusal = match load.by_member.get(&member) {
            _ if load.closed => Some(Fault::ShuttingDown.into()),
            Some(EACH..) => Some(Refusal::Flooding.into()),
            _ if load.in_hand >= IN_HAND => Some(Fault::Busy.into()),
            _ => None,
        };
        match refusal {
            Some(_) if load.turned_away >= TURNED_AWAY => return None,
            Some(_) => load.turned_away += 1,
            None => {
                load.in_hand += 1;
                *load.by_member.entry(member).or_default() += 1;
            }
        }
        Some(Pass { load: Arc::clone(&self.0), member, refusal })
    }

    pub fn close(&self) {
        locked(&self.0).closed = true;
    }

    pub fn is_idle(&self) -> bool {
        locked(&self.0).in_hand == 0
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut load = locked(&self.load);
        if self.refusal.is_some() {
            load.turned_away -= 1;
            return;
        }
        load.in_hand -= 1;
        match load.by_member.get_mut(&self.member) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(load.by_member.remove(&self.member)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ANN, BOB, member};

    #[test]
    fn a_flood_uses_only_its_own_share() {
        let admission = Admission::default();
        let mut flood: Vec<_> = (0..100).map(|_| admission.admit(Some(ANN)).unwrap()).collect();

        assert_eq!(flood.iter().filter(|pass| pass.refusal.is_none()).count(), EACH);
        assert_eq!(flood[EACH].refusal, Some(Refusal::Flooding.into()));
        assert_eq!(admission.admit(Some(BOB)).unwrap().refusal, None);
        flood.remove(0);
        assert_eq!(admission.admit(Some(ANN)).unwrap().refusal, None);
    }

    #[test]
    fn a_crowd_is_told_busy_and_both_queues_are_bounded() {
        let admission = Admission::default();
        let crowd: Vec<_> = (0..10_000).filter_map(|number| admission.admit(Some(member(number)))).collect();

        assert_eq!(crowd.len(), IN_HAND + TURNED_AWAY);
        assert_eq!(
            (&crowd[IN_HAND - 1].refusal, &crowd[IN_HAND].refusal),
            (&None, &Some(Fault::Busy.into()))
        );
        drop(crowd);
        assert!(admission.is_idle() && locked(&admission.0).by_member.is_empty());
    }
}
