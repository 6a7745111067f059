//! What stands in the way of a start, and what the operator is told of it.

use std::fs;
use std::time::Duration;

use crate::hosting::{healthy, monitored};
use crate::stories::against_hard;
use crate::support::discord::TOKEN;
use crate::support::discord::faults::{Fault, Route};
use crate::support::discord::model::Id;
use crate::support::until;
use crate::support::world::World;

#[test]
fn while_discord_is_out_of_reach_it_waits_unhealthy_and_can_be_stopped() {
    let mut world = monitored();
    let waits = |world: &World| world.bot.log().matches("could not read the application").count();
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
    for words in ["Invalid Form Body", "integration_types", "Unsupported integration type", "ngame doctor"] {
        assert!(log.contains(words), "{log}");
    }
    assert!(!log.contains("network"), "{log}");
}

/// A first start whose bot has connected, while every attempt to register its commands gets a 502.
fn connected_without_commands() -> World {
    let mut world = World::unstarted(1);
    world.inject(Fault::ServerError(502).on(Route::Commands).always());
    world.bot.spawn();
    until("a connection", || world.discord.state().gateway.fully_connected());
    assert!(world.discord.state().commands.registered(None).is_empty());
    world
}

#[test]
fn commands_that_could_not_be_registered_at_the_start_appear_once_discord_recovers() {
    let world = connected_without_commands();
    until("a longer wait", || world.bot.log().contains("trying again in 2 s"));
    world.discord.state().faults.clear();
    until("the registration", || world.bot.log().contains("the commands are now registered"));
    let [ann] = world.members(["ann"]);
    assert_eq!(against_hard(&ann).move_labels(), ["13", "14", "15"]);
}

#[test]
fn a_long_429_on_registration_is_logged_and_does_not_keep_the_bot_offline() {
    let mut world = World::unstarted(1);

    world.inject(Fault::RateLimit(Duration::from_secs(45)).on(Route::Commands).always());
    world.bot.spawn();
    until("a connection", || world.discord.state().gateway.fully_connected());
    until("the warning", || world.bot.log().contains("trying again in 45 s"));
    assert_eq!(world.bot.log().matches("could not register").count(), 1, "it did not wait");
}

#[test]
fn a_long_429_on_any_other_request_of_the_start_is_logged_too() {
    let mut world = World::unstarted(1);
    world.inject(Fault::RateLimit(Duration::from_secs(45)).on(Route::Lookup));
    world.bot.spawn();
    until("the warning", || world.bot.log().contains("trying again in 45 s"));
}

#[test]
fn a_registration_that_is_refused_in_the_background_is_logged_with_the_cure() {
    let mut world = connected_without_commands();
    let mut state = world.discord.state();
    state.faults.clear();
    state.faults.inject(Fault::InvalidForm.on(Route::Commands).always());
    drop(state);
    until("the cure", || world.bot.log().contains("ngame doctor"));
    world.bot.stop();
}

#[test]
fn an_entry_point_command_is_kept_unchanged_wherever_the_others_are_registered() {
    for server in [None, Some(Id::server(0))] {
        let mut world = World::unstarted(1);
        if let Some(server) = server {
            world.bot.set("DISCORD_GUILD_ID", &server.to_string());
        }
        world.discord.state().commands.enable_activities();
        let entry_point = world.discord.state().commands.entry_point().cloned().unwrap();
        world.bot.start();

        assert_eq!(world.discord.state().commands.entry_point(), Some(&entry_point));
        let [ann] = world.members(["ann"]);
        assert_eq!(against_hard(&ann).move_labels(), ["13", "14", "15"]);
    }
}

#[test]
fn an_interactions_endpoint_is_refused_with_the_cure() {
    let mut world = World::unstarted(1);
    world.discord.state().application["interactions_endpoint_url"] =
        "https://bot.example/interactions".into();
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
