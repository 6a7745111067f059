//! `/ngame stats` and the leaderboards.

mod queries;
mod screens;
#[cfg(test)]
pub mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::Reply;
use crate::game::{Audience, MemberId, Page, Ranking, Venue, refusal};

impl RequestContext<'_> {
    pub async fn stats(&self, member: Option<MemberId>) -> Outcome {
        let (member, server, now) =
            (member.unwrap_or(self.caller.member), self.caller.place.server, self.registry.now());
        self.read(move |reader| reader.stats(member, server, now))
            .await
            .map(|stats| Reply::Stats(stats, self.records_audience()))
    }

    pub async fn leaderboard(&self, ranking: Ranking, page: Page) -> Outcome {
        let (member, now) = (self.caller.member, self.registry.now());
        let server = self.caller.place.server.ok_or(refusal!(refused_needs_server))?;
        self.read(move |reader| reader.leaderboard(ranking, page, server, member, now))
            .await
            .map(|leaderboard| Reply::Leaderboard(leaderboard, self.records_audience()))
    }

    fn records_audience(&self) -> Audience {
        if self.caller.venue == Venue::ReadOnly { Audience::Caller } else { self.settings.solo_audience() }
    }
}
