//! Interactions that serenity cannot parse.

use serde_json::{Value, json};

use crate::stories::{WORKED_EXAMPLE, against_hard};
use crate::support::discord::interaction::{Act, Kind, Reply};
use crate::support::discord::model::{Channel, Place};
use crate::support::member::Member;
use crate::support::world::World;

/// Gives every user in the event a nameplate and a decoration with no `sku_id`.
pub fn decorate_everyone(value: &mut Value) {
    match value {
        Value::Object(user) if user.contains_key("username") => {
            let nameplate = json!({ "sku_id": null, "asset": "plate", "label": "", "palette": "berry" });
            user.insert("collectibles".into(), json!({ "nameplate": nameplate }));
            user.insert("avatar_decoration_data".into(), json!({ "sku_id": null, "asset": "ring" }));
        }
        Value::Object(fields) => fields.values_mut().for_each(decorate_everyone),
        Value::Array(items) => items.iter_mut().for_each(decorate_everyone),
        _ => {}
    }
}

/// Spoils every part that ngame has no use for.
fn spoil_the_rest(event: &mut Value) {
    for field in ["locale", "version", "entitlements", "attachment_size_limit", "application_id"] {
        event[field] = json!({ "new": "shape" });
    }
    if event.get("message").is_some() {
        for field in ["author", "mentions", "interaction_metadata", "components", "timestamp"] {
            event["message"][field] = json!([{ "sku_id": null }]);
        }
    }
}

#[track_caller]
fn altered(member: &Member, alter: fn(&mut Value), act: Act) -> Reply {
    member.begin(Act { alter: Some(alter), ..act }).wait()
}

#[test]
fn no_field_that_ngame_does_not_read_stops_a_duel() {
    let world = World::start();
    for alter in [decorate_everyone, spoil_the_rest] {
        for place in [Place::HOME, Place::GroupDm] {
            let channel = Channel::new(place);
            let [ann, bob] = world.members(["ann", "bob"]).map(|member| member.at(channel));
            let challenge = format!("/ngame challenge opponent:@bob {WORKED_EXAMPLE} first:me");
            let invitation = altered(&ann, alter, ann.typing(&challenge)).public();
            let board = altered(&bob, alter, bob.pressing(&invitation, "Accept")).updated();
            assert_eq!(altered(&ann, alter, ann.pressing(&board, "14")).updated().totals(), [14]);

            let data = world.discord.state().compose_autocomplete(channel, "move", "19").unwrap();
            let suggested =
                altered(&bob, alter, Act { kind: Kind::Autocomplete, data, ..bob.typing("/move 19") });
            assert_eq!(suggested.data["choices"][0]["value"], "19");
            assert_eq!(altered(&bob, alter, bob.typing("/move 19")).public().totals(), [14, 19]);
        }
    }
    assert!(!world.bot.log().contains("could not be read"), "{}", world.bot.log());
}

#[test]
fn a_field_that_it_needs_and_cannot_read_is_logged_without_its_value() {
    let mut world = World::start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);
    let spoil = |event: &mut Value| event["member"]["user"]["id"] = json!("a private matter");
    for act in [ann.typing("/move 14"), ann.pressing(&board, "14")] {
        altered(&ann, spoil, act).private();
    }
    assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);

    world.bot.stop();
    let log = world.bot.log();
    assert!(log.contains("member.user.id") && !log.contains("private matter"), "{log}");
}
