//! Failures to inject into the HTTP API, and a record of how the app took them.

use std::collections::HashMap;
use std::time::Duration;

use super::model::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A 429 with this `retry_after`. Trying the same token again any sooner is a violation.
    RateLimit(Duration),
    /// A 429 that is for every request with the bot's own token.
    GlobalRateLimit(Duration),
    ServerError(u16),
    /// Cloudflare has blocked the app's address. A 429 comes with no `retry_after`, and a 403 as HTML.
    Blocked(u16),
    /// The connection closes, and the request has no effect.
    Dropped,
    /// The request takes effect, but the connection closes before the response.
    ResponseLost,
    /// The request is served after this long, if the app still waits.
    Delay(Duration),
    /// A second copy of the app has just sent the same answer, so this one gets code 40060.
    Forestalled,
    /// A 400 with code 200000.
    AutoMod,
    /// A 403 with code 50013.
    MissingPermissions,
    /// A 400 with code 50035, which explains itself in `errors`.
    InvalidForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// The first answer to an interaction.
    Callback,
    FollowUp,
    /// A message reached through an interaction's token.
    TokenMessage,
    /// A message reached through its channel.
    ChannelMessage,
    /// A new message posted through its channel.
    ChannelPost,
    Commands,
    /// What an app asks about itself and the gateway as it starts.
    Lookup,
}

/// A fault, and the requests that meet it.
#[derive(Clone, Copy, Debug)]
pub struct Injection {
    fault: Fault,
    /// `None` is every route.
    route: Option<Route>,
    member: Option<Id>,
    remaining: usize,
}

impl Fault {
    /// Meets the next request on this route.
    pub fn on(self, route: Route) -> Injection {
        Injection { fault: self, route: Some(route), member: None, remaining: 1 }
    }

    /// Meets every request on every route, until the faults are cleared. The gateway stays up.
    pub fn everywhere(self) -> Injection {
        Injection { fault: self, route: None, member: None, remaining: usize::MAX }
    }
}

impl Injection {
    pub fn times(self, remaining: usize) -> Self {
        Self { remaining, ..self }
    }

    pub fn always(self) -> Self {
        self.times(usize::MAX)
    }

    /// Spares every request that does not answer this member.
    pub fn for_member(self, member: Id) -> Self {
        Self { member: Some(member), ..self }
    }
}

#[derive(Default)]
pub struct Faults {
    /// Whether `GET /gateway` answers through every fault, as it does from Discord's cache.
    pub spares_gateway: bool,
    injections: Vec<Injection>,
    requests: HashMap<Route, usize>,
}

impl Faults {
    pub fn inject(&mut self, injection: Injection) {
        self.injections.push(injection);
    }

    /// Whether every injected fault has been met as often as was asked.
    pub fn spent(&self) -> bool {
        self.injections.iter().all(|injection| injection.remaining == 0)
    }

    pub fn clear(&mut self) {
        self.injections.clear();
    }

    /// How many requests have taken this route, whatever came of them.
    pub fn requests(&self, route: Route) -> usize {
        self.requests.get(&route).copied().unwrap_or(0)
    }

    pub(super) fn meet(&mut self, route: Route, member: Option<Id>) -> Option<Fault> {
        *self.requests.entry(route).or_default() += 1;

        let injection = self.injections.iter_mut().find(|injection| {
            let aimed_here = injection.member.is_none() || injection.member == member;
            injection.remaining > 0 && injection.route.is_none_or(|aimed| aimed == route) && aimed_here
        })?;
        injection.remaining -= 1;
        Some(injection.fault)
    }
}
