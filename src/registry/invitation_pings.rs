//! Limits how often a member's invitations may ping. The counts are kept only in memory, so `/ngame forget`
//! cannot be used to reset them.

use std::time::Duration;

use dashmap::DashMap;

use crate::game::{GameId, MemberId, Uptime};

const WINDOW: Duration = Duration::from_hours(1);
const TO_ONE_PERSON: usize = 2;
const IN_ALL: usize = 10;

/// Each sender's recent pings: until when it counts, its invitation, and whom it reached.
#[derive(Default)]
pub struct InvitationPings(DashMap<MemberId, Vec<(Uptime, GameId, MemberId)>>);

impl InvitationPings {
    pub fn allows(&self, sender: MemberId, invitee: MemberId, now: Uptime) -> bool {
        self.0.get(&sender).is_none_or(|sent| {
            let pinged = sent.iter().filter(|&&(until, ..)| now < until).map(|&(.., pinged)| pinged);
            pinged.clone().count() < IN_ALL
                && pinged.filter(|&pinged| pinged == invitee).count() < TO_ONE_PERSON
        })
    }

    /// Drops the pings that are too old to count.
    pub fn prune(&self, now: Uptime) {
        self.0.retain(|_, sent| {
            sent.retain(|&(until, ..)| now < until);
            !sent.is_empty()
        });
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note_sent(&self, sender: MemberId, invitee: MemberId, game: GameId, now: Uptime) {
        self.0.entry(sender).or_default().push((now + WINDOW, game, invitee));
    }

    /// Stops counting an invitation's ping once it is accepted, since the ping was welcome.
    pub fn note_accepted(&self, sender: MemberId, game: GameId) {
        self.0.entry(sender).and_modify(|sent| sent.retain(|&(_, other, _)| other != game));
    }
}
