//! What no input can provoke, and so the end-to-end tests cannot reach.

use std::sync::Mutex;

use axum::http::{StatusCode, Uri};
use axum::{Json, Router};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId};

use super::app::App;
use super::delivery::responder::Responder;
use super::*;
use crate::flow::Audience;
use crate::host::Sources;
use crate::service::Environment;
use crate::store::Store;
use crate::testing::member;

type Accepted = Arc<Mutex<Vec<(String, Value)>>>;

/// A bot whose Discord takes one first answer, and any number of follow-ups.
async fn bot() -> (Arc<Bot>, Responder, Accepted) {
    let accepted = Accepted::default();
    let record = Arc::clone(&accepted);
    let discord = Router::new().fallback(move |uri: Uri, Json(body): Json<Value>| async move {
        let mut accepted = record.lock().unwrap();
        if uri.path().ends_with("callback") && !accepted.is_empty() {
            return (StatusCode::BAD_REQUEST, Json(json!({ "code": 40_060 })));
        }
        accepted.push((uri.path().into(), body));
        (StatusCode::OK, Json(json!({})))
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, discord).into_future());

    let given = [("DISCORD_TOKEN".into(), "secret".into()), ("DISCORD_API_URL".into(), origin)];
    let api = Api::new(&Settings::read(&Sources::from_pairs(given)).unwrap(), Arc::default()).unwrap();
    let environment = Environment::real(Some(1), Duration::ZERO..=Duration::ZERO);
    let service = Service::start(Store::in_memory().unwrap(), environment).await.unwrap();
    let app = App { id: ApplicationId::new(1), user: member(0) };
    (
        Arc::new(Bot::new(api, app, Arc::default(), None, service)),
        Responder::new(app.id, InteractionId::new(2), "t"),
        accepted,
    )
}

fn assert_private_apology(message: &Value) {
    assert_eq!(message["flags"], 64);
    assert!(message["content"].as_str().unwrap().starts_with("Something went wrong"), "{message}");
}

#[tokio::test]
async fn a_handler_that_panics_still_gets_a_private_answer() {
    let (bot, responder, accepted) = bot().await;
    bot.guard(responder, async { panic!("on purpose") }).await;

    let [(path, body)] = accepted.lock().unwrap().clone().try_into().unwrap();
    assert_eq!((path.as_str(), &body["type"]), ("/api/v10/interactions/2/t/callback", &json!(4)));
    assert_private_apology(&body["data"]);
}

#[tokio::test]
async fn a_handler_that_panics_after_deferring_is_followed_up() {
    let (bot, responder, accepted) = bot().await;
    let (inner, mut own) = (Arc::clone(&bot), responder.clone());
    let work = async move {
        own.defer(&inner.api, Audience::Caller).await.unwrap();
        panic!("on purpose");
    };
    bot.guard(responder, work).await;

    let [_, (path, body)] = accepted.lock().unwrap().clone().try_into().unwrap();
    assert_eq!(path, "/api/v10/webhooks/1/t");
    assert_private_apology(&body);
}
