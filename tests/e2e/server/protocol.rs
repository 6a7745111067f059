//! The server over the wire, with the test in the app's seat.

use std::thread;
use std::time::{Duration, Instant};

use reqwest::Method;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::interaction::{Act, DEADLINE, Kind, token};
use crate::support::discord::model::{APP, Channel, Id, Place};
use crate::support::discord::{Discord, TOKEN};
use crate::support::member::{Member, Pending};
use crate::web::fetch;

const OK: Option<u64> = Some(0);

/// One command, waiting for the test to answer it.
struct Exchange {
    discord: Discord,
    pending: Pending,
    channel: Channel,
}

impl Exchange {
    fn new(place: Place) -> Self {
        let discord = Discord::start(1);
        let (member, channel) = (Member::stranger(&discord), Channel::new(place));
        let (kind, user) = (Kind::Command, member.user);
        let pending = member.begin(Act { kind, user, channel, data: json!({}), source: None, alter: None });
        Self { discord, pending, channel }
    }

    fn answer(&self, callback: u8) -> Option<u64> {
        self.call(Method::POST, &self.callback_path(), &json!({ "type": callback, "data": hello() }))
    }

    fn follow_up(&self) -> Option<u64> {
        self.call(Method::POST, &self.webhook_path(), &hello())
    }

    fn edit(&self) -> Option<u64> {
        self.call(Method::PATCH, &format!("{}/messages/@original", self.webhook_path()), &hello())
    }

    fn edit_in_channel(&self) -> Option<u64> {
        self.call(Method::PATCH, &self.first_message_path(), &hello())
    }

    fn delete_in_channel(&self) -> Option<u64> {
        self.call(Method::DELETE, &self.first_message_path(), &Value::Null)
    }

    fn first_message_path(&self) -> String {
        let message = self.discord.state().public_messages(self.channel)[0].id;
        format!("channels/{}/messages/{message}", self.channel.id)
    }

    fn post(&self, nonce: &str) -> Option<u64> {
        let mut body = hello();
        (body["nonce"], body["enforce_nonce"]) = (json!(nonce), json!(true));
        self.call(Method::POST, &format!("channels/{}/messages", self.channel.id), &body)
    }

    /// Discord's error code, or else a failing status, or [`OK`]; `None` if the connection dropped.
    fn call(&self, method: Method, path: &str, body: &Value) -> Option<u64> {
        let url = format!("{}/api/v10/{path}", self.discord.url());
        let (status, text) = fetch(|client| {
            let request = client.request(method, url).header("Authorization", format!("Bot {TOKEN}"));
            request.header("Content-Type", "application/json").body(body.to_string())
        })?;
        let code = serde_json::from_str::<Value>(&text).unwrap_or_default()["code"].as_u64();
        if status < 300 { OK } else { code.or(Some(status.into())) }
    }

    fn callback_path(&self) -> String {
        format!("interactions/{}/{}/callback", self.pending.interaction, token(self.pending.interaction))
    }

    fn webhook_path(&self) -> String {
        format!("webhooks/{}/{}", APP.id, token(self.pending.interaction))
    }

    fn violations(&self) -> Vec<String> {
        self.discord.state().take_violations()
    }
}

fn hello() -> Value {
    json!({ "content": "hello", "allowed_mentions": { "parse": [] } })
}

#[test]
fn a_command_takes_one_answer_of_the_right_type() {
    let exchange = Exchange::new(Place::HOME);
    assert_eq!(exchange.follow_up(), Some(10_015));
    assert_eq!(exchange.answer(7), Some(50_035));
    assert_eq!(exchange.answer(4), OK);
    assert_eq!(exchange.answer(4), Some(40_060));
    assert_eq!(exchange.violations(), ["callback type 7 to a Command", "a second answer"]);
}

#[test]
fn an_answer_after_three_seconds_is_late() {
    let exchange = Exchange::new(Place::HOME);
    thread::sleep(DEADLINE);
    assert_eq!(exchange.answer(4), Some(10_062));
    assert_eq!(exchange.violations(), ["a late answer"]);
}

