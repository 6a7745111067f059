//! What no input can provoke, and so the end-to-end tests cannot reach.

use std::sync::Mutex;

use axum::http::Uri;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use serenity::all::InteractionId;

use super::delivery::responder::Responder;
use super::*;
use crate::game::Audience;
use crate::handler::guard;
use crate::host::Sources;
use crate::registry::Environment;
use crate::store::Store;

type Accepted = Arc<Mutex<Vec<(String, Value)>>>;

/// A bot whose Discord accepts every request.
async fn bot() -> (Bot, Responder, Accepted) {
    let accepted = Accepted::default();
    let record = Arc::clone(&accepted);
    let discord = Router::new().fallback(move |uri: Uri, Json(body): Json<Value>| async move {
        if uri.path().ends_with("commands") {
            return Json(json!([]));
        }
        record.lock().unwrap().push((uri.path().into(), body));
        Json(json!({}))
    });
    let discord = discord.route("/api/v10/applications/@me", get(async || Json(json!({ "id": "1" }))));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, discord).into_future());

    let given = [("DISCORD_TOKEN".into(), "secret".into()), ("DISCORD_API_URL".into(), origin)];
    let settings = Settings::read(&Sources::from_pairs(given)).unwrap();
    let environment = Environment::real(Some(1), Duration::ZERO..=Duration::ZERO);
    let registry = Registry::start(Store::in_memory().unwrap(), environment).await.unwrap();
    let bot = Bot::prepare(&Inspector::new(&settings).unwrap(), registry).await.unwrap();
    let responder = Responder::new(bot.app.id, InteractionId::new(2), "t");
    (bot, responder, accepted)
}

fn assert_apology(message: &Value) {
    assert!(message["content"].as_str().unwrap().starts_with("Something went wrong"), "{message}");
}

#[tokio::test]
async fn a_handler_that_panics_still_gets_a_private_answer() {
    let (bot, responder, accepted) = bot().await;
    guard(&bot, responder, false, async |_| panic!("on purpose")).await;

    let [(path, body)] = accepted.lock().unwrap().clone().try_into().unwrap();
    assert_eq!((path.as_str(), &body["data"]["flags"]), ("/api/v10/interactions/2/t/callback", &json!(64)));
    assert_apology(&body["data"]);
}

#[tokio::test]
async fn a_handler_that_panics_after_deferring_has_its_deferral_filled_in() {
    let (bot, responder, accepted) = bot().await;
    let work = async |responder: &mut Responder| {
        responder.defer(&bot.api, Audience::Caller).await.unwrap();
        panic!("on purpose");
    };
    guard(&bot, responder, false, work).await;

    let [_, (path, body)] = accepted.lock().unwrap().clone().try_into().unwrap();
    assert_eq!(path, "/api/v10/webhooks/1/t/messages/@original");
    assert_apology(&body);
}
