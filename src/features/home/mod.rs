//! The home screen, help, and what to play next.

mod screens;
#[cfg(test)]
mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::Reply;
use crate::game::{Agenda, Board, Failure, Home, LiveGames, MemberId, ServerId};
use crate::registry::Registry;

impl RequestContext<'_> {
    pub async fn home(&self) -> Outcome {
        let agenda = self.registry.agenda(self.caller.member, self.caller.place.server).await?;
        Ok(Reply::Home(Home { agenda, venue: self.caller.venue, games: self.games_everywhere().await? }))
    }

    pub async fn games_everywhere(&self) -> Result<LiveGames, Failure> {
        let member = self.caller.member;
        let games = self.read(move |reader| reader.games_naming(member)).await?;
        Ok(LiveGames::of(member, games.into_iter().map(|game| self.registry.as_allowed(game)).collect()))
    }
}

impl Registry {
    /// Adds its player's agenda to the board of a finished game against the computer.
    pub async fn add_agenda(&self, board: &mut Board) {
        if let Some(member) = board.game.finished_solo_player() {
            // The result matters more than the buttons under it, so the board is shown even if this read fails.
            board.agenda = self.agenda(member, board.game.place.server).await.ok();
        }
    }

    async fn agenda(&self, member: MemberId, server: Option<ServerId>) -> Result<Agenda, Failure> {
        let now = self.now();
        self.store.read(move |reader| reader.agenda(member, server, now)).await
    }
}