#[test]
fn a_user_install_has_five_follow_ups_and_no_channel_routes() {
    let exchange = Exchange::new(Place::GroupDm);
    assert_eq!(exchange.answer(4), OK);
    assert_eq!([(); 6].map(|()| exchange.follow_up()), [OK, OK, OK, OK, OK, Some(40_094)]);
    assert_eq!(exchange.edit_in_channel(), Some(50_001));
    assert_eq!(exchange.violations().len(), 1);
}

#[test]
fn the_ways_to_a_message_close_one_by_one() {
    let exchange = Exchange::new(Place::HOME);
    assert_eq!([exchange.answer(4), exchange.edit(), exchange.edit_in_channel()], [OK; 3]);
    exchange.discord.state().hide_channel(exchange.channel);
    assert_eq!([exchange.edit(), exchange.edit_in_channel()], [OK, Some(50_001)]);
    let message = exchange.pending.next(DEADLINE).unwrap().public();
    exchange.discord.state().delete_message(message.id);
    assert_eq!(exchange.edit(), Some(10_008));
    exchange.discord.state().expire_tokens();
    assert_eq!(exchange.edit(), Some(50_027));
}

#[test]
fn faults_are_met_in_order_and_a_hasty_retry_is_a_violation() {
    let exchange = Exchange::new(Place::HOME);
    let limit = Fault::RateLimit(Duration::from_mins(1));
    for fault in [Fault::ServerError(502), Fault::Dropped, Fault::ResponseLost, limit] {
        exchange.discord.state().faults.inject(fault.on(Route::Callback));
    }
    assert_eq!([(); 4].map(|()| exchange.answer(4)), [Some(502), None, None, Some(429)]);
    assert!(exchange.violations().is_empty());
    assert_eq!(exchange.answer(4), Some(40_060), "the answer whose response was lost took effect");
    assert_eq!(exchange.violations(), ["a token was used again before its retry_after had passed"]);
}

#[test]
fn a_multipart_answer_is_reported_with_its_time_and_its_file() {
    let exchange = Exchange::new(Place::HOME);
    let payload = json!({ "type": 4, "data": { "attachments": [{ "id": 0, "description": "a list" }] } });
    let file = Part::bytes(&b"1 2 3"[..]).file_name("moves.txt");
    let form = Form::new().text("payload_json", payload.to_string()).part("files[0]", file);
    let url = format!("{}/api/v10/{}?with_response=true", exchange.discord.url(), exchange.callback_path());
    let before = Instant::now();
    let (_, response) = fetch(|client| client.post(url).multipart(form)).unwrap();
    let during = before..Instant::now();

    let reply = exchange.pending.next(DEADLINE).unwrap();
    assert!(reply.interaction == exchange.pending.interaction && during.contains(&reply.at));
    let message = reply.public();
    assert_eq!(message.files[0].data, "1 2 3");
    assert_eq!(message.files[0].alt_text.as_deref(), Some("a list"));
    let response: Value = serde_json::from_str(&response).unwrap();
    assert_eq!(response["resource"]["message"]["id"], message.id.to_string());
}

#[test]
fn a_post_is_made_once_and_only_where_the_channel_takes_it() {
    assert_eq!(Exchange::new(Place::GroupDm).post("a"), Some(50_001));

    let exchange = Exchange::new(Place::Thread(Id::server(0)));
    let (thread, state) = (exchange.channel, || exchange.discord.state());
    assert_eq!([exchange.post("a"), exchange.post("a")], [OK, OK]);
    assert_eq!(state().public_messages(thread).len(), 1);

    state().archive_thread(thread);
    assert_eq!(
        [exchange.edit_in_channel(), exchange.post("b"), exchange.edit_in_channel()],
        [Some(50_083), OK, OK]
    );
    state().lock_thread(thread);
    assert_eq!([exchange.post("c"), exchange.edit_in_channel()], [Some(160_005), Some(50_083)]);
    state().reopen_channel(thread);
    assert_eq!(exchange.post("c"), OK);
    state().delete_channel(thread);
    assert_eq!([exchange.post("d"), exchange.edit_in_channel()], [Some(10_003); 2]);
}

