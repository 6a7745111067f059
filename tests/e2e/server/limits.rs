//! The referee takes everything at Discord's limit, and nothing one past it.

use serde_json::{Value, json};

use crate::support::discord::message::{Draft, File, Message};
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::discord::referee::Verdict;
use crate::support::discord::{definitions, referee};

#[track_caller]
fn limit(most: usize, judge: impl Fn(usize) -> Verdict) {
    assert_eq!(judge(most), Ok(()));
    assert!(judge(most + 1).is_err(), "{} was let through", most + 1);
}

/// Two bytes to a character, so that a limit counted in bytes would show.
fn text(length: usize) -> String {
    "é".repeat(length)
}

fn many(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn draft(body: Value) -> Draft {
    serde_json::from_value(body).unwrap()
}

fn posted(channel: Channel, draft: Draft) -> Verdict {
    referee::message(&Message::blank(channel, &draft).edited(draft))
}

fn message(body: Value) -> Verdict {
    posted(Channel::new(Place::HOME), draft(body))
}

fn button(label: &str, custom_id: &str) -> Value {
    json!({ "type": 2, "style": 1, "label": label, "custom_id": custom_id })
}

fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": Value::from_iter(components) })
}

fn uploads(count: usize, bytes: usize) -> Draft {
    let file =
        File { id: Id::fresh(), name: "moves.txt".into(), alt_text: None, data: vec![0; bytes].into() };
    Draft { uploads: vec![file; count], ..Draft::default() }
}

fn option(name: &str) -> Value {
    json!({ "type": 3, "name": name, "description": "d" })
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn command(options: impl Into<Value>) -> Verdict {
    definitions::check(&json!([with(json!({ "name": "c", "description": "d" }), "options", options)]))
}

#[test]
fn content_and_buttons() {
    limit(2000, |n| message(json!({ "content": text(n) })));
    limit(5, |n| message(json!({ "components": many(n, |i| row([button("b", &i.to_string())])) })));
    limit(5, |n| message(json!({ "components": [row((0..n).map(|i| button("b", &i.to_string())))] })));
    limit(80, |n| message(json!({ "components": [row([button(&text(n), "id")])] })));
    limit(100, |n| message(json!({ "components": [row([button("b", &text(n))])] })));
    limit(1, |n| message(json!({ "components": many(n, |_| row([button("b", "same")])) })));
    assert!(message(json!({ "content": " " })).is_err());
    assert!(message(json!({ "content": "text", "components": [row([])] })).is_err());
}

#[test]
fn link_buttons_and_emoji() {
    let buttons = |buttons: &[Value]| message(json!({ "components": [row(buttons.to_vec())] }));
    let link = json!({ "type": 2, "style": 5, "label": "Board", "url": "https://example.com" });
    assert_eq!(buttons(&[link.clone(), link.clone()]), Ok(()));
    limit(512, |n| buttons(&[with(link.clone(), "url", text(n))]));
    assert!(buttons(&[with(link.clone(), "url", Value::Null)]).is_err());
    assert!(buttons(&[with(link, "custom_id", "id")]).is_err());
    assert!(buttons(&[with(button("b", "id"), "url", "https://example.com")]).is_err());

    assert_eq!(buttons(&[with(button("", "id"), "emoji", json!({ "name": "💡" }))]), Ok(()));
    assert!(buttons(&[button("", "id")]).is_err());
}

#[test]
fn embeds() {
    let embed = |embed: Value| message(json!({ "embeds": [embed] }));
    limit(256, |n| embed(json!({ "title": text(n) })));
    limit(4096, |n| embed(json!({ "description": text(n) })));
    limit(25, |n| embed(json!({ "fields": many(n, |_| json!({ "name": "n", "value": "v" })) })));
    limit(1024, |n| embed(json!({ "fields": [{ "name": "n", "value": text(n) }] })));
    limit(6000, |n| {
        message(json!({ "embeds": [{ "description": text(4000) }, { "description": text(n - 4000) }] }))
    });

    let bare = Channel { embed_links: false, ..Channel::new(Place::HOME) };
    assert!(posted(bare, draft(json!({ "embeds": [{ "title": "t" }] }))).is_err());
}

#[test]
fn files() {
    let channel = Channel::new(Place::HOME);
    limit(10, |n| posted(channel, uploads(n, 1)));
    limit(10 << 20, |n| posted(channel, uploads(1, n)));
    limit(1024, |n| {
        let attachments = Some(vec![json!({ "id": 0, "description": text(n) })]);
        posted(channel, Draft { attachments, ..uploads(1, 1) })
    });
    assert!(posted(Channel { attach_files: false, ..channel }, uploads(1, 1)).is_err());
}

#[test]
fn only_listed_users_may_be_allowed_as_mentions() {
    let allowing =
        |allowed: Value| draft(json!({ "content": "<@1> <@2> @everyone", "allowed_mentions": allowed }));
    assert!(referee::mentions(&allowing(Value::Null)).is_err());
    assert!(referee::mentions(&allowing(json!({ "parse": ["everyone"] }))).is_err());
    assert!(referee::mentions(&allowing(json!({ "roles": ["7"] }))).is_err());
    limit(100, |n| referee::mentions(&allowing(json!({ "users": many(n, |i| i.to_string().into()) }))));
    assert!(referee::mentions(&allowing(json!({ "parse": ["users"] }))).is_err());
}

#[test]
fn forms_and_suggestions() {
    let form = |title: usize, label: usize, fields: usize| {
        let field = |i: usize| row([json!({ "type": 4, "label": text(label), "custom_id": i.to_string() })]);
        referee::form(&json!({ "title": text(title), "custom_id": "id", "components": many(fields, field) }))
    };
    limit(45, |n| form(n, 1, 1));
    limit(45, |n| form(1, n, 1));
    limit(5, |n| form(1, 1, n));

    limit(25, |n| referee::choices(&json!({ "choices": many(n, |_| json!({ "name": "n", "value": "v" })) })));
    limit(100, |n| referee::choices(&json!({ "choices": [{ "name": text(n), "value": "v" }] })));
}

#[test]
fn command_definitions() {
    let choices = |count, length| many(count, |_| json!({ "name": text(length), "value": text(length) }));
    limit(32, |n| command([option(&text(n))]));
    limit(100, |n| command([with(option("o"), "description", text(n))]));
    limit(25, |n| command(many(n, |i| option(&format!("o{i}")))));
    limit(25, |n| command([with(option("o"), "choices", choices(n, 1))]));
    limit((1 << 53) - 1, |n| command([with(option("o"), "max_value", n)]));
    // The command and three options spend seven characters on their names and short descriptions.
    limit(8000, |n| {
        let bulky = |name, count| with(option(name), "choices", choices(count, 100));
        let rest = with(with(option("z"), "choices", choices(1, 50)), "description", text(n - 7907));
        command([bulky("x", 25), bulky("y", 14), rest])
    });

    let required = with(option("first"), "required", true);
    assert_eq!(command([required.clone(), option("second")]), Ok(()));
    assert!(command([option("second"), required]).is_err());
    assert!(command([option("Capital")]).is_err());
    assert!(command([option("twin"), option("twin")]).is_err());
    assert!(command([with(option("branch"), "type", 1), option("leaf")]).is_err());
    assert!(command([with(with(option("o"), "choices", choices(1, 1)), "autocomplete", true)]).is_err());
    assert!(definitions::check(&json!([{ "type": 2, "name": "Challenge", "description": "d" }])).is_err());
}
