//! Discord's locales, from an interaction to its answer.

use std::collections::BTreeSet;

use crate::stories::WORKED_EXAMPLE;
use crate::support::discord::message::Message;
use crate::support::discord::model::Channel;
use crate::support::member::Member;
use crate::support::world::World;

const LOCALES: [&str; 13] =
    ["de", "es-ES", "es-419", "fr", "it", "ja", "ko", "pl", "pt-BR", "ru", "tr", "uk", "zh-CN"];

fn help(member: &Member) -> String {
    member.slash("/ngame help").private().content
}

fn board(member: &Member) -> Message {
    member.slash(&format!("/ngame start {WORKED_EXAMPLE} difficulty:hard")).public()
}

#[test]
fn each_locale_has_its_own_help_and_any_other_gets_english() {
    let world = World::start();
    let help_in = |locale| help(&Member::stranger(&world.discord).speaking(locale));
    let english = help_in("en-US");
    assert_eq!(["en-GB", "nl", "zh-TW", ""].map(help_in), [(); 4].map(|()| english.clone()));
    let translated = BTreeSet::from(LOCALES.map(help_in));
    assert!(translated.len() == 12 && !translated.contains(&english), "{translated:#?}");
    assert_eq!(help_in("es-ES"), help_in("es-419"));
}

#[test]
fn a_servers_locale_decides_its_boards_but_not_its_private_replies() {
    let world = World::start();
    let [ann, bob] = world.members(["ann", "bob"]);
    let under =
        |guild_locale, member: &Member| member.at(Channel { guild_locale, ..member.elsewhere().channel });
    let (english, russian) = (board(&ann).prose(), board(&bob.speaking("ru")).prose());
    assert_ne!(english, russian);
    assert_eq!(board(&under("ru", &ann)).prose(), russian);
    assert_eq!(board(&under("nl", &bob.speaking("ru"))).prose(), russian);
    assert_eq!(help(&under("ru", &ann)), help(&ann));
}

#[test]
fn commands_are_described_in_every_locale_and_named_in_english() {
    let world = World::start();
    let commands = world.discord.state().commands.registered(None).to_vec();
    let ngame = commands.iter().find(|command| command["name"] == "ngame").unwrap();
    for described in [ngame, &ngame["options"][0], &ngame["options"][0]["options"][0]] {
        let locales = described["description_localizations"].as_object().unwrap();
        assert_eq!(locales.keys().map(String::as_str).collect::<BTreeSet<_>>(), LOCALES.into());
        assert!(described["name_localizations"].as_object().is_none_or(serde_json::Map::is_empty));
    }
}
