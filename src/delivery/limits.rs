//! What Discord allows of the requests that use the bot's own token: each channel's limits, and one pace for all.

use std::collections::{BTreeSet, HashMap};
use std::mem;
use std::time::Duration;

use super::protocol::{Errand, Fate, Parcel, RateLimit, Snapshot, Urgency};
use crate::game::{ChannelId, Subject, Uptime};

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
/// How long an event waits for a channel that refuses it.
const LONGEST_REFUSAL: Duration = Duration::from_hours(24);
/// A refusal is remembered this long past its pause, so that a daily card's successor does not begin the day afresh.
const REFUSAL_MEMORY: Duration = Duration::from_mins(1);
const MOST_ARCHIVED_THREADS: usize = 5_000;

#[derive(Debug, Default)]
pub struct Limits {
    channels: HashMap<ChannelId, ChannelLimits>,
    next_in_pace: Uptime,
}

#[derive(Debug, Default)]
struct ChannelLimits {
    /// Discord limits posts, edits, deletions and reactions separately.
    lanes: [Lane; 4],
    /// Since when the channel has been refusing events.
    refusing_since: Option<Uptime>,
    /// The subjects whose edits were refused because the channel is an archived thread.
    archived: HashMap<Subject, Snapshot>,
    last_post: Option<Uptime>,
    kept_until: Uptime,
}

/// One request of a lane is on its way at a time, so each response's headers tell the truth about the next.
#[derive(Debug, Default)]
pub struct Lane {
    /// For each urgency.
    pub limited_until: [Uptime; 2],
    /// While a request is on its way, the subjects that wait for its end.
    pub waiting: Option<BTreeSet<Subject>>,
}

impl Limits {
    pub fn lane(&mut self, channel: ChannelId, errand: Errand) -> &mut Lane {
        self.channels.entry(channel).or_default().lane(errand)
    }

    /// When the pace lets the next request go.
    pub fn next_turn(&self, urgency: Urgency) -> Uptime {
        self.next_in_pace.earlier_by(if urgency == Urgency::Awaited { BURST } else { Duration::ZERO })
    }

    pub fn occupy(&mut self, channel: ChannelId, errand: Errand, now: Uptime) {
        self.lane(channel, errand).waiting = Some(BTreeSet::new());
        self.next_in_pace = self.next_in_pace.max(now) + SPACING;
    }

    /// Takes in what a response says about its limit, and returns the subjects that have waited for its lane.
    pub fn release(
        &mut self,
        parcel: &Parcel,
        fate: &Fate,
        allowance: Option<RateLimit>,
        now: Uptime,
    ) -> BTreeSet<Subject> {
        let lane = self.channels.entry(parcel.channel).or_default().lane(parcel.errand);
        if let Some(RateLimit { remaining, resets_in }) = allowance {
            lane.limited_until =
                REQUESTS_NEEDED.map(|needed| if remaining < needed { now + resets_in } else { now });
        }
        match *fate {
            Fate::Limited(wait) => lane.limited_until = [now + wait; 2],
            Fate::LimitedEverywhere(wait) => self.next_in_pace = self.next_in_pace.max(now + wait + BURST),
            _ => {}
        }
        if let Fate::Limited(_) | Fate::Forbidden(_) = fate {
            self.next_in_pace = self.next_in_pace + REFUSAL_PENALTY;
        }
        lane.waiting.take().unwrap_or_default()
    }

    /// Notes that a channel has refused an event, and says when to try again. `None` if it has refused for a day.
    pub fn refused(&mut self, id: ChannelId, now: Uptime) -> Option<Uptime> {
        let channel = self.channels.entry(id).or_default();
        let since = *channel.refusing_since.get_or_insert_with(|| {
            tracing::warn!(
                "channel {id} refuses a card or a pairing, which will be tried again for a day. The bot needs View \
                 Channel and Send Messages there, an invitation if it is a private thread, and no AutoMod rule that \
                 blocks it"
            );
            now
        });
        // Waiting as long as the refusal has lasted doubles the wait each time.
        let until = (now + since.until(now).clamp(FIRST_PAUSE, LONGEST_PAUSE)).min(since + LONGEST_REFUSAL);
        channel.kept_until = until + REFUSAL_MEMORY;
        Some(until).filter(|&until| now < until)
    }

    /// Notes that a channel has taken an event that it had refused.
    pub fn relented(&mut self, channel: ChannelId) {
        self.channels.entry(channel).or_default().refusing_since = None;
    }

    /// Keeps an edit that an archived thread has refused until the next post there. False if one has come since.
    pub fn keep_for_next_post(&mut self, snapshot: Snapshot, began: Uptime) -> bool {
        let channel = self.channels.entry(snapshot.channel).or_default();
        channel.archived.insert(snapshot.subject, snapshot);
        channel.last_post < Some(began)
    }

    /// A new message reopens an archived thread, so this returns the subjects whose edits it has refused.
    pub fn posted(&mut self, channel: ChannelId, now: Uptime) -> HashMap<Subject, Snapshot> {
        let Some(channel) = self.channels.get_mut(&channel) else { return HashMap::new() };
        channel.last_post = Some(now);
        mem::take(&mut channel.archived)
    }

    /// Forgets the channels that have nothing left to remember.
    pub fn sweep(&mut self, now: Uptime) {
        let mut room = 0..MOST_ARCHIVED_THREADS;
        self.channels.retain(|_, channel| {
            channel.refusing_since.take_if(|_| channel.kept_until <= now);
            let is_in_use =
                |lane: &Lane| lane.waiting.is_some() || lane.limited_until.iter().any(|&until| now < until);
            let is_archived = !channel.archived.is_empty() && room.next().is_some();
            is_archived || channel.refusing_since.is_some() || channel.lanes.iter().any(is_in_use)
        });
        self.channels.shrink_to(4 * self.channels.len());
    }
}

impl ChannelLimits {
    const fn lane(&mut self, errand: Errand) -> &mut Lane {
        let [posts, edits, deletions, reactions] = &mut self.lanes;
        match errand {
            Errand::Post | Errand::Notify(_) | Errand::Tell(_) => posts,
            Errand::Edit | Errand::Retire => edits,
            Errand::Delete => deletions,
            Errand::React(_) => reactions,
        }
    }
}
