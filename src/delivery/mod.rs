//! The one state machine that knows what players have yet to see, for boards and cards alike.
//!
//! Everything is sent at least once, and the latest state wins. The machine does no I/O and reads no clock.
//! Changes, replies and results go in. Out come the next request to send, the next time to wake, and the
//! [`Headway`] that the registry has to record.

mod limits;
mod owed;
mod protocol;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use self::limits::Limits;
use self::owed::Owed;
use crate::game::{BoardAddress, Game, Obstacle, Subject, Uptime};

pub use self::protocol::*;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// A subject is kept this long after its work is done, because a late reply may still put its message out of date.
const LINGER: Duration = Duration::from_secs(4);
/// Past this many subjects, idle ones are forgotten with their tokens, oldest first. A subject whose message can
/// be reached only by its token is kept.
const MOST_REMEMBERED: usize = 5_000;

#[derive(Default)]
pub struct Machine {
    /// The subjects that are owed something, or have a token worth keeping. Boxes keep the map's spare room cheap.
    subjects: HashMap<Subject, Box<Owed>>,
    /// When to look at each subject again. A look that finds nothing to do is harmless.
    agenda: BTreeSet<(Uptime, Subject)>,
    /// The subjects that wait only for the pace. Of those equally urgent, the one served longest ago is first.
    in_line: BTreeSet<(Urgency, Uptime, Subject)>,
    limits: Limits,
    next_sweep: Uptime,
}

impl Machine {
    /// Takes a change that has been stored.
    pub fn changed(&mut self, update: Update, now: Uptime) {
        self.observe(update.snapshot, now).update(update, now);
        // `sent` schedules the subject if its reply leaves work undone, so most moves never touch the agenda.
        if update.first_try != FirstTry::Reply {
            self.agenda.insert((now, update.snapshot.subject));
        }
    }

    /// Draws a subject again although it has not changed.
    pub fn redraw(&mut self, snapshot: Snapshot, now: Uptime) {
        self.observe(snapshot, now).needs_touch_up = true;
        self.agenda.insert((now, snapshot.subject));
    }

    /// Takes the last state of a game that a member's erasure has ended, and that may no longer be stored.
    pub fn erased(&mut self, snapshot: Snapshot, game: Game, now: Uptime) {
        self.changed(Update::of(snapshot), now);
        let owed = self.observe(snapshot, now);
        (owed.awaited_reply, owed.erased) = (None, Some(Box::new(game)));
    }

    /// Asks for a reaction on a member's message.
    pub fn react(&mut self, snapshot: Snapshot, message: BoardAddress, emoji: char, now: Uptime) {
        self.observe(snapshot, now).add_chore(Errand::React(emoji), Whereabouts::in_channel(Some(message)));
        self.agenda.insert((now, snapshot.subject));
    }

    pub fn owed_notice(&self, subject: Subject) -> Option<Notice> {
        self.subjects.get(&subject)?.ping.map(|(notice, _)| notice)
    }

    pub fn withdraw_notice(&mut self, subject: Subject) {
        if let Some(owed) = self.subjects.get_mut(&subject) {
            owed.ping = None;
        }
    }

    /// A reply is about to show `snapshot` on the `pressed` message, or else on a new one.
    pub fn replying(&mut self, snapshot: Snapshot, pressed: Option<Whereabouts>, now: Uptime) -> Parcel {
        self.observe(snapshot, now).begin_reply(snapshot.version, pressed, now)
    }

    /// Takes the result of a request, or of a reply. Every parcel must come back here, or to [`Self::lost`], once.
    pub fn sent(
        &mut self,
        parcel: &Parcel,
        fate: Fate,
        allowance: Option<RateLimit>,
        now: Uptime,
    ) -> Option<Headway> {
        self.finish(parcel, fate, allowance, now);
        let owed = self.subjects.get_mut(&parcel.subject)?;
        let headway = owed.take_headway();
        if owed.has_work() {
            self.agenda.insert((now, parcel.subject));
        }
        headway
    }

    /// Takes a parcel whose result will never be known.
    pub fn lost(&mut self, parcel: &Parcel, now: Uptime) {
        self.finish(parcel, Fate::Failed, None, now);
        self.agenda.insert((now, parcel.subject));
    }

    /// The next thing to do now. Call this until it gives `None`, and again at [`Self::next_wake`].
    pub fn poll(&mut self, now: Uptime) -> Option<Duty> {
        if self.next_sweep <= now {
            self.sweep(now);
        }
        loop {
            let (subject, has_turn) = if self.agenda.first().is_some_and(|&(at, _)| at <= now) {
                (self.agenda.pop_first()?.1, false)
            } else {
                self.next_turn().filter(|&turn| turn <= now)?;
                (self.in_line.pop_first()?.2, true)
            };
            if let Some(duty) = self.look_at(subject, has_turn, now) {
                return Some(duty);
            }
        }
    }

    pub fn next_wake(&self) -> Option<Uptime> {
        self.next_work().into_iter().chain((!self.subjects.is_empty()).then_some(self.next_sweep)).min()
    }

