//! The one state machine that knows what players have yet to see, for boards and cards alike.
//!
//! It does no I/O and reads no clock. Changes, replies and results go in. Out come the next request to send,
//! the next time to wake, and the [`Progress`] that the service has to record.

mod attempts;
mod entry;
mod message;
mod plan;
mod protocol;
mod queues;
mod retry;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::time::Duration;

use self::entry::{Entry, Task};
use self::message::Message;
use self::plan::Plan;
pub use self::protocol::*;
use self::queues::{Job, LONGEST_REFUSAL, QueueId, Queues};
use crate::flow::{BoardAddress, ChannelId, Game, Subject, Uptime};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// An entry is kept this long after its work is done, because a late reply may still put its message out of date.
const LINGER: Duration = Duration::from_secs(4);
/// Past this many entries, idle ones are forgotten with their tokens, oldest first. An entry whose message can
/// be reached only by its token is kept.
const MOST_REMEMBERED: usize = 5_000;
const MOST_REACTIONS: usize = 8;

#[derive(Default)]
pub struct Machine {
    /// The subjects that are owed something, or have a token worth keeping. An entry is large, so it is boxed to
    /// keep the map's spare capacity cheap.
    entries: HashMap<Subject, Box<Entry>>,
    /// When to look at each entry again. A look that finds nothing to do is harmless.
    agenda: BTreeSet<(Uptime, Subject)>,
    queues: Queues,
    hosts: HashMap<ChannelId, Host>,
    /// What an archived thread would not let the bot edit, newest first.
    archived: VecDeque<Snapshot>,
    outputs: VecDeque<Output>,
    attempts_open: usize,
    next_sweep: Uptime,
}

impl Machine {
    /// Takes a change that has been stored.
    pub fn changed(&mut self, update: Update, now: Uptime) {
        self.entry(update.snapshot, now).update(update, now);
        // `sent` schedules the subject if its reply leaves work undone, so most moves never touch the agenda.
        if update.first_try != FirstTry::Reply {
            self.agenda.insert((now, update.snapshot.subject));
        }
    }

    /// Draws a subject again although it has not changed, because the deadline on it has moved.
    pub fn redraw(&mut self, snapshot: Snapshot, now: Uptime) {
        if let Some(main) = self.entry(snapshot, now).main_mut() {
            main.needs_touch_up = true;
        }
        self.agenda.insert((now, snapshot.subject));
    }

    /// Takes the last state of a game that a member's erasure has ended, and that may no longer be stored.
    pub fn erased(&mut self, snapshot: Snapshot, game: Game, now: Uptime) {
        self.changed(Update::of(snapshot), now);
        let entry = self.entry(snapshot, now);
        (entry.awaited_reply, entry.erased) = (None, Some(Box::new(game)));
    }

    /// Asks for a reaction on a member's message. Past a few that are waiting, more are not worth sending.
    pub fn react(&mut self, snapshot: Snapshot, message: BoardAddress, now: Uptime) {
        if let Some(waiting) = &mut self.entry(snapshot, now).reactions
            && waiting.len() < MOST_REACTIONS
        {
            waiting.push(message);
        }
        self.agenda.insert((now, snapshot.subject));
    }

    pub fn owed_notice(&self, subject: Subject) -> Option<Notice> {
        Some(self.entries.get(&subject)?.ping.as_ref()?.notice)
    }

    pub fn withdraw_notice(&mut self, subject: Subject) {
        if let Some(entry) = self.entries.get_mut(&subject) {
            entry.ping = None;
        }
    }

    /// Drops a post that is no longer wanted, unless it is on its way.
    pub fn withdraw_post(&mut self, subject: Subject) {
        if let Some(entry) = self.entries.get_mut(&subject) {
            entry.post.take_if(|post| !post.is_on_its_way);
        }
    }

    /// A reply is about to show `snapshot` on the `pressed` message, or else on a new one.
    pub fn replying(&mut self, snapshot: Snapshot, pressed: Option<Whereabouts>, now: Uptime) -> Attempt {
        self.attempts_open += 1;
        self.entry(snapshot, now).begin_reply(snapshot.version, pressed)
    }

