//! What stands in the way of a start, and what the operator is told of it.

use std::fs;

use crate::hosting::{healthy, monitored};
use crate::stories::against_hard;
use crate::support::discord::TOKEN;
use crate::support::discord::faults::{Fault, Route};
use crate::support::until;
use crate::support::world::World;

#[test]
fn while_discord_is_out_of_reach_it_waits_unhealthy_and_can_be_stopped() {
    let mut world = monitored();
    let waits = |world: &World| world.bot.log().matches("Discord cannot be reached").count();
    world.inject(Fault::ServerError(503).everywhere());
    world.bot.spawn();
    until("a wait", || waits(&world) > 0);
    assert!(!healthy(&world));
    world.bot.stop();

    let earlier = waits(&world);
    world.bot.spawn();
    until("another wait", || waits(&world) > earlier);
    world.discord.state().faults.clear();
    until("health", || healthy(&world));
    let [ann] = world.members(["ann"]);
    against_hard(&ann);
}

#[test]
fn a_refused_registration_is_told_in_discords_own_words() {
    let mut world = World::unstarted(1);
    world.inject(Fault::InvalidForm.on(Route::Commands));
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(1));
    let log = world.bot.log();
    for words in ["Invalid Form Body", "integration_types", "Unsupported integration type"] {
        assert!(log.contains(words), "{log}");
    }
    assert!(!log.contains("network"), "{log}");
}

#[test]
fn an_interactions_endpoint_is_refused_with_the_cure() {
    let mut world = World::unstarted(1);
    world.discord.state().interactions_endpoint = Some("https://bot.example/interactions");
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(2));
    let log = world.bot.log();
    assert!(log.contains("Interactions Endpoint URL") && log.contains("General Information"), "{log}");
    assert_eq!(world.discord.state().faults.requests(Route::Commands), 0);
}

#[test]
fn the_systemd_unit_leaves_the_settings_for_ngame_to_read() {
    let unit = include_str!("../../deploy/ngame.service");
    assert!(!unit.contains("\nEnvironmentFile=") && unit.contains("\nEnvironment=NGAME_ENV_FILE="));

    let mut world = World::unstarted(1);
    world.bot.unset("DISCORD_TOKEN");
    world.bot.set("NGAME_ENV_FILE", "settings");
    world.bot.spawn();
    assert_eq!(world.bot.wait().code(), Some(2));
    assert!(world.bot.log().contains("NGAME_ENV_FILE"), "{}", world.bot.log());

    let text = format!("\u{FEFF}export DISCORD_TOKEN={TOKEN}\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(world.bot.folder().join("settings"), utf16).unwrap();
    world.bot.start();
}
