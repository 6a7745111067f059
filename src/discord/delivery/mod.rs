//! Getting messages in front of players: answers to interactions, and whatever the delivery machine asks for.

pub mod compose;
mod driver;
pub mod message;
mod names;
mod replies;
pub mod responder;
mod screens;
mod sending;

use std::sync::Arc;

use self::compose::Composer;
use super::application::App;
use super::http::Api;
use super::registration::RegisteredIds;
use crate::service::Service;

pub struct Messenger {
    api: Arc<Api>,
    service: Arc<Service>,
    app: App,
    pub composer: Composer,
    /// Downloads take turns to ask for a name.
    name_requests: tokio::sync::Mutex<()>,
}

impl Messenger {
    pub const fn new(api: Arc<Api>, service: Arc<Service>, app: App, commands: RegisteredIds) -> Self {
        Self {
            api,
            service,
            app,
            composer: Composer { app: app.user, commands },
            name_requests: tokio::sync::Mutex::const_new(()),
        }
    }
}