    /// Somebody has used the bot in this channel.
    pub fn heard_from(&mut self, channel: ChannelId, now: Uptime) {
        self.queues.hurry(channel, now);
    }

    /// Tells `host` if this channel refuses an event while their token lasts.
    pub fn watch_for(&mut self, host: Host, channel: ChannelId) {
        self.hosts.insert(channel, host);
    }

    /// Forgets the host who would be told if this channel refused an event.
    pub fn stop_watching(&mut self, channel: ChannelId) {
        self.hosts.remove(&channel);
    }

    /// Takes the result of a request, or of a reply.
    #[expect(clippy::needless_pass_by_value, reason = "an attempt ends only once")]
    pub fn sent(&mut self, attempt: Attempt, mut report: Report, now: Uptime) -> Option<Progress> {
        self.attempts_open -= 1;
        let is_event = self.entries.get(&attempt.subject).is_some_and(|entry| entry.kind == Kind::Event);
        let mut has_waited_too_long = false;
        if let Via::Channel(verb) = attempt.via {
            let queue = (attempt.channel, verb);
            if let (&Verdict::Forbidden(obstacle), true) = (&report.verdict, is_event) {
                has_waited_too_long = self.queues.pause(queue, now) >= LONGEST_REFUSAL;
                self.outputs
                    .extend(self.hosts.remove(&attempt.channel).map(|host| Output::Tell(host, obstacle)));
            }
            self.queues.release(queue, &report, now);
        }
        if let (Task::Post | Task::Ping, Verdict::Accepted { message, .. }) = (attempt.task, &report.verdict)
            && !message.is_private
        {
            self.reopened(attempt.channel, now);
        }
        let entry = self.entries.get_mut(&attempt.subject)?;
        if matches!(report.verdict, Verdict::Archived) {
            report.verdict = Verdict::Dropped;
            let (subject, channel, address) = (entry.subject, entry.channel, entry.records.address);
            self.archived.retain(|earlier| earlier.subject != subject);
            self.archived.push_front(Snapshot {
                subject,
                channel,
                version: entry.latest,
                address,
                kind: entry.kind,
            });
            self.archived.truncate(MOST_REMEMBERED);
        }
        entry.finish(&attempt, report, now);
        if has_waited_too_long {
            entry.give_up(attempt.task);
            entry.records.abandoned = true;
        }
        if !entry.tasks().is_empty() {
            self.agenda.insert((now, attempt.subject));
        }
        entry.take_progress()
    }

    /// Takes an attempt whose result will never be known.
    pub fn lost(&mut self, attempt: Attempt, now: Uptime) {
        let progress = self.sent(attempt, Verdict::Failed.into(), now);
        self.outputs.extend(progress.map(Output::Record));
    }

    /// The next thing to do now. Call this until it gives `None`, and again at [`Self::next_wake`].
    pub fn poll(&mut self, now: Uptime) -> Option<Output> {
        if self.next_sweep <= now {
            self.sweep(now);
        }
        while self.outputs.is_empty() {
            if self.agenda.first().is_some_and(|&(at, _)| at <= now) {
                let (_, subject) = self.agenda.pop_first()?;
                self.look_at(subject, now);
            } else {
                let (queue, job) = self.queues.take(now)?;
                self.send_through_channel(queue, job, now);
            }
        }
        self.outputs.pop_front()
    }

    pub fn next_wake(&self) -> Option<Uptime> {
        let is_empty = self.entries.is_empty() && self.queues.is_empty() && self.hosts.is_empty();
        self.next_work().into_iter().chain((!is_empty).then_some(self.next_sweep)).min()
    }

    /// Whether no request is on its way, and none is due `by` then.
    pub fn is_idle(&self, by: Uptime) -> bool {
        self.attempts_open == 0 && self.next_work().is_none_or(|next| by < next)
    }

