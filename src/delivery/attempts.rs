//! How an entry changes when a request for it goes out, and when the result comes back.

use super::entry::{Entry, OwedPost, PingRoute, Task};
use super::message::{Content, Message, Role};
use super::protocol::{
    Attempt, Disposal, Errand, Kind, Report, Request, Serial, Token, Verdict, Version, Via, Whereabouts,
};
use super::retry::Retry;
use crate::flow::{Subject, Uptime};

impl Entry {
    /// Begins a reply that shows `version` on the `pressed` message, or else on a new one.
    pub fn begin_reply(&mut self, version: Version, pressed: Option<Whereabouts>) -> Attempt {
        self.awaited_reply.take_if(|(awaited, _)| *awaited <= version);
        let Some(pressed) = pressed else {
            self.posting += 1;
            return self.attempt(Task::Post, version, Via::Reply);
        };
        let key = self.adopt_pressed(pressed);
        if let Some(message) = self.message_mut(key) {
            message.begin_write(Content::Subject(version));
        }
        self.attempt(Task::Edit(key), version, Via::Reply)
    }

    /// Begins a request of the machine's own. `None` if the task is not owed.
    pub fn begin(&mut self, task: Task, via: Via, token: Option<Token>) -> Option<(Attempt, Request)> {
        let latest = self.latest;
        let errand = match task {
            Task::Post => {
                let post = self.post.as_mut()?;
                post.is_on_its_way = true;
                self.posting += 1;
                Errand::Post(post.revision)
            }
            Task::Edit(key) => {
                let message = self.message_mut(key)?;
                message.begin_write(message.wanted(latest));
                let Whereabouts { address, is_private, .. } = message.at;
                match message.role {
                    Role::Main | Role::Extra | Role::Unplaced => {
                        Errand::Edit { message: address, is_private }
                    }
                    Role::Retired(Disposal::Shrink) => Errand::Retire(address),
                    Role::Retired(Disposal::Delete) => Errand::Delete(address),
                }
            }
            Task::React => Errand::React(self.next_reaction()?),
            Task::Ping => {
                let board = self.main().filter(|main| !main.at.is_private).and_then(|main| main.at.address);
                Errand::Notify { notice: self.ping.as_ref()?.notice, board }
            }
        };
        let (subject, channel, erased) = (self.subject, self.channel, self.erased.clone());
        Some((self.attempt(task, latest, via), Request { subject, channel, errand, token, erased }))
    }

    pub fn finish(&mut self, attempt: &Attempt, Report { verdict, pinged, .. }: Report, now: Uptime) {
        self.touched = now;
        let serial = attempt.notice.map(|(serial, _)| serial);
        if let Some(ping) = self.ping.as_mut().filter(|ping| Some(ping.serial) == serial) {
            ping.is_on_its_way = false;
            if let (Verdict::Failed, Via::Channel(_)) = (&verdict, attempt.via) {
                // The request may have landed, and only its nonce keeps a second try from pinging twice.
                ping.routes = &[PingRoute::Channel];
            }
            if pinged {
                self.give_up(Task::Ping);
            } else if attempt.task == Task::Ping {
                self.finish_ping(attempt.via, &verdict, now);
            }
        }
        match attempt.task {
            Task::Post => self.finish_post(attempt, verdict, now),
            Task::Edit(key) => self.finish_edit(key, attempt.via, verdict, now),
            Task::React => match verdict {
                Verdict::Forbidden(_) => self.reactions = None,
                Verdict::Limited(_) | Verdict::LimitedEverywhere(_) => {}
                _ => {
                    self.give_up(Task::React);
                }
            },
            Task::Ping => {}
        }
        let is_spent =
            |message: &Message| !message.is_being_written() && message.shows == Some(Content::Stub);
        self.messages.retain(|message| !matches!(message.role, Role::Retired(_)) || !is_spent(message));
    }

    /// Stops owing a task, because it is done or never can be.
    pub fn give_up(&mut self, task: Task) {
        match task {
            Task::Post => self.post = None,
            Task::Edit(key) => self.messages.retain(|message| message.key != key),
            Task::React => {
                if let Some(waiting) = self.reactions.as_mut().filter(|waiting| !waiting.is_empty()) {
                    waiting.remove(0);
                }
            }
            Task::Ping => (self.ping, self.records.pinged) = (None, true),
        }
    }

