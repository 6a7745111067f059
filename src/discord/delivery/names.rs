//! Fetching members' names for a download. They go into the file, and are not kept.

use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout};

use super::Messenger;
use super::responder::Responder;
use crate::discord::http::{ApiError, Attempts, Call, Exchange};
use crate::flow::{Audience, Gradebook, MemberId, ServerId};

/// All downloads together ask for a name at most this often, which leaves most of Discord's global limit of 50
/// requests a second to boards and cards.
const PACE: Duration = Duration::from_millis(50);
/// After this long, the file goes out with the names that it has.
const PATIENCE: Duration = Duration::from_mins(3);

#[derive(Deserialize)]
struct Member {
    nick: Option<String>,
    user: User,
}

#[derive(Deserialize)]
struct User {
    global_name: Option<String>,
    username: String,
}

impl Messenger {
    /// Fills in the names that the members have in the server. A name that cannot be had stays blank.
    pub async fn add_names(&self, responder: &mut Responder, gradebook: &mut Gradebook, server: ServerId) {
        if !responder.files {
            return;
        }
        // The file is a message of its own, so Discord should show that one is coming.
        responder.source = None;
        let fetch_all = async {
            for row in gradebook.rows.iter_mut().take(Gradebook::MOST_NAMES) {
                row.name = self.fetch_name(server, row.member).await?;
            }
            Ok::<(), ApiError>(())
        };
        if let Err(error) = responder
            .or_defer(&self.api, Audience::Caller, timeout(PATIENCE, fetch_all))
            .await
            .unwrap_or(Err(ApiError::Late))
        {
            tracing::warn!("a download goes out without some of its names: {error}");
        }
    }

    /// `None` if the member has left the server.
    async fn fetch_name(&self, server: ServerId, member: MemberId) -> Result<Option<String>, ApiError> {
        let call = Call::as_bot(Method::GET, format!("/guilds/{server}/members/{member}"));
        let mut attempts = Attempts::until(Instant::now() + PATIENCE);
        loop {
            let turn = self.name_requests.lock().await;
            sleep(PACE).await;
            drop(turn);
            let Exchange { result, allowance } = self.api.attempt(&call, &attempts).await;
            if let Some(spent) = allowance.filter(|allowance| allowance.remaining == 0) {
                sleep(spent.resets_in).await;
            }
            match result {
                Ok(body) => return Ok(serde_json::from_slice(&body).ok().map(Member::shown_name)),
                Err(ApiError::Refused { status: StatusCode::NOT_FOUND, .. }) => return Ok(None),
                Err(error) => attempts.back_off(error).await?,
            }
        }
    }
}

impl Member {
    fn shown_name(self) -> String {
        self.nick.or(self.user.global_name).unwrap_or(self.user.username)
    }
}
