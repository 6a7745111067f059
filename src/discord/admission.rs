//! Limits how many interactions the bot works on at once.
//!
//! Past a limit, a member is told at once that the bot is busy, instead of waiting in a long queue.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::game::{Failure, Fault, MemberId, refusal};
use crate::sync::locked;

/// How many unanswered interactions there may be. More would only make each answer slower.
const PLACES: usize = 2_048;
/// How many of them one member may have, so that their flood leaves room for everyone else.
const PLACES_PER_MEMBER: usize = 32;

#[derive(Default)]
pub struct Admission(Arc<Mutex<Load>>);

#[derive(Default)]
struct Load {
    total: usize,
    by_member: HashMap<Option<MemberId>, usize>,
    is_closed: bool,
}

/// A place, which is given back when this is dropped.
pub struct Pass {
    load: Arc<Mutex<Load>>,
    member: Option<MemberId>,
}

impl Admission {
    pub fn admit(&self, member: Option<MemberId>) -> Result<Pass, Failure> {
        let mut load = locked(&self.0);
        match load.by_member.get(&member) {
            _ if load.is_closed => return Err(Fault::ShuttingDown.into()),
            Some(PLACES_PER_MEMBER..) => return Err(refusal!(refused_flooding).into()),
            _ if load.total >= PLACES => return Err(Fault::Busy.into()),
            _ => {}
        }
        load.total += 1;
        *load.by_member.entry(member).or_default() += 1;
        Ok(Pass { load: Arc::clone(&self.0), member })
    }

    /// Refuses every later interaction, because the bot is shutting down.
    pub fn close(&self) {
        locked(&self.0).is_closed = true;
    }

    /// Whether every admitted interaction has been answered.
    pub fn is_idle(&self) -> bool {
        locked(&self.0).total == 0
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut load = locked(&self.load);
        load.total -= 1;
        match load.by_member.get_mut(&self.member) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(load.by_member.remove(&self.member)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::ANN;
    use crate::testing::BOB;
    use crate::testing::member;

    #[test]
    fn a_flood_uses_only_its_own_share() {
        let admission = Admission::default();
        let mut flood: Vec<_> = (0..100).filter_map(|_| admission.admit(Some(ANN)).ok()).collect();

        assert_eq!(flood.len(), PLACES_PER_MEMBER);
        assert_eq!(admission.admit(Some(ANN)).err(), Some(refusal!(refused_flooding).into()));
        assert!(admission.admit(Some(BOB)).is_ok());
        flood.pop();
        assert!(admission.admit(Some(ANN)).is_ok());
    }

    #[test]
    fn a_crowd_is_told_busy_and_leaves_nothing_behind() {
        let admission = Admission::default();
        let crowd: Vec<_> =
            (0..10_000).filter_map(|number| admission.admit(Some(member(number))).ok()).collect();

        assert_eq!(crowd.len(), PLACES);
        assert_eq!(admission.admit(Some(ANN)).err(), Some(Fault::Busy.into()));
        drop(crowd);
        assert!(admission.is_idle() && locked(&admission.0).by_member.is_empty());
    }
}