    /// Describes a request that is about to go out, and gives it the owed ping if it can carry one.
    fn attempt(&mut self, task: Task, version: Version, via: Via) -> Attempt {
        let owed = self.ping.as_mut().filter(|ping| !ping.is_on_its_way);
        let carried = match (task, via, &mut self.post) {
            (Task::Edit(_) | Task::React, ..) => None,
            (Task::Post, Via::Channel(_), Some(post)) if post.may_have_landed => {
                owed.filter(|ping| Some(ping.serial) == post.first_ping)
            }
            (Task::Post, Via::Channel(_), Some(post)) => {
                post.first_ping = owed.as_ref().map(|ping| ping.serial);
                owed
            }
            (Task::Post, ..) => {
                owed.filter(|ping| version == self.latest && ping.routes.contains(&PingRoute::Token))
            }
            (Task::Ping, ..) => owed,
        };
        let notice = carried.map(|ping| {
            ping.is_on_its_way = true;
            (ping.serial, ping.notice)
        });
        Attempt { subject: self.subject, channel: self.channel, task, version, via, notice }
    }

    fn finish_post(&mut self, attempt: &Attempt, verdict: Verdict, now: Uptime) {
        self.posting -= 1;
        let (is_event, is_reply) = (self.kind == Kind::Event, attempt.via == Via::Reply);
        let mut owed = self.post.as_mut().filter(|post| post.revision <= attempt.version.revision);
        if let Some(post) = &mut owed {
            post.is_on_its_way &= is_reply;
        }
        // A reply cannot stand in for a post that may have made a message of its own.
        let owed = owed.filter(|post| !(is_reply && (post.is_on_its_way || post.may_have_landed)));
        match (verdict, owed) {
            (Verdict::Accepted { message, needs_names }, owed) => {
                let is_repeat = !is_reply && owed.as_ref().is_none_or(|post| post.may_have_landed);
                let disposal = owed.as_ref().map_or(Disposal::Shrink, |post| post.disposal);
                if let Some(again) = owed.map(|post| post.again) {
                    self.post = again.map(|revision| OwedPost::new(revision, Disposal::Delete));
                }
                let needs_check = is_reply && matches!(self.subject, Subject::Card(_));
                let shows = (!is_repeat).then_some(Content::Subject(attempt.version));
                if message.address.is_none() {
                    self.add(Role::Unplaced, message);
                } else if let Some(posted) = self.adopt_posted(message, disposal) {
                    (posted.shows, posted.needs_touch_up) = (shows, needs_names || needs_check);
                }
            }
            (Verdict::Dropped, owed) if is_reply && !is_event => {
                // The player is told why, and the same content would be refused on any message.
                if owed.is_some() {
                    self.post = None;
                }
                if let Some(main) = self.main_mut() {
                    main.shows = Some(Content::Subject(attempt.version));
                }
            }
            (_, Some(post)) if is_reply => post.retry = Retry::default(),
            (Verdict::Failed, Some(post)) => {
                post.may_have_landed = true;
                post.retry.fail(now);
            }
            (Verdict::Forbidden(_), Some(_)) if is_event => {}
            (Verdict::Dropped | Verdict::Archived | Verdict::Gone | Verdict::Forbidden(_), Some(_)) => {
                self.records.abandoned = is_event;
                self.post = None;
            }
            (Verdict::Limited(_) | Verdict::LimitedEverywhere(_), _) | (_, None) => {}
        }
    }

