//! Connections that drop, and the refusals that must not cost the token.

use crate::hosting::{get, healthy, monitored};
use crate::stories::{against_hard, side_by_side};
use crate::support::discord::gateway::Hangup;
use crate::support::discord::model::{Channel, Id, Place};
use crate::support::until;
use crate::support::world::World;

#[test]
fn a_press_made_while_the_connection_is_down_is_played_once_on_resuming() {
    let world = World::start();
    let [ann] = world.members(["ann"]);
    let hangups = [
        Hangup::Close(4000),
        Hangup::Close(1001),
        Hangup::Cut,
        Hangup::Reconnect,
        Hangup::Close(4008),
        Hangup::Cut,
    ];
    for hangup in hangups {
        let ann = ann.elsewhere();
        let board = against_hard(&ann);
        world.discord.state().gateway.hang_up(0, hangup);
        assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19], "{hangup:?}");
    }
    let state = world.discord.state();
    assert_eq!((state.gateway.identifies, state.gateway.resumes), (1, 6));
}

#[test]
fn a_lost_session_is_replaced_and_games_go_on() {
    side_by_side([Hangup::InvalidSession, Hangup::Close(4009)], |hangup| {
        let world = World::start();
        let [ann] = world.members(["ann"]);
        let board = against_hard(&ann);
        world.discord.state().gateway.hang_up(0, hangup);
        until("a new session", || world.discord.state().gateway.fully_connected());
        assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);
        assert_eq!(world.discord.state().gateway.identifies, 2);
    });
}

#[test]
fn heartbeats_keep_one_session_alive() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.heartbeat_ms = 500;
    world.bot.start();
    until("three heartbeats", || world.discord.state().gateway.heartbeats >= 3);
    assert_eq!(world.discord.state().gateway.identifies, 1);
}

#[test]
fn a_gateway_that_spins_blocks_nothing_else_and_comes_back() {
    let mut world = monitored();
    world.discord.state().gateway.heartbeat_ms = 3_000;
    world.bot.start();
    let [ann] = world.members(["ann"]);
    let board = against_hard(&ann);

    // After this code serenity spins until its next heartbeat.
    world.discord.state().gateway.hang_up(0, Hangup::Close(4003));
    assert_eq!(get(&world, "/metrics").0, 200);
    until("a new session", || world.discord.state().gateway.fully_connected() && healthy(&world));
    assert_eq!(ann.press(&board, "14").updated().totals(), [14, 19]);
    assert_eq!(world.discord.state().gateway.identifies, 2);
}

#[test]
fn a_wrong_token_ends_it_with_the_cause_and_the_cure() {
    const WRONG: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.Gwrong.not-the-token-that-the-server-knows-00";
    let mut world = World::unstarted(1);
    world.bot.set("DISCORD_TOKEN", WRONG);
    world.bot.spawn();
    assert!(matches!(world.bot.wait().code(), Some(1 | 2)));

    let log = world.bot.log();
    assert!(log.contains("DISCORD_TOKEN") && log.contains("Reset Token") && !log.contains(WRONG), "{log}");
    assert_eq!(world.discord.state().gateway.identifies, 0);
}

#[test]
fn a_token_reset_while_it_runs_ends_it() {
    let mut world = World::start();
    world.discord.state().gateway.hang_up(0, Hangup::Close(4004));
    assert!(matches!(world.bot.wait().code(), Some(1 | 2)));
    assert!(world.bot.log().contains("DISCORD_TOKEN"), "{}", world.bot.log());
}

#[test]
fn a_refusal_of_the_token_or_the_intents_ends_it_at_once() {
    side_by_side([(4004, "DISCORD_TOKEN"), (4013, "intents"), (4014, "intents")], |(code, cause)| {
        let mut world = World::unstarted(1);
        world.discord.state().gateway.identify_refusal = Some(Hangup::Close(code));
        world.bot.spawn();
        assert!(matches!(world.bot.wait().code(), Some(1 | 2)), "{code}");
        assert_eq!(world.discord.state().gateway.identifies, 1, "{code}");
        assert!(world.bot.log().contains(cause), "{}", world.bot.log());
    });
}

#[test]
fn identifies_without_ready_are_followed_by_a_wait_and_not_by_an_exit() {
    side_by_side(
        [Hangup::InvalidSession, Hangup::Close(4000), Hangup::Close(4011), Hangup::Cut],
        |refusal| {
            let mut world = monitored();
            world.discord.state().gateway.identify_refusal = Some(refusal);
            world.bot.spawn();
            until("the wait", || world.bot.log().contains("did not start a session"));
            assert!(world.discord.state().gateway.identifies <= 5, "{refusal:?}");
            assert!(!healthy(&world));

            world.discord.state().gateway.identify_refusal = None;
            until("the next attempt", || healthy(&world));
            assert!(world.discord.state().gateway.identifies <= 6, "{refusal:?}");
        },
    );
}

#[test]
fn sessions_that_keep_dying_do_not_use_up_the_days_identifies() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.identify_allowance = 22;
    world.bot.start();
    until("the wait", || {
        let gateway = &mut world.discord.state().gateway;
        if gateway.fully_connected() {
            gateway.hang_up(0, Hangup::InvalidSession);
        }
        world.bot.log().contains("of today's identifies")
    });
    assert!(world.discord.state().gateway.identifies <= 3);
}

#[test]
fn with_the_days_identifies_nearly_used_up_it_waits_for_the_next_day() {
    let mut world = monitored();
    world.discord.state().gateway.identify_allowance = 20;
    world.bot.spawn();
    until("the wait", || world.bot.log().contains("20 of today's identifies"));
    assert!(!healthy(&world));
    world.bot.stop();
    assert_eq!(world.discord.state().gateway.connections, 0);

    world.discord.state().gateway.allowance_resets_ms = 500;
    world.bot.spawn();
    until("the shorter wait", || world.bot.log().contains("will not connect for 1s"));
    world.discord.state().gateway.identify_allowance = 1_000;
    until("the next day's connection", || healthy(&world));
}

#[test]
fn a_gateway_that_closes_before_hello_is_logged_and_tried_again() {
    let mut world = World::unstarted(1);
    world.discord.state().gateway.connection_refusal = Some(Hangup::Close(4002));
    world.bot.spawn();
    until("the cause", || world.bot.log().contains("did not start a session"));
    world.discord.state().gateway.connection_refusal = None;
    until("a session", || world.bot.log().contains("is connected"));
}

#[test]
fn four_shards_each_serve_their_servers_and_health_needs_them_all() {
    let mut world = World::unstarted(4);
    world.bot.set("NGAME_METRICS_ADDR", "127.0.0.1:0");
    world.bot.spawn();
    until("the first shard", || world.discord.state().gateway.connected_shards() > 0);
    assert!(!healthy(&world));
    until("all four shards", || healthy(&world));
    assert_eq!(world.discord.state().gateway.connected_shards(), 4);

    let [ann] = world.members(["ann"]);
    for place in (0..4).map(|n| Place::Server(Id::server(n))).chain([Place::BotDm]) {
        let ann = ann.at(Channel::new(place));
        assert_eq!(ann.press(&against_hard(&ann), "14").updated().totals(), [14, 19]);
    }

    world.discord.state().gateway.identify_refusal = Some(Hangup::InvalidSession);
    world.discord.state().gateway.hang_up(2, Hangup::InvalidSession);
    until("the lost shard to show", || !healthy(&world));
    against_hard(&ann);
    world.discord.state().gateway.identify_refusal = None;
    until("its return to show", || healthy(&world));
    world.bot.stop();
}
