//! Matches of several games between two members.

mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::{RequestContext, read_clock};
use crate::commands::Opponent;
use crate::game::{Clock, Game, MatchLength, refusal};

impl RequestContext<'_> {
    pub async fn offer_match(
        &self,
        opponent: Opponent,
        length: Option<MatchLength>,
        clock: Option<String>,
    ) -> Outcome {
        let clock = read_clock(clock, Clock::FOR_MATCHES)?;
        let opponent = match opponent {
            Opponent::ThisBot | Opponent::OtherBot => return Err(refusal!(refused_challenged_bot).into()),
            Opponent::Member(member) => Some(member),
            Opponent::Anyone => None,
        };
        self.check_audience()?;
        let invitation = Game::match_invitation(self.draft(), opponent, length.unwrap_or_default(), clock)?;
        self.invite(invitation).await
    }
}
