//! The way of one interaction: admitted, served, put into words and answered, whatever goes wrong.

use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::time::timeout_at;
use tokio_util::task::TaskTracker;

use super::admission::{Admission, Pass, Queue};
use super::app::App;
use super::delivery::Messenger;
use super::delivery::message;
use super::delivery::responder::{Callback, Responder};
use super::http::api::Api;
use super::http::retry::ApiError;
use super::inbound::{ChatMessage, Inbound, Payload};
use super::registration::{self, RegisteredIds};
use crate::flow::{
    self, Caller, Delivery, Failure, Fault, Receipt, Refusal, Reply, ServerId, Submission, is_only_numbers,
};
use crate::monitor::Served;
use crate::service::{Chat, Drawing, Outcome, Service};

pub struct Bot {
    pub api: Arc<Api>,
    pub app: App,
    pub service: Arc<Service>,
    pub messenger: Arc<Messenger>,
    pub admission: Admission,
    /// Everything that a shutdown waits for.
    pub tasks: TaskTracker,
    /// The one server that should have commands of its own.
    own_server: Option<ServerId>,
    /// Events arrive on the gateway's thread, and are served on this one.
    runtime: Handle,
}

impl Bot {
    pub fn new(
        api: Api,
        app: App,
        commands: RegisteredIds,
        own_server: Option<ServerId>,
        service: Arc<Service>,
    ) -> Self {
        let (api, tasks) = (Arc::new(api), TaskTracker::new());
        let messenger = Messenger::new(Arc::clone(&api), Arc::clone(&service), app, commands);
        Self {
            api,
            app,
            service,
            messenger: Arc::new(messenger),
            admission: Admission::default(),
            tasks,
            own_server,
            runtime: Handle::current(),
        }
    }

    pub fn receive(self: &Arc<Self>, Inbound { mut responder, payload, .. }: Inbound) {
        if let Payload::Request(caller, _) | Payload::Suggestions(caller, _) | Payload::Choices(caller, _) =
            &payload
        {
            (responder.member, responder.languages) =
                (Some(caller.member), self.service.languages_for(caller));
        }
        let queue = match &payload {
            Payload::Request(_, Ok(submission)) if submission.handling.queue == flow::Queue::Pictures => {
                Queue::Pictures
            }
            _ => Queue::Play,
        };
        let pass = self.admission.admit(responder.member, queue);
        if queue == Queue::Play && pass.as_ref().is_none_or(|pass| pass.refusal == Some(Fault::Busy.into())) {
            self.service.clocks().top_up();
        }
        let Some(pass) = pass else { return self.api.metrics.served(Served::Dropped) };
        let bot = Arc::clone(self);
        // Separate tasks, so that a queue of refusals does not carry the size of a whole request each.
        match pass.refusal.clone() {
            Some(failure) => {
                self.spawn(pass, async move { bot.turn_away(responder, &payload, failure).await });
            }
            None => self.spawn(pass, async move {
                bot.guard(responder.clone(), Arc::clone(&bot).serve(responder, payload)).await;
            }),
        }
    }

    /// Passes on a member's ordinary message if it could be a move. No message is stored or logged.
    pub fn overhear(&self, message: ChatMessage) {
        let could_be_move =
            |chat: &Chat| self.service.has_games_in(chat.channel) && is_only_numbers(&chat.text);
        let Some(chat) = message.typed_by_member().filter(could_be_move) else { return };
        if let Some(pass) =
            self.admission.admit(Some(chat.member), Queue::Play).filter(|pass| pass.refusal.is_none())
        {
            let service = Arc::clone(&self.service);
            // Nobody can be told of a failure in private, and the store has logged it.
            self.spawn(pass, async move { drop(service.hear(chat).await) });
        }
    }

    /// Removes commands that are registered in any of these servers but should not be.
    pub fn clear_servers(self: &Arc<Self>, mut servers: Vec<ServerId>) {
        servers.retain(|&server| Some(server) != self.own_server);
        let bot = Arc::clone(self);
        self.runtime.spawn(async move {
            for server in servers {
                registration::clear_server(&bot.api, bot.app.id, server).await;
            }
        });
    }

    fn spawn(&self, pass: Pass, work: impl Future<Output = ()> + Send + 'static) {
        let work = Box::pin(work);
        self.tasks.spawn_on(
            async move {
                work.await;
                drop(pass);
            },
            &self.runtime,
        );
    }

    /// Runs `work` in a task of its own, and if it panics answers in its place.
    pub(super) async fn guard(
        &self,
        mut responder: Responder,
        work: impl Future<Output = ()> + Send + 'static,
    ) {
        if tokio::spawn(work).await.is_err_and(|error| error.is_panic()) {
            self.api.metrics.served(Served::Panicked);
            let message = self.messenger.composer.plain(&Err(Fault::Bug.into()), responder.languages);
            report(Box::pin(responder.post_regardless(&self.api, &message)).await.map(drop));
        }
    }

