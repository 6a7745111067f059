//! A service that runs in memory, and delivers its messages to a terminal.

use std::sync::Arc;

use tokio::runtime::{self, Runtime};

use crate::delivery::{Token, TokenMessage, Whereabouts};
use crate::error::Error;
use crate::flow::{BoardAddress, Uptime};
use crate::service::{Environment, Service};
use crate::store::Store;

/// Starts the service and its workers. They make progress only while the runtime is running a future.
pub fn start(environment: Environment) -> Result<(Runtime, Arc<Service>), Error> {
    let runtime = runtime::Builder::new_current_thread().enable_time().build().map_err(Error::runtime)?;
    let store = Store::in_memory().map_err(Error::runtime)?;
    let service = runtime.block_on(async {
        let started = Service::start(store, environment).await;
        started.inspect(Service::start_workers).map_err(|_| Error::runtime("the game could not be set up"))
    })?;
    Ok((runtime, service))
}

/// A printed message, as the delivery machine sees it. Its token never expires, so it can always be edited.
pub fn whereabouts(address: BoardAddress) -> Whereabouts {
    let token = Token { secret: "".into(), expires: Uptime(u64::MAX), message: TokenMessage::Original };
    Whereabouts { address: Some(address), token: Some(token), ..Whereabouts::default() }
}
