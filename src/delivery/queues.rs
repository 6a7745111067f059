//! The requests that use the bot's own token: a queue and a rate limit for each channel, and one pace for all.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::time::Duration;

use strum::VariantArray;

use super::entry::Task;
use super::protocol::{Allowance, Report, Urgency, Verb, Verdict};
use crate::flow::{ChannelId, Subject, Uptime};

/// 40 requests a second. With the burst, that stays under Discord's global limit of 50.
const SPACING: Duration = Duration::from_millis(25);
/// How far ahead of the pace a request may go if a player is waiting for it.
const BURST: Duration = Duration::from_millis(200);
/// Slows refused requests to 8,000 in ten minutes, since 10,000 get the host's address banned.
const REFUSAL_PENALTY: Duration = Duration::from_millis(50);
/// For each urgency, how much of a channel's limit must be left for a request to go out. Housekeeping leaves the
/// last request to whatever a player may need.
const REQUESTS_NEEDED: [u32; 2] = [1, 2];
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_mins(15);
/// How often an interaction may cut a pause short.
const HURRY_EVERY: Duration = Duration::from_mins(1);
/// How long an event waits for a channel that refuses it.
pub const LONGEST_REFUSAL: Duration = Duration::from_hours(24);

pub type QueueId = (ChannelId, Verb);
pub type Job = (Subject, Task);

#[derive(Debug, Default)]
pub struct Queues {
    by_id: HashMap<QueueId, Queue>,
    /// For each urgency, when each queue may next be served. Serving the earliest is fair between channels.
    turns: [BTreeSet<(Uptime, QueueId)>; 2],
    next_in_pace: Uptime,
}

/// One request of a queue is on its way at a time, so each response's headers tell the truth about the next.
#[derive(Debug, Default)]
struct Queue {
    /// For each urgency.
    jobs: [VecDeque<Job>; 2],
    /// For each urgency.
    limited_until: [Uptime; 2],
    is_busy: bool,
    pause: Option<Pause>,
}

/// The channel has refused an event, which waits for the permission to return.
#[derive(Debug)]
struct Pause {
    since: Uptime,
    until: Uptime,
    next_hurry: Uptime,
}

impl Queues {
    pub fn add(&mut self, id: QueueId, urgency: Urgency, job: Job, now: Uptime) {
        let jobs = &mut self.by_id.entry(id).or_default().jobs[urgency as usize];
        if !jobs.contains(&job) {
            jobs.push_back(job);
            if jobs.len() == 1 {
                self.book_turns(id, now);
            }
        }
    }

    /// The next job that may go out. The caller must then [occupy](Self::occupy) its queue, or [pass](Self::pass).
    pub fn take(&mut self, now: Uptime) -> Option<(QueueId, Job)> {
        for urgency in [Urgency::Awaited, Urgency::Housekeeping] {
            while self.next_turn_of(urgency).is_some_and(|turn| turn <= now) {
                let (_, id) = self.turns[urgency as usize].pop_first()?;
                let Some(queue) = self.by_id.get_mut(&id).filter(|queue| !queue.is_busy) else { continue };
                if queue.opens(urgency) > now {
                    self.book_turns(id, now);
                } else if let Some(job) = queue.jobs[urgency as usize].pop_front() {
                    return Some((id, job));
                }
            }
        }
        None
    }

    pub fn occupy(&mut self, id: QueueId, now: Uptime) {
        self.by_id.entry(id).or_default().is_busy = true;
        self.next_in_pace = self.next_in_pace.max(now) + SPACING;
    }

    /// The job that was taken no longer needs its queue.
    pub fn pass(&mut self, id: QueueId, now: Uptime) {
        self.book_turns(id, now);
    }