    async fn serve(self: Arc<Self>, mut responder: Responder, payload: Payload) {
        match payload {
            Payload::Request(caller, Ok(request)) => {
                report(self.serve_request(&mut responder, caller, request).await);
            }
            Payload::Request(_, Err(ref refusal)) => {
                Box::pin(self.turn_away(responder, &payload, refusal.clone().into())).await;
            }
            Payload::Unreadable { .. } => {
                Box::pin(self.turn_away(responder, &payload, Fault::Unreadable.into())).await;
            }
            Payload::Choices(_, partial) => {
                self.api.metrics.served(Served::Done);
                let choices = message::keywords(&partial.suggestions(responder.languages.member));
                report(Box::pin(responder.answer(&self.api, Callback::Choices, &choices)).await);
            }
            Payload::Suggestions(caller, typed) => {
                // Autocomplete cannot be deferred, so a slow channel gets no suggestions.
                let found = timeout_at(responder.defer_at(), self.service.suggest(caller, &typed)).await;
                self.api.metrics.served(Served::Done);
                let choices = message::choices(responder.languages.member, &found.unwrap_or_default());
                report(Box::pin(responder.answer(&self.api, Callback::Choices, &choices)).await);
            }
        }
    }

    async fn turn_away(&self, mut responder: Responder, payload: &Payload, failure: Failure) {
        let outcome = Err(failure);
        self.api.metrics.served(served(&outcome));
        report(match payload {
            Payload::Suggestions(..) | Payload::Choices(..) | Payload::Unreadable { autocomplete: true } => {
                let none = message::choices(responder.languages.member, &[]);
                responder.answer(&self.api, Callback::Choices, &none).await
            }
            _ => self.messenger.reply_plainly(&mut responder, &outcome).await,
        });
    }

    async fn serve_request(
        &self,
        responder: &mut Responder,
        caller: Caller,
        Submission { request, handling }: Submission,
    ) -> Result<(), ApiError> {
        let audience = self.service.expected_audience(&caller, handling);
        let outcome = responder.or_defer(&self.api, audience, self.service.handle(caller, request)).await;
        self.api.metrics.served(served(&outcome));
        tracing::trace!(outcome = ?served(&outcome), "served an interaction");

        let is_done = outcome.is_ok();
        let begins_event = matches!(outcome, Ok(Reply::Card(_) | Reply::Receipt(Receipt::Begun)));
        if begins_event {
            // If the channel refused the event during this reply, its host would otherwise be told twice.
            self.service.with_outbox(|machine, _| machine.stop_watching(caller.place.channel));
        }
        let delivered = match outcome {
            Ok(Reply::Board { board, delivery }) => {
                self.messenger.reply_with(responder, &Drawing::Board(board), delivery).await
            }
            Ok(Reply::Card(card)) => {
                Box::pin(self.messenger.reply_with(responder, &Drawing::Card(card), Delivery::Post)).await
            }
            Ok(Reply::Form(game)) if responder.is_unanswered() => {
                let form = message::form(responder.languages.member, &game);
                Box::pin(responder.answer(&self.api, Callback::Form, &form)).await
            }
            Ok(Reply::Download(mut gradebook)) => {
                if let Some(server) = caller.place.server {
                    Box::pin(self.messenger.add_names(responder, &mut gradebook, server)).await;
                }
                Box::pin(self.messenger.reply_with_screen(responder, &Ok(Reply::Download(gradebook)))).await
            }
            _ => Box::pin(self.messenger.reply_with_screen(responder, &outcome)).await,
        };
        // The host is told by a follow-up, which cannot come before the first answer.
        if begins_event && delivered.is_ok() {
            self.messenger.watch_for_host(responder, caller.place.channel);
        }
        if let (true, Some(obstacle)) = (is_done, delivered.as_ref().err().and_then(ApiError::obstacle)) {
            Box::pin(self.messenger.reply_plainly(responder, &Err(Fault::Unshown(obstacle).into()))).await?;
        }
        delivered
    }
}

const fn served(outcome: &Outcome) -> Served {
    match outcome {
        Ok(_) => Served::Done,
        Err(Failure::Refused(Refusal::Flooding) | Failure::Fault(Fault::Busy | Fault::ShuttingDown)) => {
            Served::Busy
        }
        Err(Failure::Refused(_)) => Served::Refused,
        Err(Failure::Fault(Fault::Unreadable)) => Served::Unreadable,
        Err(Failure::Fault(Fault::Bug)) => Served::Panicked,
        Err(Failure::Fault(
            Fault::Storage | Fault::Unfinished | Fault::Unshown(_) | Fault::EventPaused(_),
        )) => Served::Failed,
    }
}

fn report(delivered: Result<(), ApiError>) {
    if let Err(error) = delivered {
        tracing::warn!("an answer was not delivered: {error}");
    }
}
