//! Any answer that is neither a board nor a card, and so is sent once and never kept up to date.

use super::Messenger;
use super::responder::Responder;
use crate::delivery::TokenMessage;
use crate::discord::http::ApiError;
use crate::flow::{Audience, Reply};
use crate::service::Outcome;

/// A larger file could take longer to upload than a first answer may.
const SLOW_UPLOAD: usize = 256 * 1_024;

impl Messenger {
    pub async fn reply_with_screen(
        &self,
        responder: &mut Responder,
        outcome: &Outcome,
    ) -> Result<(), ApiError> {
        let composing = self.composer.whole(outcome, responder.languages, responder.files);
        let message = responder.or_defer(&self.api, Audience::of(outcome), composing).await;
        let turns_page = matches!(outcome, Ok(Reply::Results(_) | Reply::Leaderboard(..)))
            && responder.source.is_some_and(|source| source.private || !message.is_private());
        if turns_page {
            return responder.rewrite(&self.api, &message).await;
        }
        if message.file.as_ref().is_some_and(|file| file.bytes.len() > SLOW_UPLOAD) {
            responder.defer(&self.api, message.audience).await?;
        }
        let needs_names =
            !responder.would_edit(message.audience) && self.needs_names(&message, responder.member);
        match responder.post(&self.api, &message).await {
            Err(error) if error.obstacle().is_some() && message.file.is_some() => {
                self.reply_plainly(responder, outcome).await
            }
            Ok(posted) if needs_names && posted.kind == TokenMessage::Original => {
                // This edit only sends the names along. The message has been delivered even if it fails.
                drop(responder.rewrite(&self.api, &message).await);
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(error) => {
                if let Ok(Reply::Share(share)) = outcome {
                    // If this fails too, the store has logged why.
                    drop(self.service.withdraw_share(share).await);
                }
                Err(error)
            }
        }
    }

    /// A new message with no file.
    pub async fn reply_plainly(&self, responder: &mut Responder, outcome: &Outcome) -> Result<(), ApiError> {
        let message = self.composer.plain(outcome, responder.languages);
        responder.post(&self.api, &message).await.map(drop)
    }
}