    fn finish_edit(&mut self, key: Serial, via: Via, verdict: Verdict, now: Uptime) {
        let is_event = self.kind == Kind::Event;
        let Some(message) = self.message_mut(key) else { return };
        message.end_write(matches!(verdict, Verdict::Accepted { .. } | Verdict::Dropped));
        match (verdict, via) {
            (Verdict::Accepted { message: news @ Whereabouts { address: Some(_), .. }, .. }, _)
                if message.role == Role::Unplaced =>
            {
                let Whereabouts { in_channel, token, .. } = message.at.clone();
                self.give_up(Task::Edit(key));
                self.adopt_posted(
                    Whereabouts { in_channel: in_channel && !news.is_private, token, ..news },
                    Disposal::Shrink,
                );
            }
            (Verdict::Accepted { .. } | Verdict::Dropped, _) if message.role == Role::Unplaced => {
                self.give_up(Task::Edit(key));
            }
            (Verdict::Accepted { message: news, .. }, _) => {
                message.learn(news);
                message.retry = Retry::default();
            }
            (Verdict::Gone, _) => self.give_up(Task::Edit(key)),
            (Verdict::Failed, Via::Token | Via::Channel(_)) => message.retry.fail(now),
            (Verdict::Limited(wait) | Verdict::LimitedEverywhere(wait), Via::Token) => {
                message.token_limited_until = now + wait;
            }
            // Asking again by a route that is forbidden counts towards a ban.
            (Verdict::Forbidden(_), Via::Token) => message.at.token = None,
            (Verdict::Forbidden(_), Via::Channel(_)) if !is_event => {
                (message.at.in_channel, message.retry) = (false, Retry::default());
            }
            // A reply has made its own retries, and the channel's queue waits out its own limit or refusal.
            (Verdict::Dropped | Verdict::Archived, _) | (_, Via::Reply | Via::Channel(_)) => {}
        }
    }

    fn finish_ping(&mut self, via: Via, verdict: &Verdict, now: Uptime) {
        let is_event = self.kind == Kind::Event;
        let Some(ping) = &mut self.ping else { return };
        match (verdict, via) {
            (Verdict::Accepted { .. } | Verdict::Dropped | Verdict::Archived, _) => self.give_up(Task::Ping),
            (Verdict::Failed, _) => ping.retry.fail(now),
            (&Verdict::Limited(wait) | &Verdict::LimitedEverywhere(wait), Via::Token) => {
                if let Some(main) = self.main_mut() {
                    main.token_limited_until = now + wait;
                }
            }
            (Verdict::Limited(_) | Verdict::LimitedEverywhere(_), _) => {}
            (Verdict::Forbidden(_), Via::Channel(_)) if is_event => {}
            (Verdict::Forbidden(_) | Verdict::Gone, _) => {
                ping.routes = match (via, ping.routes) {
                    (_, [] | [_]) => &[],
                    (Via::Channel(_), _) => &[PingRoute::Token],
                    (Via::Reply | Via::Token, _) => &[PingRoute::Channel],
                };
            }
        }
    }

    /// Takes on a message that somebody has pressed, and returns its key.
    fn adopt_pressed(&mut self, pressed: Whereabouts) -> Serial {
        let is_newest_known = self.records.address <= pressed.address;
        let is_outranked = self
            .main()
            .is_some_and(|main| main.is_newer_than(&pressed) || (pressed.is_private && !main.at.is_private));
        let key = match self.messages.iter().find(|message| message.at.address == pressed.address) {
            Some(&Message { key, role: Role::Main, .. }) => return key,
            Some(known) => known.key,
            None => self.add(Role::Extra, pressed),
        };
        let is_main = is_newest_known && !is_outranked;
        self.appoint(key, if is_main { Role::Main } else { Role::Extra }, Disposal::Shrink);
        key
    }

    /// Takes on a new message, and retires those that it replaces. `None` if a press has brought it already.
    fn adopt_posted(&mut self, posted: Whereabouts, disposal: Disposal) -> Option<&mut Message> {
        if let Some(known) = self.messages.iter_mut().find(|message| message.at.address == posted.address) {
            known.doubt_content();
            return None;
        }
        let role = match self.main() {
            // Discord forces some replies to be private, and such a reply cannot replace a public board.
            Some(main) if posted.is_private && !main.at.is_private && self.kind != Kind::Private => {
                Role::Extra
            }
            Some(main) if main.is_newer_than(&posted) => Role::Retired(disposal),
            Some(_) | None => Role::Main,
        };
        let key = self.add(role, posted);
        self.appoint(key, role, disposal);
        self.message_mut(key)
    }

    fn add(&mut self, role: Role, at: Whereabouts) -> Serial {
        let key = self.next_serial();
        self.messages.reserve_exact(1);
        self.messages.push(Message::new(key, role, at));
        key
    }

    /// A subject has one main message and one extra at most. A new main message retires both.
    fn appoint(&mut self, key: Serial, role: Role, disposal: Disposal) {
        for message in &mut self.messages {
            if message.key == key {
                message.role = role;
            } else if message.role == role || (role, message.role) == (Role::Main, Role::Extra) {
                message.role = Role::Retired(disposal);
            }
        }
    }
}