    /// Frees a queue, and takes in what the response says about its limit.
    pub fn release(&mut self, id: QueueId, report: &Report, now: Uptime) {
        let queue = self.by_id.entry(id).or_default();
        queue.is_busy = false;
        if let Some(Allowance { remaining, resets_in }) = report.allowance {
            queue.limited_until =
                REQUESTS_NEEDED.map(|needed| if remaining < needed { now + resets_in } else { now });
        }
        match report.verdict {
            Verdict::Accepted { .. } => queue.pause = None,
            Verdict::Limited(wait) => queue.limited_until = [now + wait; 2],
            Verdict::LimitedEverywhere(wait) => self.next_in_pace = self.next_in_pace.max(now + wait + BURST),
            _ => {}
        }
        if let Verdict::Limited(_) | Verdict::Forbidden(_) = report.verdict {
            self.next_in_pace = self.next_in_pace + REFUSAL_PENALTY;
        }
        self.book_turns(id, now);
    }

    /// Pauses a queue that has refused an event, and returns for how long it has been refusing.
    pub fn pause(&mut self, id: QueueId, now: Uptime) -> Duration {
        if !self.is_paused(id.0) {
            tracing::warn!(
                "channel {} refuses a card or a pairing, which will be tried again for a day. The bot needs View \
                 Channel and Send Messages there, an invitation if it is a private thread, and no AutoMod rule \
                 that blocks it",
                id.0
            );
        }
        let queue = self.by_id.entry(id).or_default();
        let pause = queue.pause.get_or_insert(Pause { since: now, until: now, next_hurry: now });
        let lasted = pause.since.until(now);
        // Waiting as long as the refusal has lasted doubles the wait each time.
        let wait =
            if lasted < LONGEST_REFUSAL { lasted.clamp(FIRST_PAUSE, LONGEST_PAUSE) } else { Duration::ZERO };
        pause.until = now + wait;
        lasted
    }

    /// Ends the channel's pauses early, because somebody there may have just mended the permissions.
    pub fn hurry(&mut self, channel: ChannelId, now: Uptime) {
        for &verb in Verb::VARIANTS {
            let pause = self.by_id.get_mut(&(channel, verb)).and_then(|queue| queue.pause.as_mut());
            if let Some(pause) = pause.filter(|pause| pause.next_hurry <= now && now < pause.until) {
                (pause.until, pause.next_hurry) = (now, now + HURRY_EVERY);
                self.book_turns((channel, verb), now);
            }
        }
    }

    pub fn next_turn(&self) -> Option<Uptime> {
        [Urgency::Awaited, Urgency::Housekeeping]
            .into_iter()
            .filter_map(|urgency| self.next_turn_of(urgency))
            .min()
    }

    /// Forgets the queues that have nothing to send, and no limit or pause to remember.
    pub fn sweep(&mut self, now: Uptime) {
        self.by_id.retain(|_, queue| {
            let is_remembered = now < queue.opens(Urgency::Housekeeping) + FIRST_PAUSE;
            is_remembered || queue.is_busy || queue.jobs.iter().any(|jobs| !jobs.is_empty())
        });
        self.by_id.shrink_to(4 * self.by_id.len());
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    pub fn is_paused(&self, channel: ChannelId) -> bool {
        let mut queues = Verb::VARIANTS.iter().filter_map(|&verb| self.by_id.get(&(channel, verb)));
        queues.any(|queue| queue.pause.is_some())
    }

    fn next_turn_of(&self, urgency: Urgency) -> Option<Uptime> {
        let &(turn, _) = self.turns[urgency as usize].first()?;
        let lead = if urgency == Urgency::Awaited { BURST } else { Duration::ZERO };
        Some(turn.max(self.next_in_pace.earlier_by(lead)))
    }

    /// A turn that is no longer needed when it comes is skipped, so none is ever cancelled.
    fn book_turns(&mut self, id: QueueId, now: Uptime) {
        let Some(queue) = self.by_id.get(&id).filter(|queue| !queue.is_busy) else { return };
        for urgency in [Urgency::Awaited, Urgency::Housekeeping] {
            if !queue.jobs[urgency as usize].is_empty() {
                self.turns[urgency as usize].insert((queue.opens(urgency).max(now), id));
            }
        }
    }
}

impl Queue {
    fn opens(&self, urgency: Urgency) -> Uptime {
        self.limited_until[urgency as usize]
            .max(self.pause.as_ref().map(|pause| pause.until).unwrap_or_default())
    }
}
