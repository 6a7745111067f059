//! serenity's event handler: an interaction in, a reply out.
//!
//! `/move 14` arrives at [`Handler::raw_event`], on the gateway's thread. It is read into a [`Request`] and
//! admitted there. One task on the main thread then runs [`serve`], which asks the registry and sends the reply.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use serde_json::{Value, json};
use serenity::all::{Context, Event, RawEventHandler};
use tokio::time::timeout_at;

use crate::commands::{Reply, Request, Suggestion, numbers_in};
use crate::discord::Bot;
use crate::discord::delivery::message;
use crate::discord::delivery::responder::{Callback, Responder};
use crate::discord::gateway::Sessions;
use crate::discord::http::ApiError;
use crate::discord::inbound::{self, Ask, Inbound};
use crate::game::{Audience, Caller, ChannelId, Delivery, Failure, Fault, ServerId};
use crate::host::monitor::Served;
use crate::registry::Drawing;
use crate::view;

pub struct Handler {
    pub bot: Arc<Bot>,
    pub sessions: Arc<Sessions>,
}

/// Only a raw handler receives an event that serenity cannot parse, which one odd field is enough to cause.
#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        self.sessions.note(context.shard_id, &event);
        match event {
            Event::InteractionCreate(event) => self.receive(Inbound::of(&event.interaction, self.bot.app)),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.receive(Inbound::read(&event.value, self.bot.app));
            }
            // Copying a message into JSON is slow, and most come from channels with no game.
            Event::MessageCreate(event)
                if self.bot.registry.has_games_in(ChannelId(event.message.channel_id.into())) =>
            {
                self.overhear(&serde_json::to_value(event.message).unwrap_or_default());
            }
            Event::Unknown(event) if event.kind == "MESSAGE_CREATE" => self.overhear(&event.value),
            Event::Ready(event) => {
                self.bot.clear_servers(
                    event.ready.guilds.iter().map(|server| ServerId(server.id.into())).collect(),
                );
            }
            _ => {}
        }
    }
}

impl Handler {
    /// Starts the task that answers an interaction, whatever goes wrong.
    fn receive(&self, inbound: Option<Inbound>) {
        let Some(Inbound { responder, asked, is_autocomplete }) = inbound else { return };
        let bot = Arc::clone(&self.bot);
        let pass = bot.admission.admit(responder.member);
        let asked = pass.as_ref().map_err(Failure::clone).and(asked);
        if matches!(pass, Err(Failure::Fault(Fault::Busy))) {
            // This may have been a move, so no clock may run out before its player can try again.
            bot.registry.clocks.top_up();
        }
        self.bot.spawn(async move {
            let _pass = pass;
            let work = async |responder: &mut Responder| Ok(answer(&bot, responder, asked?).await);
            guard(&bot, responder, is_autocomplete, work).await;
        });
    }

    /// Passes on a member's ordinary message if it could be a move. No message is stored or logged.
    fn overhear(&self, json: &Value) {
        let registry = Arc::clone(&self.bot.registry);
        if let Some(chat) = inbound::chat(json)
            && registry.has_games_in(chat.channel)
            && numbers_in(&chat.text).is_some()
            && let Ok(pass) = self.bot.admission.admit(Some(chat.member))
        {
            self.bot.spawn(async move {
                let _pass = pass;
                // Nobody can be told of a failure in private, and the store has logged it.
                drop(registry.hear(chat).await);
            });
        }
    }
}

/// Runs the `work` that answers an interaction. If that fails before it can answer, or panics, says why in its place.
pub async fn guard(
    bot: &Bot,
    mut responder: Responder,
    is_autocomplete: bool,
    work: impl AsyncFnOnce(&mut Responder) -> Result<Result<(), ApiError>, Failure>,
) {
    let worked = AssertUnwindSafe(work(&mut responder)).catch_unwind().await;
    let sent = match worked.unwrap_or(Err(Fault::Bug.into())) {
        Ok(sent) => sent,
        Err(failure) => {
            let outcome = Err(failure);
            bot.api.metrics.served(Served::of(&outcome));
            if is_autocomplete {
                responder.answer(&bot.api, Callback::Choices, &json!({ "choices": [] })).await
            } else {
                bot.reply_plainly(&mut responder, &outcome).await
            }
        }
    };
    if let Err(error) = sent {
        tracing::warn!("an answer was not delivered: {error}");
    }
}

async fn answer(bot: &Bot, responder: &mut Responder, (caller, ask): (Caller, Ask)) -> Result<(), ApiError> {
    responder.languages = bot.registry.languages_for(&caller);
    let language = responder.languages.member;
    let choices = match ask {
        Ask::Request(request) => return serve(bot, responder, caller, request).await,
        Ask::Choices(partial) => {
            let zone = bot.registry.settings_in(caller.place.server).zone;
            message::choices(partial.suggestions(language, zone, bot.registry.now()))
        }
        Ask::Moves(typed) => {
            // Autocomplete cannot be deferred, so a slow channel gets no suggestions.
            let found = timeout_at(responder.defer_at(), bot.registry.suggest(caller, &typed)).await;
            let labelled = |found: &Suggestion| (found.number, view::suggestion(language, found));
            message::choices(found.unwrap_or_default().iter().map(labelled).collect())
        }
    };
    bot.api.metrics.served(Served::Done);
    responder.answer(&bot.api, Callback::Choices, &choices).await
}

/// Serves a command, a press or a form, and sends the reply.
async fn serve(
    bot: &Bot,
    responder: &mut Responder,
    caller: Caller,
    request: Request,
) -> Result<(), ApiError> {
    let Bot { api, registry, .. } = bot;
    // Only the outcome says who may see it, so slow work is deferred in private.
    let outcome = responder.or_defer(api, Audience::Caller, registry.handle(caller, request)).await;
    api.metrics.served(Served::of(&outcome));

    let is_done = outcome.is_ok();
    let sent = match outcome {
        Ok(Reply::Board { board, delivery }) => {
            bot.reply_with(responder, &Drawing::Board(board), delivery).await
        }
        Ok(Reply::Card(card)) => bot.reply_with(responder, &Drawing::Card(card), Delivery::Post).await,
        Ok(Reply::Form(game)) if responder.is_unanswered() => {
            responder.answer(api, Callback::Form, &message::form(responder.languages.member, &game)).await
        }
        Ok(Reply::Download(mut gradebook)) => {
            if let Some(server) = caller.place.server {
                bot.add_names(responder, &mut gradebook, server).await;
            }
            bot.reply_with_screen(responder, &Ok(Reply::Download(gradebook))).await
        }
        _ => bot.reply_with_screen(responder, &outcome).await,
    };
    if is_done && let Some(obstacle) = sent.as_ref().err().and_then(ApiError::obstacle) {
        bot.reply_plainly(responder, &Err(Fault::Unshown(obstacle).into())).await?;
    }
    sent
}