#[test]
fn only_a_new_public_message_pings_and_only_those_whom_it_mentions() {
    let exchange = Exchange::new(Place::HOME);
    let send = |method, path: &str, allowed: Value, flags: u64| {
        let body = json!({ "content": "<@1> <@2> <@1>", "allowed_mentions": allowed, "flags": flags });
        assert_eq!(exchange.call(method, path, &body), OK);
        exchange.discord.state().pings().to_vec()
    };
    let (webhook, everyone) = (exchange.webhook_path(), json!({ "users": ["1", "2"] }));
    assert_eq!(exchange.answer(4), OK);

    assert_eq!(send(Method::PATCH, &exchange.first_message_path(), everyone.clone(), 0), []);
    assert_eq!(
        exchange.discord.state().public_messages(exchange.channel)[0].allowed_mentions,
        [Id(1), Id(2)]
    );
    assert_eq!(send(Method::POST, &webhook, everyone.clone(), 64), []);
    assert_eq!(send(Method::POST, &webhook, everyone, 0), [Id(1), Id(2)]);
    assert!(exchange.violations().is_empty());

    assert_eq!(send(Method::POST, &webhook, json!({ "users": ["2", "3"] }), 0), [Id(1), Id(2), Id(2)]);
    let [violation] = exchange.violations().try_into().unwrap();
    assert!(violation.starts_with("a ping for 3,"), "{violation}");
}

#[test]
fn a_forbidden_channel_refuses_its_routes_but_not_tokens() {
    let exchange = Exchange::new(Place::HOME);
    assert_eq!(exchange.answer(4), OK);
    for code in [50_001, 50_013] {
        exchange.discord.state().forbid_channel(exchange.channel, code);
        let routes = [exchange.post("a"), exchange.edit_in_channel(), exchange.delete_in_channel()];
        assert_eq!(routes, [Some(code.into()); 3]);
        assert_eq!([exchange.edit(), exchange.follow_up()], [OK; 2]);
    }
    exchange.discord.state().reopen_channel(exchange.channel);
    assert_eq!([exchange.delete_in_channel(), exchange.edit()], [OK, Some(10_008)]);
}

#[test]
fn a_limited_channel_has_a_bucket_for_each_method_and_announces_it() {
    let exchange = Exchange::new(Place::HOME);
    exchange.discord.state().limit_channel(exchange.channel, 2, Duration::from_hours(1));
    assert_eq!([exchange.answer(4), exchange.post("a")], [OK; 2]);

    let url = format!("{}/api/v10/{}", exchange.discord.url(), exchange.first_message_path());
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let deletion = async { client.delete(url).header("Authorization", format!("Bot {TOKEN}")).send().await };
    let response = runtime.block_on(deletion).unwrap();
    let header = |name| response.headers()[format!("x-ratelimit-{name}")].to_str().unwrap();
    assert_eq!((response.status().as_u16(), header("limit"), header("remaining")), (204, "2", "1"));
    assert!((3_000.0..=3_600.0).contains(&header("reset-after").parse::<f64>().unwrap()));

    assert_eq!([exchange.post("b"), exchange.post("c")], [OK, Some(429)]);
    assert_eq!([exchange.edit_in_channel(), exchange.follow_up()], [OK; 2]);
    assert_eq!(exchange.discord.state().rate_limited(), 1);
}

#[test]
fn a_blocked_address_gets_cloudflares_answer_and_not_discords() {
    for (status, start) in [(429, "{"), (403, "<!DOCTYPE html>")] {
        let discord = Discord::start(1);
        discord.state().faults.inject(Fault::Blocked(status).everywhere());
        let (answered, body) =
            fetch(|client| client.get(format!("{}/api/v10/gateway", discord.url()))).unwrap();
        assert!(answered == status && body.starts_with(start) && !body.contains("retry_after"), "{body}");
    }
}