    /// Whether no request is on its way, and none is due `by` then.
    pub fn is_idle(&self, by: Uptime) -> bool {
        self.next_work().is_none_or(|next| by < next) && self.subjects.values().all(|owed| owed.open == 0)
    }

    fn next_work(&self) -> Option<Uptime> {
        self.agenda.first().map(|&(at, _)| at).into_iter().chain(self.next_turn()).min()
    }

    fn next_turn(&self) -> Option<Uptime> {
        self.in_line.first().map(|&(urgency, ..)| self.limits.next_turn(urgency))
    }

    /// Takes in a state of a subject, unless a later one is known.
    fn observe(&mut self, snapshot: Snapshot, now: Uptime) -> &mut Owed {
        let owed =
            self.subjects.entry(snapshot.subject).or_insert_with(|| Box::new(Owed::new(snapshot, now)));
        if snapshot.version >= owed.latest.version {
            owed.latest = snapshot;
        }
        owed
    }

    /// Begins the first of a subject's errands that may go now, or else arranges to look again.
    fn look_at(&mut self, subject: Subject, has_turn: bool, now: Uptime) -> Option<Duty> {
        let owed = self.subjects.get_mut(&subject).filter(|owed| owed.is_free())?;
        owed.drop_unreachable(now);
        if let Some(headway) = owed.take_headway() {
            self.agenda.insert((now, subject));
            return Some(Duty::Record(headway));
        }
        for (errand, to, urgency) in owed.errands(now) {
            let limited_until = if let Some(token) = &to.token {
                token.limited_until
            } else {
                let lane = self.limits.lane(owed.latest.channel, errand);
                if let Some(waiting) = &mut lane.waiting {
                    waiting.insert(subject);
                    continue;
                }
                lane.limited_until[urgency as usize].max(owed.paused_until.unwrap_or_default())
            };
            let due = limited_until.max(owed.not_before);
            if now < due {
                self.agenda.insert((due, subject));
            } else if to.token.is_none() && !has_turn {
                self.in_line.insert((urgency, owed.served, subject));
            } else {
                if to.token.is_none() {
                    self.limits.occupy(owed.latest.channel, errand, now);
                }
                return Some(Duty::Send(owed.begin_errand(errand, to, now)));
            }
        }
        None
    }

    fn finish(&mut self, parcel: &Parcel, mut fate: Fate, allowance: Option<RateLimit>, now: Uptime) {
        /// Leaves the errand owed, and counts no failure.
        const AGAIN: Fate = Fate::Limited(Duration::ZERO);

        if parcel.uses_channel() {
            let waiting = self.limits.release(parcel, &fate, allowance, now);
            self.agenda.extend(waiting.into_iter().map(|subject| (now, subject)));
        }
        let is_new = matches!(parcel.errand, Errand::Post | Errand::Notify(_));
        if is_new && matches!(&fate, Fate::Accepted { message, .. } if !message.is_private) {
            for snapshot in self.limits.posted(parcel.channel, now).into_values() {
                self.redraw(snapshot, now);
            }
        }
        let Some(owed) = self.subjects.get_mut(&parcel.subject) else { return };
        let can_pause = owed.latest.kind == SubjectKind::Event && parcel.uses_channel();
        match (&fate, is_new) {
            (&Fate::Forbidden(obstacle), _) | (&Fate::Refused(obstacle), true) if can_pause => {
                match self.limits.refused(parcel.channel, now) {
                    Some(until) => owed.pause(until, obstacle),
                    None => owed.abandon(parcel),
                }
                fate = AGAIN;
            }
            (Fate::Refused(Obstacle::ClosedThread), false) => {
                let snapshot =
                    Snapshot { address: owed.latest.address.max(parcel.to.address), ..owed.latest };
                if !self.limits.keep_for_next_post(snapshot, parcel.began) {
                    fate = Fate::Failed;
                }
            }
            (Fate::Accepted { .. }, _) if can_pause && owed.paused_until.take().is_some() => {
                self.limits.relented(parcel.channel);
            }
            _ => {}
        }
        owed.finish(parcel, fate, now);
    }

    /// Takes over from replies that never began, and forgets what is no longer needed.
    fn sweep(&mut self, now: Uptime) {
        self.next_sweep = now + SWEEP_EVERY;
        self.limits.sweep(now);
        let mut spare = Vec::new();
        self.subjects.retain(|&subject, owed| {
            if owed.awaited_reply.take_if(|(_, until)| *until <= now).is_some() {
                self.agenda.insert((now, subject));
            }
            if owed.has_work() || now < owed.served + LINGER {
                return true;
            }
            let may_change = !matches!(owed.latest.kind, SubjectKind::Finished | SubjectKind::Past);
            let kept = owed.main.as_ref().filter(|main| may_change && main.has_token(now));
            if kept.is_some_and(Whereabouts::has_channel_route) {
                spare.push((owed.served, subject));
            }
            kept.is_some()
        });
        spare.sort_unstable();
        for (_, subject) in spare.iter().take(self.subjects.len().saturating_sub(MOST_REMEMBERED)) {
            self.subjects.remove(subject);
        }
        self.subjects.shrink_to(4 * self.subjects.len());
    }
}
