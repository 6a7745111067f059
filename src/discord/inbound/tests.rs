use serde_json::json;
use serenity::all::ApplicationId;

use super::*;
use crate::engine::Difficulty;
use crate::flow::RuleOptions;
use crate::testing::member;

const VIEW: Permissions = Permissions::VIEW_CHANNEL;
const SEND: Permissions = Permissions::SEND_MESSAGES;
const IN_THREADS: Permissions = Permissions::SEND_MESSAGES_IN_THREADS;

fn app() -> App {
    App { id: ApplicationId::new(1), user: member(0) }
}

/// `/ngame stats player:@77`, with all that serenity needs to parse it.
fn command() -> Value {
    let user = |id| json!({ "id": id, "username": "ann", "discriminator": "0" });
    json!({
        "id": "2", "application_id": "1", "type": 2, "version": 1, "token": "secret", "locale": "en-US",
        "entitlements": [], "attachment_size_limit": 1, "guild_id": "3", "channel_id": "4", "context": 0,
        "channel": { "id": "4", "type": 0 }, "authorizing_integration_owners": { "0": "3" },
        "app_permissions": VIEW | SEND,
        "member": { "user": user("5"), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "8192" },
        "data": {
            "id": "6", "name": "ngame", "type": 1, "guild_id": "3", "resolved": { "users": { "77": user("77") } },
            "options": [{ "name": "stats", "type": 1, "options": [{ "name": "player", "type": 6, "value": "77" }] }],
        },
    })
}

fn with(mut event: Value, pointer: &str, value: Value) -> Value {
    *event.pointer_mut(pointer).unwrap() = value;
    event
}

/// What is made of an event, which must be the same by either way in.
fn understood(event: &Value) -> (Caller, Request) {
    let [parsed, raw] = [
        Inbound::from_parsed(serde_json::from_value(event.clone()).unwrap(), app()),
        Inbound::from_raw(event, app()),
    ]
    .map(|inbound| match inbound.unwrap() {
        Inbound { payload: Payload::Request(caller, request), registered_in: Some(_), .. } => {
            (caller, request.unwrap().request)
        }
        _ => panic!("not a request of a server's command"),
    });
    assert_eq!(format!("{parsed:?}"), format!("{raw:?}"));
    raw
}

#[test]
fn a_command_reads_the_same_whether_or_not_serenity_parsed_it() {
    let (caller, request) = understood(&command());
    assert_eq!((caller.member.0.get(), caller.place.channel.0.get(), caller.moderator), (5, 4, true));
    assert_eq!(request, Request::Stats(Some("77".parse().unwrap())));
}

#[test]
fn typing_a_subcommands_option_asks_for_that_options_choices() {
    let options = json!([{ "name": "party", "type": 1, "options": [
        { "name": "game", "type": 3, "value": "21" },
        { "name": "twist", "type": 3, "value": "dou", "focused": true },
    ] }]);
    let event = with(with(command(), "/type", json!(4)), "/data/options", options);
    let parsed = Inbound::from_parsed(serde_json::from_value(event.clone()).unwrap(), app());
    for inbound in [parsed, Inbound::from_raw(&event, app())] {
        let Payload::Choices(_, partial) = inbound.unwrap().payload else { panic!("no choices") };
        assert_eq!(
            partial.suggestions(Language::English),
            [("double", "double: add at most twice the last step".into())]
        );
    }
}

#[test]
fn so_does_every_kind_of_option() {
    let options = json!([{ "name": "start", "type": 1, "options": [
        { "name": "min", "type": 4, "value": -3 },
        { "name": "difficulty", "type": 3, "value": "hard" },
        { "name": "private", "type": 5, "value": true },
    ] }]);
    let options_read = RuleOptions { min: Some(-3), ..RuleOptions::default() };
    assert_eq!(
        understood(&with(command(), "/data/options", options)).1,
        Request::Start {
            options: options_read,
            difficulty: Some(Difficulty::Hard),
            first: None,
            private: true
        }
    );
}

#[test]
fn the_bot_can_post_where_it_is_installed_and_may_see_and_send() {
    let (server, user, both) = (json!({ "0": "3" }), json!({ "1": "5" }), json!({ "0": "3", "1": "5" }));
    let (text, dm, thread) = (0, 1, 11);
    for (owners, channel, permissions, expected) in [
        (&server, text, VIEW | SEND, true),
        (&both, text, VIEW | SEND, true),
        (&server, text, Permissions::ADMINISTRATOR, true),
        (&server, thread, VIEW | IN_THREADS, true),
        (&user, dm, Permissions::empty(), true),
        (&user, text, VIEW | SEND, false),
        (&server, text, SEND, false),
        (&server, text, VIEW | IN_THREADS, false),
        (&server, thread, VIEW | SEND, false),
    ] {
        let mut event = command();
        event["authorizing_integration_owners"] = owners.clone();
        event["channel"]["type"] = json!(channel);
        event["context"] = json!(u8::from(channel == dm));
        event["app_permissions"] = json!(permissions);
        assert_eq!(understood(&event).0.can_post, expected, "{owners} {channel} {permissions}");
    }
}

#[test]
fn a_field_that_cannot_be_read_is_named_without_a_value_or_an_id() {
    let private = || json!(["private"]);
    for (event, field) in [
        (with(command(), "/member/user/id", json!("private")), "member.user.id"),
        (with(command(), "/member/user", json!({})), "member.user"),
        (json!({ "id": "2", "token": "secret" }), "at the top level"),
        (with(command(), "/data/options/0/name", private()), "data.options.0.name"),
        (
            with(command(), "/data/resolved/users/77", json!({ "bot": private() })),
            "data.resolved.users.*.bot",
        ),
    ] {
        assert_eq!(wire::parse::<Interaction>(&event).err(), Some(BadField(field.into())));
        let payload = Inbound::from_raw(&event, app()).unwrap().payload;
        assert!(matches!(payload, Payload::Unreadable { autocomplete: false }));
    }
}

#[test]
fn a_members_locale_is_english_unless_we_speak_it_and_then_a_servers_tells_nothing() {
    for (locale, language) in [("es-419", Some(Language::Spanish)), ("en-GB", None), ("nl", None), ("", None)]
    {
        let mut event = with(command(), "/locale", json!(locale));
        event["guild_locale"] = json!(locale);
        let expected = Languages { member: language.unwrap_or_default(), server: language };
        assert_eq!(understood(&event).0.languages, expected);
    }
}

#[test]
fn an_odd_locale_stops_nothing_and_an_unreadable_event_is_still_answered_in_its_language() {
    for odd in [json!(null), json!(7), json!(["de"])] {
        let inbound = Inbound::from_raw(&with(command(), "/locale", odd), app()).unwrap();
        assert!(
            matches!(inbound.payload, Payload::Request(caller, Ok(_)) if caller.languages == Languages::default())
        );
    }
    let broken = with(with(command(), "/locale", json!("ko")), "/data", json!(7));
    let Inbound { responder, payload, .. } = Inbound::from_raw(&broken, app()).unwrap();
    assert!(matches!(payload, Payload::Unreadable { .. }) && responder.languages.member == Language::Korean);
}
