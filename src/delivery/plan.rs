//! Whether a task that is owed can be started now, and by which route.

use super::entry::{Entry, OwedPing, PingRoute, Task};
use super::message::{Message, Role};
use super::protocol::{Disposal, Kind, Token, Urgency, Verb};
use super::retry::Retry;
use crate::flow::{Subject, Uptime};

/// What can be done about a task now.
pub enum Plan {
    Nothing,
    WaitUntil(Uptime),
    UseToken(Token),
    UseChannel(Verb, Urgency),
    GiveUp,
}

impl Entry {
    pub fn plan(&self, task: Task, now: Uptime) -> Plan {
        // A reply costs nothing and comes first. A new message may also retire the one that would be edited.
        if self.awaited_reply.is_some() || self.posting > 0 {
            return Plan::Nothing;
        }
        let planned = match task {
            Task::Post => {
                self.post.as_ref().map(|post| (post.retry, Plan::UseChannel(Verb::Post, self.urgency)))
            }
            Task::Edit(key) => self.message(key).and_then(|message| self.plan_edit(message, now)),
            Task::React => self
                .next_reaction()
                .map(|_| (Retry::default(), Plan::UseChannel(Verb::React, Urgency::Awaited))),
            Task::Ping => self.ping.as_ref().and_then(|ping| self.plan_ping(ping, now)),
        };
        match planned {
            Some((retry, _)) if now < retry.not_before.max(self.not_before) => {
                Plan::WaitUntil(retry.not_before.max(self.not_before))
            }
            Some((_, plan)) => plan,
            None => Plan::Nothing,
        }
    }

    fn plan_edit(&self, message: &Message, now: Uptime) -> Option<(Retry, Plan)> {
        let is_being_replaced = message.role == Role::Main && self.expects_new_message();
        if is_being_replaced || message.is_being_written() || !self.is_stale(message) {
            return None;
        }
        let (verb, urgency) = match message.role {
            Role::Main if !message.is_up_to_date(self.latest) => (Verb::Edit, self.urgency),
            Role::Retired(Disposal::Delete) => (Verb::Delete, Urgency::Awaited),
            _ => (Verb::Edit, Urgency::Housekeeping),
        };
        let token_is_free = message.token_limited_until <= now;
        // A card outlives every token, and its first edit checks that its channel's route works.
        let prefers_channel =
            matches!(self.subject, Subject::Card(_)) || message.retry.has_used_token_tries();
        let plan = match (message.token(now), message.is_in_channel()) {
            (Some(token), true) if token_is_free && !prefers_channel => Plan::UseToken(token.clone()),
            (_, true) => Plan::UseChannel(verb, urgency),
            (Some(token), false) if token_is_free => Plan::UseToken(token.clone()),
            (Some(_), false) => Plan::WaitUntil(message.token_limited_until),
            (None, false) => Plan::GiveUp,
        };
        Some((message.retry, plan))
    }

    /// A ping waits for the board that it calls the player to.
    fn plan_ping(&self, ping: &OwedPing, now: Uptime) -> Option<(Retry, Plan)> {
        if ping.is_on_its_way || self.shown() != Some(self.latest) {
            return None;
        }
        let can_post = self.kind == Kind::Event || self.records.address.is_some();
        let can_post = (can_post || self.main().is_some_and(Message::is_in_channel))
            && ping.routes.contains(&PingRoute::Channel);
        let by_route = |route: &PingRoute| match route {
            PingRoute::Channel => can_post.then_some(Plan::UseChannel(Verb::Post, Urgency::Awaited)),
            PingRoute::Token => {
                let main = self.main()?;
                let (token, is_limited) = (main.token(now)?, now < main.token_limited_until);
                match (can_post, is_limited) {
                    (true, _) if is_limited || ping.retry.has_used_token_tries() => None,
                    (_, true) => Some(Plan::WaitUntil(main.token_limited_until)),
                    (_, false) => Some(Plan::UseToken(token.clone())),
                }
            }
        };
        Some((ping.retry, ping.routes.iter().find_map(by_route).unwrap_or(Plan::GiveUp)))
    }
}
