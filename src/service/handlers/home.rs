//! The home screen, the list of a member's games, and the next step after a game.

use super::RequestContext;
use crate::flow::{Agenda, Board, Failure, Game, Home, LiveGames, MemberId, Reply, refusal};
use crate::service::channel::LockedChannel;
use crate::service::{Outcome, Service};

impl RequestContext<'_> {
    pub async fn home(&self) -> Outcome {
        let agenda = self.service.agenda(self.caller.member).await?;
        Ok(Reply::Home(Home { agenda, venue: self.caller.venue, games: self.games_everywhere().await? }))
    }

    pub async fn games_everywhere(&self) -> Result<LiveGames, Failure> {
        let member = self.caller.member;
        let games = self.service.store.read(move |reader| reader.games_naming(member)).await?;
        Ok(LiveGames::of(member, games.into_iter().map(|game| self.service.as_allowed(game)).collect()))
    }

    /// Starts the same game against a stronger computer, for whoever pressed the button.
    pub async fn harder(&mut self, channel: LockedChannel<'_>, won: &Game) -> Outcome {
        drop(channel);
        let game =
            won.against_stronger(self.draft(), &mut self.dice).ok_or(refusal!(refused_damaged_button))?;

        self.open(game).await
    }
}

impl Service {
    /// Adds its player's agenda to the board of a finished game against the computer.
    pub(in crate::service) async fn add_agenda(&self, board: &mut Board) {
        if let Some(member) = board.game.finished_solo_player() {
            // The result matters more than the buttons under it, so the board is shown even if this read fails.
            board.agenda = self.agenda(member).await.ok();
        }
    }

    async fn agenda(&self, member: MemberId) -> Result<Agenda, Failure> {
        let now = self.now();
        self.store.read(move |reader| reader.agenda(member, now)).await
    }
}