    fn next_work(&self) -> Option<Uptime> {
        let at_once = self.outputs.front().map(|_| Uptime::default());
        [at_once, self.agenda.first().map(|&(at, _)| at), self.queues.next_turn()].into_iter().flatten().min()
    }

    fn entry(&mut self, snapshot: Snapshot, now: Uptime) -> &mut Entry {
        let entry =
            self.entries.entry(snapshot.subject).or_insert_with(|| Box::new(Entry::new(snapshot, now)));
        entry.observe(snapshot, now);
        entry
    }

    /// A new message reopens an archived thread, so the edits that it refused are tried again.
    fn reopened(&mut self, channel: ChannelId, now: Uptime) {
        let refused: Vec<_> = self.archived.iter().copied().filter(|one| one.channel == channel).collect();
        self.archived.retain(|other| other.channel != channel);
        for snapshot in refused {
            self.redraw(snapshot, now);
        }
    }

    /// Starts, queues or schedules everything that a subject is owed.
    fn look_at(&mut self, subject: Subject, now: Uptime) {
        let Some(entry) = self.entries.get_mut(&subject) else { return };
        if self.queues.is_paused(entry.channel) {
            entry.prefer_token_for_ping();
        }
        for task in entry.tasks() {
            match entry.plan(task, now) {
                Plan::Nothing => {}
                Plan::WaitUntil(moment) => drop(self.agenda.insert((moment, subject))),
                Plan::UseChannel(verb, urgency) => {
                    self.queues.add((entry.channel, verb), urgency, (subject, task), now);
                }
                Plan::UseToken(token) => {
                    if let Some((attempt, request)) = entry.begin(task, Via::Token, Some(token)) {
                        self.attempts_open += 1;
                        self.outputs.push_back(Output::Send(attempt, request));
                    }
                }
                Plan::GiveUp => {
                    entry.give_up(task);
                    // Another task may have been waiting for this one.
                    self.agenda.insert((now, subject));
                }
            }
        }
        self.outputs.extend(entry.take_progress().map(Output::Record));
    }

    /// A job may have waited long in its queue, so it is planned again before it goes out.
    fn send_through_channel(&mut self, queue @ (channel, verb): QueueId, (subject, task): Job, now: Uptime) {
        let is_wanted = |entry: &&mut Box<Entry>| {
            entry.channel == channel
                && matches!(entry.plan(task, now), Plan::UseChannel(planned, _) if planned == verb)
        };
        let entry = self.entries.get_mut(&subject).filter(is_wanted);
        if let Some((attempt, request)) = entry.and_then(|entry| entry.begin(task, Via::Channel(verb), None))
        {
            self.queues.occupy(queue, now);
            self.attempts_open += 1;
            self.outputs.push_back(Output::Send(attempt, request));
        } else {
            self.queues.pass(queue, now);
            self.agenda.insert((now, subject));
        }
    }

    /// Takes over from replies that never began, and forgets what is no longer needed.
    fn sweep(&mut self, now: Uptime) {
        self.next_sweep = now + SWEEP_EVERY;
        self.queues.sweep(now);
        self.hosts.retain(|_, host| now < host.token.expires);
        let mut spare = Vec::new();
        self.entries.retain(|&subject, entry| {
            if entry.awaited_reply.take_if(|(_, until)| *until <= now).is_some() {
                self.agenda.insert((now, subject));
            }
            if entry.has_work() || now < entry.touched + LINGER {
                return true;
            }
            if entry.main().is_some_and(Message::is_in_channel) {
                spare.push((entry.touched, subject));
            }
            entry.kind != Kind::Finished && entry.messages.iter().any(|message| message.token(now).is_some())
        });
        spare.retain(|(_, subject)| self.entries.contains_key(subject));
        spare.sort_unstable();
        for (_, subject) in spare.iter().take(self.entries.len().saturating_sub(MOST_REMEMBERED)) {
            self.entries.remove(subject);
        }
        self.entries.shrink_to(4 * self.entries.len());
    }
}
