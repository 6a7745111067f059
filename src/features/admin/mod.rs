//! `/ngame-admin`: a server's settings, its seasons and its erasure.

mod queries;
mod screens;
#[cfg(test)]
pub mod tests;

use super::Outcome;
use super::context::RequestContext;
use crate::commands::{AdminReply, AdminRequest, Reply};
use crate::game::{
    Card, CardChange, CardId, ChangeSet, Event, MemberId, Page, Ranking, Refusal, ServerId, SettingsChange,
    Timestamp, refusal,
};

impl RequestContext<'_> {
    pub async fn administer(&self, request: AdminRequest) -> Outcome {
        let (server, now) = (self.server()?, self.registry.now());
        Ok(Reply::Admin(match request {
            AdminRequest::Settings(change) if change == SettingsChange::default() => {
                AdminReply::Settings(self.settings)
            }
            AdminRequest::Settings(change) => {
                let settings = self
                    .registry
                    .write(move |transaction| transaction.change_settings(server, change))
                    .await?;
                self.registry.settings.insert(server, settings);
                AdminReply::Settings(settings)
            }
            AdminRequest::Daily { post } => return self.administer_daily_card(server, post).await,
            AdminRequest::NewSeason => AdminReply::ConfirmNewSeason(now),
            AdminRequest::Remove(member) => AdminReply::ConfirmRemoval(member, now),
            AdminRequest::Erase => AdminReply::ConfirmErasure(now),
        }))
    }

    /// Ends the season. The same transaction puts the top ten on a card and deletes the ratings.
    pub async fn begin_season(&self, asked: Timestamp) -> Outcome {
        let (server, caller, now) = (self.server()?, self.caller, self.registry.now());
        let refused = self.read(move |reader| reader.refused_season(caller.place, asked));
        if let Some(card) = refused.await? {
            return Ok(Reply::Card(card));
        }
        let id = CardId(self.registry.next_id().0);
        let ended = self.registry.write(move |transaction| {
            transaction.spend_confirmation(asked)?;
            let top = transaction.leaderboard(Ranking::Rating, Page::FIRST, server, caller.member, now)?.top;
            let card = Card::new(id, &caller, now, Event::Season(top));
            transaction.reset_ratings(server, asked)?;
            transaction.apply(ChangeSet::of_card(CardChange { before: None, after: card.clone() }))?;
            Ok(card)
        });
        ended.await.map(Reply::Card)
    }

    pub async fn remove_player(&self, member: MemberId, asked: Timestamp) -> Outcome {
        let server = self.server()?;
        let removed = self.registry.write(move |transaction| {
            transaction.spend_confirmation(asked)?;
            transaction.remove_from_leaderboards(member, server)
        });
        removed.await.map(|()| Reply::Admin(AdminReply::Removed(member)))
    }

    pub async fn erase_server(&self, asked: Timestamp) -> Outcome {
        self.registry.begin_erasure(self.server()?, asked).await.map(|()| Reply::Admin(AdminReply::Erasing))
    }

    fn server(&self) -> Result<ServerId, Refusal> {
        self.caller.place.server.ok_or(refusal!(refused_needs_server))
    }
}
