//! Limits how often a member's invitations may ping. The counts are kept only in memory, so `/ngame forget`
//! cannot be used to reset them.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use crate::game::{GameId, MemberId, Uptime};
use crate::sync::locked;

const WINDOW: Duration = Duration::from_hours(1);
const TO_ONE_PERSON: usize = 2;
const IN_ALL: usize = 10;

#[derive(Default)]
pub struct InvitationPings(Mutex<Recent>);

#[derive(Default)]
struct Recent {
    by_sender: HashMap<MemberId, Vec<(GameId, MemberId)>>,
    in_order: VecDeque<(Uptime, MemberId, GameId)>,
}

impl InvitationPings {
    pub fn allows(&self, sender: MemberId, invitee: MemberId, now: Uptime) -> bool {
        self.prune(now);
        locked(&self.0).by_sender.get(&sender).is_none_or(|sent| {
            sent.len() < IN_ALL
                && sent.iter().filter(|&&(_, pinged)| pinged == invitee).count() < TO_ONE_PERSON
        })
    }

    /// Drops the pings that are too old to count.
    pub fn prune(&self, now: Uptime) {
        let mut recent = locked(&self.0);
        while let Some((_, sender, game)) = recent.in_order.pop_front_if(|(at, ..)| *at + WINDOW <= now) {
            recent.remove(sender, game);
        }
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        let recent = locked(&self.0);
        recent.in_order.is_empty() && recent.by_sender.is_empty()
    }

    pub fn note_sent(&self, sender: MemberId, invitee: MemberId, game: GameId, now: Uptime) {
        let mut recent = locked(&self.0);
        recent.by_sender.entry(sender).or_default().push((game, invitee));
        recent.in_order.push_back((now, sender, game));
    }

    /// Stops counting an invitation's ping once it is accepted, since the ping was welcome.
    pub fn note_accepted(&self, sender: MemberId, game: GameId) {
        locked(&self.0).remove(sender, game);
    }
}

impl Recent {
    fn remove(&mut self, sender: MemberId, game: GameId) {
        let Some(sent) = self.by_sender.get_mut(&sender) else { return };
        sent.retain(|&(other, _)| other != game);
        if sent.is_empty() {
            self.by_sender.remove(&sender);
        }
    }
}
