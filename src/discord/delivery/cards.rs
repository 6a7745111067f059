//! Keeping cards up to date. Only their channel edits them, and never faster than people can read.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::job::{FIRST_BACKOFF, next_backoff};
use super::messenger::{Messenger, one_try, store_failed, unless_refused};
use super::responder::{Responder, Source, created};
use crate::discord::http::api::Call;
use crate::discord::http::retry::ApiError;
use crate::flow::{BoardAddress, Card, CardId, Event};
use crate::service::{Outage, UnshownCard};
use crate::sync::locked;

/// Each change waits this long, so that those of a whole class go out as one edit.
const PUZZLE_DELAY: Duration = Duration::from_secs(5);
/// About as often as Discord lets one channel be edited.
const TOURNAMENT_DELAY: Duration = Duration::from_secs(1);

impl Messenger {
    pub async fn reply_with_card(&self, responder: &mut Responder, card: &Card) -> Result<(), ApiError> {
        let posted = self.post_card(responder, card).await;
        if let Ok(Some(source)) = posted {
            // Without its address, the outbox posts another.
            drop(self.service.place_card(card.id, source.message).await);
        }
        self.service.outbox().cards.add(card.id);
        posted.map(drop)
    }

    /// Sees that a card is being worked on, until it shows its last change.
    pub fn pursue_card(self: &Arc<Self>, id: CardId) {
        if locked(&self.card_jobs).insert(id, true).is_none() {
            let messenger = Arc::clone(self);
            self.tasks.spawn(async move {
                messenger.stopping.run_until_cancelled(messenger.work_on_card(id)).await
            });
        }
    }

    /// If the response that names the new message is lost, the response to an edit names it too.
    async fn post_card(&self, responder: &mut Responder, card: &Card) -> Result<Option<Source>, ApiError> {
        let message = self.composer.card(card);
        let posted = responder.post(&self.api, &message, true).await?;
        if posted.source.is_some() || !posted.original {
            return Ok(posted.source);
        }
        let edited = self.api.send(&responder.update(&message), responder.deadline()).await;
        Ok(edited.ok().and_then(|body| created(&body)))
    }

    async fn work_on_card(&self, id: CardId) {
        let mut backoff = FIRST_BACKOFF;
        loop {
            locked(&self.card_jobs).insert(id, false);
            match self.service.unshown_card(id).await {
                Ok(Some(UnshownCard { card, .. })) => {
                    sleep(if matches!(card.event, Event::Puzzle(_)) {
                        PUZZLE_DELAY
                    } else {
                        TOURNAMENT_DELAY
                    })
                    .await;
                    match self.show_card(id).await {
                        Err(ApiError::Limited(wait)) => sleep(wait).await,
                        // Nothing was sent, and it should go out as soon as the API is back.
                        Err(_) if self.service.clocks().is_held_by(Outage::Api) => {}
                        Err(error) => {
                            tracing::debug!("card {id} is not shown yet: {error}");
                            sleep(backoff).await;
                            backoff = next_backoff(backoff);
                        }
                        Ok(()) => backoff = FIRST_BACKOFF,
                    }
                }
                Ok(None) => {
                    let mut jobs = locked(&self.card_jobs);
                    if jobs.get(&id) == Some(&false) {
                        jobs.remove(&id);
                        return;
                    }
                }
                Err(_) => sleep(PUZZLE_DELAY).await,
            }
        }
    }

    async fn show_card(&self, id: CardId) -> Result<(), ApiError> {
        if self.service.clocks().is_held_by(Outage::Api) {
            return Err(ApiError::Postponed("the API is down"));
        }
        self.take_turn().await?;
        let Some(unshown) = self.service.unshown_card(id).await.map_err(store_failed)? else {
            return Ok(());
        };
        let (card, channel) = (&unshown.card, unshown.card.place.channel);
        let message = self.composer.card(card);
        if let Some(address) = card.address {
            unless_refused(self.edit_card(card, address).await)?;
        } else if let Some(Some(address)) =
            unless_refused(self.post_once(channel, &message, id.to_string()).await)?
        {
            return self.service.place_card(id, address).await.map_err(store_failed);
        }
        if let Some(champion) = unshown.champion {
            let announcement = self.composer.champion(card, champion);
            unless_refused(self.post_once(channel, &announcement, format!("{id}-won")).await)?;
        }
        self.service.note_card_shown(&unshown).await.map_err(store_failed)
    }

    async fn edit_card(&self, card: &Card, address: BoardAddress) -> Result<(), ApiError> {
        let call = Call::edit_in_channel(card.place.channel, address).json(&self.composer.card(card));
        self.api.attempt(&call, &one_try()).await.map(drop)
    }
}
