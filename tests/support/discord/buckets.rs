//! The rate limits of channels, and the headers by which Discord announces them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::http::Method;

use super::model::{Channel, Id};
use super::state::State;

#[derive(Default)]
pub(super) struct Buckets {
    by_route: HashMap<(Id, Method), Bucket>,
    refusals: usize,
}

/// A window opens with the first request after the previous window has ended.
struct Bucket {
    limit: u32,
    window: Duration,
    remaining: u32,
    resets: Instant,
}

/// What a bucket tells the app about one request.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub is_exceeded: bool,
    pub reset_after: Duration,
    limit: u32,
    remaining: u32,
}

impl Buckets {
    /// Counts one request against the channel's limit for this method, if it has one.
    pub fn take(&mut self, channel: Id, method: &Method) -> Option<Quota> {
        let bucket = self.by_route.get_mut(&(channel, method.clone()))?;
        let now = Instant::now();
        if now >= bucket.resets {
            (bucket.remaining, bucket.resets) = (bucket.limit, now + bucket.window);
        }
        let is_exceeded = bucket.remaining == 0;
        bucket.remaining = bucket.remaining.saturating_sub(1);
        self.refusals += usize::from(is_exceeded);
        let reset_after = bucket.resets - now;
        Some(Quota { is_exceeded, reset_after, limit: bucket.limit, remaining: bucket.remaining })
    }
}

impl Quota {
    pub fn headers(self, method: &Method) -> [(&'static str, String); 4] {
        // Rounded up, so that an app which waits exactly this long is never early.
        let reset_after = (self.reset_after.as_secs_f64() * 1000.0).ceil() / 1000.0;
        [
            ("x-ratelimit-limit", self.limit.to_string()),
            ("x-ratelimit-remaining", self.remaining.to_string()),
            ("x-ratelimit-reset-after", format!("{reset_after:.3}")),
            // Discord's name for a bucket leaves out the channel, so every channel reports the same one.
            ("x-ratelimit-bucket", format!("{method}-channel-messages")),
        ]
    }
}

impl State {
    /// Lets the channel take this many posts in each window, and separately as many edits and deletions.
    pub fn limit_channel(&mut self, channel: Channel, requests: u32, window: Duration) {
        for method in [Method::POST, Method::PATCH, Method::DELETE] {
            let bucket = Bucket { limit: requests, window, remaining: requests, resets: Instant::now() };
            self.buckets.by_route.insert((channel.id, method), bucket);
        }
    }

    /// How many requests have got a 429 for passing a channel's limit. Injected faults do not count.
    pub fn rate_limited(&self) -> usize {
        self.buckets.refusals
    }
}
